import type { Grid } from '../../grid/grid.ts';
import { anHourLater, hasCheese, holesOf } from './boards.ts';

const holeCells = (grid: Grid): number => holesOf(grid).reduce((sum, hole) => sum + hole, 0);

/** Large boards would pay for several more floods each, and these properties show on small ones. */
const isSmall = (grid: Grid): boolean => grid.cells.length <= 400;

export const cheeseLabels: Record<string, (grid: Grid) => boolean> = {
  // All cheese melts in the end, so every hole opens.
  'a hole opened': (grid) => holeCells(grid) > 0,
  'a small board keeps a hole past the first hour': (grid) => isSmall(grid) && holeCells(anHourLater(grid)) > 0,
  'a small board melts in one hour': (grid) => isSmall(grid) && hasCheese(grid) && !hasCheese(anHourLater(grid)),
  'cheese lies in the last corner': (grid) => grid.at(grid.rows - 2, grid.cols - 2) === '1',
  'there is no cheese': (grid) => !hasCheese(grid),
};
