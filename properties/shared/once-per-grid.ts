import type { Grid } from '../../grid/grid.ts';

/** Remembers a costly result for as long as its grid lives, since several labels ask about one grid. */
export function oncePerGrid<T>(compute: (grid: Grid) => T): (grid: Grid) => T {
  const known = new WeakMap<Grid, T>();
  return (grid) => {
    if (!known.has(grid)) known.set(grid, compute(grid));
    return known.get(grid) as T;
  };
}
