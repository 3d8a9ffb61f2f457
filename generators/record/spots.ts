import { contains } from '../../input/cell-set.ts';
import { type GridField, rulesOf } from '../../input/model.ts';
import { forEachNeighbour } from '../../input/paths.ts';
import type { Table } from '../../input/values.ts';
import type { Random } from '../../model/random.ts';

const CHOSEN_SPOTS = 16;
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * Every cell of a table, in the order in which markers such as a start or a goal are placed. The first few are in
 * corners, beside the last marker, far from it, or anywhere.
 */
export function* spots({ grid, table, random }: { grid: GridField; table: Table; random: Random }): Generator<number> {
  const { layers, rows, cols, cells } = table;
  const margin = rulesOf(grid, 'border').length > 0 && rows > 2 && cols > 2 ? 1 : 0;
  const end = (side: number, inset: number): number => random.pick([inset, side - 1 - inset]);
  let last = cells.findIndex((value) =>
    grid.counts.some((count) => contains(count.cells, value) && value !== cells[0]),
  );
  for (let spot = 0; spot < CHOSEN_SPOTS; spot++) {
    const near: number[] = [];
    if (last >= 0) forEachNeighbour(table, last, (cell) => near.push(cell));
    const way = random.int(0, 9);
    if (way < 2) last = (end(layers, 0) * rows + end(rows, margin)) * cols + end(cols, margin);
    else if (way < 4 && near.length > 0) last = random.pick(near);
    else if (way < 5 && last >= 0) last = cells.length - 1 - last;
    else last = random.int(0, cells.length - 1);
    yield last;
  }
  // A step that shares no factor with the number of cells visits each of them once.
  let step = random.int(1, cells.length);
  while (gcd(step, cells.length) > 1) step++;
  for (let count = 0; count < cells.length; count++) {
    last = (last + step) % cells.length;
    yield last;
  }
}
