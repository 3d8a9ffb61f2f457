/**
 * Melting cheese in O(NM) in all.
 *
 * Outside air only ever grows, so one flood serves every hour. A row is kept as bits, 32 cells to a word, and
 * the flood moves a word at a time. A word is looked at only when outside air has grown in it or beside it, and
 * air grows into each cell once, so all the hours together look at O(NM) words.
 */
import type { Grid } from '../grid/grid.ts';

const MAX_SIDE = 100;
/** Words to a row. A spare row lies above the board and another below, so every word has its neighbours. */
const ROW = 4;
const WORDS = (MAX_SIDE + 2) * ROW;

// Allocating costs more than solving, so the buffers are kept. The board is read past its end, hence the slack.
const board = new Uint8Array(MAX_SIDE * MAX_SIDE + 32);
const boardWords = new DataView(board.buffer);
const cheese = new Int32Array(WORDS);
/** Air that is not outside air yet. */
const closed = new Int32Array(WORDS);
const outside = new Int32Array(WORDS);
/** Pairs of a word and the cells in it that are to join the outside. Each cell is entered once. */
const joining = new Int32Array(2 * MAX_SIDE * MAX_SIDE);
let joiningCount = 0;
/** The words whose cheese has gained sides on outside air since the last hour, each listed once. */
const touched = new Uint16Array(WORDS);
const isTouched = new Uint8Array(WORDS);
let touchedCount = 0;

function pack({ rows, cols, cells }: Grid): void {
  if (Math.max(rows, cols) > MAX_SIDE) throw new RangeError(`a board's sides are at most ${MAX_SIDE}`);
  board.set(cells);
  for (const words of [cheese, closed, outside]) words.fill(0, 0, (rows + 2) * ROW);
  for (let row = 0; row < rows; row++) {
    for (let col = 0, word = (row + 1) * ROW; col < cols; col += 32, word++) {
      const width = Math.min(32, cols - col);
      let bits = 0;
      for (let bit = 0, cell = row * cols + col; bit < width; bit += 8, cell += 8) {
        // The product gathers eight cells, two from each byte, in its top byte.
        const eight = boardWords.getInt32(cell, true) | (boardWords.getInt32(cell + 4, true) << 4);
        bits |= (Math.imul(eight, 0x01020408) >>> 24) << bit;
      }
      const onBoard = -1 >>> (32 - width);
      cheese[word] = bits & onBoard;
      closed[word] = ~bits & onBoard;
    }
  }
}

function join(word: number, cells: number): void {
  joining[joiningCount++] = word;
  joining[joiningCount++] = cells;
}

/** Outside air now lies beside these cells: air among them joins it, and cheese may melt next hour. */
function reach(word: number, cells: number): void {
  const air = cells & closed[word];
  if (air !== 0) {
    closed[word] ^= air;
    join(word, air);
  }
  if ((cells & cheese[word]) !== 0 && isTouched[word] === 0) {
    isTouched[word] = 1;
    touched[touchedCount++] = word;
  }
}

/** The cells, with all the open cells that they reach within their word. The stride doubles at each step. */
function spread(cells: number, open: number): number {
  let reached = cells;
  for (let stride = 1, up = open, down = open; stride < 32; up &= up << stride, down &= down >>> stride, stride *= 2) {
    reached |= (up & (reached << stride)) | (down & (reached >>> stride));
  }
  return reached;
}

function flood(): void {
  for (let next = 0; next < joiningCount; next += 2) {
    const word = joining[next];
    let cells = joining[next + 1];
    if ((((cells << 1) | (cells >>> 1)) & closed[word]) !== 0) {
      cells = spread(cells, closed[word]);
      closed[word] &= ~cells;
    }
    outside[word] |= cells;
    reach(word, (cells << 1) | (cells >>> 1));
    reach(word - ROW, cells);
    reach(word + ROW, cells);
    if ((cells & 1) !== 0) reach(word - 1, 1 << 31);
    if (cells < 0) reach(word + 1, 1);
  }
  joiningCount = 0;
}

/** Melts the cells with two sides on outside air. They join it only in the next flood, so all melt at once. */
function meltTouched(): void {
  for (; touchedCount > 0; touchedCount--) {
    const word = touched[touchedCount - 1];
    isTouched[word] = 0;
    const above = outside[word - ROW];
    const below = outside[word + ROW];
    const left = (outside[word] << 1) | (outside[word - 1] >>> 31);
    const right = (outside[word] >>> 1) | (outside[word + 1] << 31);
    const melting = cheese[word] & ((above & below) | (left & right) | ((above | below) & (left | right)));
    if (melting === 0) continue;
    cheese[word] ^= melting;
    join(word, melting);
  }
}

/** Calls `onHour` while `joining` holds the cells that melt in that hour. */
function melt(grid: Grid, onHour?: (hour: number) => void): number {
  pack(grid);
  // The border is all air, so its first corner reaches it all.
  reach(ROW, 1);
  for (let hours = 0; ; hours++) {
    flood();
    meltTouched();
    if (joiningCount === 0) return hours;
    onHour?.(hours + 1);
  }
}

/** The hours until all cheese is gone. */
export function solveCheese(grid: Grid): number {
  return melt(grid);
}

/** The hour in which each cell melts, row after row. Air has 0. */
export function meltingHours(grid: Grid): Uint16Array {
  const hours = new Uint16Array(grid.cells.length);
  melt(grid, (hour) => {
    for (let next = 0; next < joiningCount; next += 2) {
      const first = (Math.floor(joining[next] / ROW) - 1) * grid.cols + (joining[next] % ROW) * 32;
      for (let cells = joining[next + 1]; cells !== 0; cells &= cells - 1)
        hours[first + 31 - Math.clz32(cells & -cells)] = hour;
    }
  });
  return hours;
}
