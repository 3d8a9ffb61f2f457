import { expect, test } from 'vitest';
import { applySymmetry, placesAfter, SYMMETRIES } from '../../grid/symmetries.ts';
import { cellAt, paint } from '../../grid/transform.ts';
import { seededRandom } from '../../model/random.ts';

const SIZES = [
  { rows: 1, cols: 1 },
  { rows: 3, cols: 40 },
  { rows: 70, cols: 33 },
];

test.each(Object.keys(SYMMETRIES))('%s takes each cell to its place, and leaves the grid as it was', (name) => {
  const random = seededRandom(1);
  for (const size of SIZES) {
    const grid = paint(size, ['a', 'b', 'c'], () => random.int(0, 2));
    const before = grid.copy();
    const turned = applySymmetry(name, grid);
    const { place, ...turnedSize } = placesAfter(name, size);
    expect(turned).toMatchObject(turnedSize);
    expect(paint(size, grid.symbols, (row, col) => cellAt(turned, ...place(row, col)))).toEqual(before);
    expect(grid).toEqual(before);
  }
});
