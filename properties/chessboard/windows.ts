import type { Grid } from '../../grid/grid.ts';
import { type CountedWindow, countWindows } from '../../oracles/chessboard.ts';

export const costOf = ({ temp1, temp2 }: CountedWindow): number => Math.min(temp1, temp2);

const known = new WeakMap<Grid, CountedWindow[]>();

/** The windows that the oracle finds cheapest, in reading order. Several labels ask about one grid. */
export function cheapestWindows(grid: Grid): CountedWindow[] {
  if (!known.has(grid)) {
    const windows = countWindows(grid);
    const least = Math.min(...windows.map(costOf));
    known.set(
      grid,
      windows.filter((window) => costOf(window) === least),
    );
  }
  return known.get(grid) as CountedWindow[];
}
