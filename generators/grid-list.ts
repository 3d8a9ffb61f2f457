import type { Grid } from '../grid/grid.ts';

/** A numbered list of grids that is never held in memory. Some may break the problem's rule. */
export interface GridList {
  readonly count: number;
  gridAt(index: number): Grid;
}
