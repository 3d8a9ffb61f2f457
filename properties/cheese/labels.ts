import type { Grid } from '../../grid/grid.ts';
import { oncePerGrid } from '../shared/once-per-grid.ts';
import { anHourLater, hasCheese, holesOf } from './boards.ts';

const hasHole = (grid: Grid): boolean => holesOf(grid).includes(1);
const startsWithHole = oncePerGrid(hasHole);
const afterFirstHour = oncePerGrid(anHourLater);

/** Large boards would pay for several more floods each, and these properties show on small ones. */
const isSmall = (grid: Grid): boolean => grid.cells.length <= 400;

export const cheeseLabels: Record<string, (grid: Grid) => boolean> = {
  // All cheese melts in the end, so every hole opens.
  'a hole opened': startsWithHole,
  'a small board keeps a hole past the first hour': (grid) =>
    isSmall(grid) && startsWithHole(grid) && hasHole(afterFirstHour(grid)),
  'a small board melts in one hour': (grid) => isSmall(grid) && hasCheese(grid) && !hasCheese(afterFirstHour(grid)),
  'cheese lies in the last corner': (grid) => grid.at(grid.rows - 2, grid.cols - 2) === '1',
  'there is no cheese': (grid) => !hasCheese(grid),
};
