/**
 * Melting cheese in O(NM) in all.
 *
 * Outside air only ever grows, so one flood serves every hour. Each cell counts down the sides on outside air
 * that it still needs: air joins the outside at its first, cheese melts at its second. Air joins at once, and
 * cheese waits in a list for the next hour. Every cell joins once, and tells its four neighbours once.
 */
import type { Grid } from '../grid/grid.ts';

const MAX_SIDE = 100;
// A cell's count falls in steps of SIDE. Its lowest bit says that it is cheese.
const SIDE = 2;
const AIR_JOINS = 0;
const CHEESE_MELTS = 1;

// Allocating costs more than solving, so the buffers are kept.
const counts = new Int8Array(MAX_SIDE * MAX_SIDE);
const countWords = new Int32Array(counts.buffer);
/** Cells that have joined the outside and have not told their neighbours yet. */
const joined = new Uint16Array(MAX_SIDE * MAX_SIDE);
/** Cheese cells in the order in which they melt. */
const melted = new Uint16Array(MAX_SIDE * MAX_SIDE);

/** Sets every count, and puts the border in `joined`. Returns how many cells that is. */
function start({ rows, cols, cells }: Grid): number {
  if (Math.max(rows, cols) > MAX_SIDE) throw new RangeError(`a board's sides are at most ${MAX_SIDE}`);
  counts.set(cells);
  // Four cells at a time: air (0) becomes one SIDE, and cheese (1) two of them plus its bit.
  for (let word = 0; word * 4 < cells.length; word++) countWords[word] = countWords[word] * 3 + 0x02020202;
  let size = 0;
  const join = (cell: number): void => {
    counts[cell] = AIR_JOINS;
    joined[size++] = cell;
  };
  for (let col = 0; col < cols; col++) {
    join(col);
    join((rows - 1) * cols + col);
  }
  for (let row = 1; row < rows - 1; row++) {
    join(row * cols);
    join(row * cols + cols - 1);
  }
  return size;
}

function melt(grid: Grid, hours?: Uint16Array): number {
  const { cols } = grid;
  let waiting = start(grid);
  let meltedCount = 0;
  for (let hour = 0; ; hour++) {
    const before = meltedCount;
    while (waiting > 0) {
      const cell = joined[--waiting];
      for (let side = 0; side < 4; side++) {
        const next = cell + (side === 0 ? -cols : side === 1 ? cols : side === 2 ? -1 : 1);
        if (next < 0 || next >= grid.cells.length) continue;
        const count = (counts[next] -= SIDE);
        if (count === AIR_JOINS) joined[waiting++] = next;
        else if (count === CHEESE_MELTS) melted[meltedCount++] = next;
      }
    }
    if (meltedCount === before) return hour;
    for (let index = before; index < meltedCount; index++) {
      joined[waiting++] = melted[index];
      if (hours) hours[melted[index]] = hour + 1;
    }
  }
}

/** The hours until all cheese is gone. */
export function solveCheese(grid: Grid): number {
  return melt(grid);
}

/** The hour in which each cell melts, row after row. Air has 0. */
export function meltingHours(grid: Grid): Uint16Array {
  const hours = new Uint16Array(grid.cells.length);
  melt(grid, hours);
  return hours;
}
