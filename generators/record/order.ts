import { distanceOf, nearestZero, simplestOf } from '../../input/cell-set.ts';
import { type InputModel, rulesOf } from '../../input/model.ts';
import { shapeVariables } from '../../input/sizes.ts';
import { cellSetOf, environmentOf, isOnBorder, type Values } from '../../input/values.ts';
import { sum } from '../../model/lists.ts';
import { sizeOfCase } from './domains.ts';

/** How many cells, numbers and words a case holds. That is what it costs to copy. */
export const countStored = ({ tables, columns }: Values): number =>
  sum([...tables.map(({ cells }) => cells.length), ...columns.map(({ length }) => length)]);

/** How many cells differ from the simplest value, and how far from it they are in all. A fixed border does not count. */
export function measureCells(model: InputModel, values: Values): { marks: number; distance: number } {
  const total = { marks: 0, distance: 0 };
  for (const [index, grid] of model.grids.entries()) {
    const table = values.tables[index];
    const set = cellSetOf(grid, environmentOf(values));
    const skipsBorder = rulesOf(grid, 'border').some(({ cells }) => cells.length === 1 && cells[0][0] === cells[0][1]);
    const simplest = simplestOf(set);
    for (let cell = 0; cell < table.cells.length; cell++) {
      if (table.cells[cell] === simplest || (skipsBorder && isOnBorder(table, cell))) continue;
      total.marks++;
      total.distance += distanceOf(set, table.cells[cell]);
    }
  }
  return total;
}

/**
 * One case is simpler than another if it has fewer cells, then fewer list items and shorter words, then fewer cells
 * that differ from the simplest, then values nearer their simplest, and then fewer rows.
 */
export function rankCase(model: InputModel, values: Values): number[] {
  const { cells, items, letters } = sizeOfCase(model, values);
  const { marks, distance } = measureCells(model, values);
  const sizes = shapeVariables(model);
  const distances = model.variables
    .filter((variable) => !sizes.includes(variable))
    .map(({ index, letters: own = [] }) => {
      const simplest = nearestZero([model.ranges.least[index], model.ranges.most[index]]);
      const distanceOfValue = (value: number | string): number =>
        typeof value === 'string' ? sum([...value].map((letter) => own.indexOf(letter))) : Math.abs(value - simplest);
      return sum(values.columns[index].map(distanceOfValue));
    });
  return [cells, items + letters, marks, distance + sum(distances), values.tables[0]?.rows ?? 0];
}
