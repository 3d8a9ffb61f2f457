import { expect, test } from 'vitest';
import { applySymmetry, SYMMETRIES } from '../../grid/symmetries.ts';
import { cellAt, paint } from '../../grid/transform.ts';
import { defineProblem } from '../../index.ts';
import { moveBoards, symmetryMap } from '../../input/move.ts';
import { seededRandom } from '../../model/random.ts';
import { formOf } from '../support/grids.ts';
import { ONES } from '../support/ones.ts';

const SIZES = [
  { rows: 1, cols: 1 },
  { rows: 3, cols: 40 },
  { rows: 70, cols: 33 },
];

/** Where a cell goes, given its distances from the top, the left, the bottom and the right. */
const PLACES = {
  mirror: { place: (top, _left, _bottom, right) => [top, right] },
  'upside-down': { place: (_top, left, bottom) => [bottom, left] },
  'half-turn': { place: (_top, _left, bottom, right) => [bottom, right] },
  transpose: { isTurned: true, place: (top, left) => [left, top] },
  'anti-transpose': { isTurned: true, place: (_top, _left, bottom, right) => [right, bottom] },
  'right-turn': { isTurned: true, place: (_top, left, bottom) => [left, bottom] },
  'left-turn': { isTurned: true, place: (top, _left, _bottom, right) => [right, top] },
};
const { model, toUser, fromUser } = formOf(defineProblem({ ...ONES, symbols: ['a', 'b', 'c'] }));

test.each(Object.keys(SYMMETRIES))('%s takes each cell to its place, and leaves the grid as it was', (name) => {
  const random = seededRandom(1);
  for (const size of SIZES) {
    const grid = paint(size, ['a', 'b', 'c'], () => random.int(0, 2));
    const before = grid.copy();
    const turned = applySymmetry(name, grid);
    const { place, isTurned } = PLACES[name];
    expect(turned).toMatchObject(isTurned ? { rows: size.cols, cols: size.rows } : size);
    const back = (row, col) => cellAt(turned, ...place(row, col, size.rows - 1 - row, size.cols - 1 - col));
    expect(paint(size, grid.symbols, back)).toEqual(before);
    const moved = moveBoards(model, fromUser(grid), (_, shape) => symmetryMap(name, shape));
    expect(toUser(moved)).toEqual(turned);
    expect(grid).toEqual(before);
  }
});
