import type { Grid } from '../../grid/grid.ts';
import { nearestBlank } from '../../grid/space.ts';
import { differences } from '../../grid/transform.ts';
import { withoutBorder } from '../random/canvas.ts';
import type { Source } from '../random/generate-grid.ts';
import type { Pass } from './pass.ts';

/** A grid as the shrink passes see it: without its border, which they must not change. */
export interface GridView {
  readonly source: Source;
  readonly grid: Grid;
  /** The nearest blank grid, and the cells that differ from it. */
  readonly blank: Grid;
  readonly marks: Uint32Array;
  /** The legal heights and widths, rising. */
  readonly heights: readonly number[];
  readonly widths: readonly number[];
}

export type ShrinkPass = Pass<GridView, Grid>;

export function viewOf(source: Source, whole: Grid): GridView {
  const grid = withoutBorder(source, whole);
  const blank = withoutBorder(source, nearestBlank(source, whole).blank);
  const inside = (sides: readonly number[]): number[] => sides.map((side) => side - 2 * source.frame);
  return {
    source,
    grid,
    blank,
    marks: differences(grid, blank),
    heights: inside(source.heights),
    widths: inside(source.widths),
  };
}
