/**
 * Chessboard repainting in O(NM).
 *
 * Call a cell a miss if it differs from the chessboard whose upper-left cell is white. A window's misses are
 * the cost of one colouring, and every other cell is a miss of the other, which so costs 64 minus that.
 * Each column keeps the misses of its last eight rows, and a window is the sum of eight columns. No count
 * exceeds 64, so one 32-bit word holds four of them, and four windows are added up at once.
 */
import type { Grid } from '../grid/grid.ts';

const SIDE = 8;
const CELLS = SIDE * SIDE;
const EACH_BYTE = 0x01010101;
const TOP_BITS = EACH_BYTE << 7;
/** Four cells of the chessboard, from an even and from an odd row. White is 0. */
const COLOURING = [0x01000100, 0x00010001];

export interface BestWindow {
  readonly top: number;
  readonly left: number;
  /** The colour of its upper-left cell once it is repainted. */
  readonly corner: 'W' | 'B';
  readonly cost: number;
}

// Allocating costs more than solving, so the buffers are kept. Words are read past a row's end, hence the slack.
const MAX_SIDE = 50;
const SLACK = 12;
const board = new Uint8Array(MAX_SIDE * MAX_SIDE + SLACK);
const columns = new Uint8Array(MAX_SIDE + SLACK);
const misses = new Uint8Array(MAX_SIDE * MAX_SIDE + SLACK);
const boardWords = new DataView(board.buffer);
const columnWords = new DataView(columns.buffer);
const missWords = new DataView(misses.buffer);

/** Leaves every window's misses in `misses`, row after row, and returns how many windows there are. */
function countMisses({ rows, cols, cells }: Grid): number {
  if (Math.min(rows, cols) < SIDE || Math.max(rows, cols) > MAX_SIDE) {
    throw new RangeError(`a board's sides are ${SIDE} to ${MAX_SIDE}`);
  }
  board.set(cells);
  columns.fill(0);
  const across = cols - SIDE + 1;
  for (let row = 0; row < rows; row++) {
    addRow(row, cols);
    if (row >= SIDE - 1) sumWindows((row - SIDE + 1) * across, across);
  }
  return (rows - SIDE + 1) * across;
}

/** Adds a row's misses to the columns, and takes away those of the row eight above. */
function addRow(row: number, cols: number): void {
  const colouring = COLOURING[row & 1];
  for (let col = 0, cell = row * cols; col < cols; col += 4, cell += 4) {
    const entering = boardWords.getInt32(cell, true) ^ colouring;
    const leaving = row < SIDE ? 0 : boardWords.getInt32(cell - SIDE * cols, true) ^ colouring;
    columnWords.setInt32(col, columnWords.getInt32(col, true) + entering - leaving, true);
  }
}

/** Multiplying by EACH_BYTE turns a word's four bytes into their running sums. */
function sumWindows(first: number, across: number): void {
  let near = columnWords.getInt32(0, true);
  let middle = columnWords.getInt32(4, true);
  for (let left = 0; left < across; left += 4) {
    const far = columnWords.getInt32(left + SIDE, true);
    const leftmost = Math.imul(near + middle, EACH_BYTE) >>> 24;
    // Each step to the right gains a far column and loses a near one.
    const steps = (far - near) << 8;
    missWords.setInt32(first + left, Math.imul(leftmost + steps, EACH_BYTE), true);
    near = middle;
    middle = far;
  }
}

/** One of the cheapest windows. */
function cheapest(windows: number): number {
  let best = 0;
  let cost = costOf(0);
  for (let four = 0; four < windows; four += 4) {
    // A byte keeps its top bit in both sums when cost <= misses <= 64 - cost: then it is no cheaper.
    const word = missWords.getInt32(four, true);
    const bias = Math.imul(128 - cost, EACH_BYTE);
    if (((bias + word) & (bias + CELLS * EACH_BYTE - word) & TOP_BITS) === TOP_BITS) continue;
    for (let window = four; window < Math.min(four + 4, windows); window++) {
      if (costOf(window) < cost) {
        best = window;
        cost = costOf(window);
      }
    }
  }
  return best;
}

const costOf = (window: number): number => Math.min(misses[window], CELLS - misses[window]);

/** The fewest cells to repaint so that some 8×8 window is a chessboard. */
export function solveChessboard(grid: Grid): number {
  return costOf(cheapest(countMisses(grid)));
}

/** A window's `temp1`: the cost of the colouring whose upper-left cell is white. */
function temp1Of(window: number, across: number): number {
  const startsWhite = (Math.floor(window / across) + (window % across)) % 2 === 0;
  return startsWhite ? misses[window] : CELLS - misses[window];
}

/** Every window's `temp1`, row after row. */
export function windowCosts(grid: Grid): Uint8Array {
  return new Uint8Array(countMisses(grid)).map((_, window) => temp1Of(window, grid.cols - SIDE + 1));
}

export function bestWindow(grid: Grid): BestWindow {
  const window = cheapest(countMisses(grid));
  const across = grid.cols - SIDE + 1;
  const cost = costOf(window);
  const corner = temp1Of(window, across) === cost ? 'W' : 'B';
  return { top: Math.floor(window / across), left: window % across, corner, cost };
}
