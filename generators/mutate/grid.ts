/** Mutates a bare grid. */

import { area, Grid } from '../../grid/grid.ts';
import { greatestSize, hasLegalSize, isLegal, type Space } from '../../grid/space.ts';
import { without } from '../../input/cell-set.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { meetCounts } from '../random/meet-counts.ts';
import { isScarce } from '../record/fill.ts';
import { CHANGES_SIZE, nearbySize } from './sizes.ts';
import { mutateTerrain } from './terrain.ts';

/** A legal size near the grid's. */
function otherSize({ heights, widths, square }: Space, grid: Grid, random: Random): Size {
  const near = (sides: readonly number[], side: number): number => {
    const place = sides.findLastIndex((other) => other <= side);
    return sides[Math.max(0, Math.min(sides.length - 1, nearbySize(place + 1, random) - 1))];
  };
  const rows = near(heights, grid.rows);
  return { rows, cols: square ? rows : near(widths, grid.cols) };
}

export function mutateGrid(space: Space, grid: Grid, random: Random, toGreatest: boolean): Grid | undefined {
  const keepsSize = hasLegalSize(space, grid) && !random.chance(CHANGES_SIZE);
  const size = toGreatest ? greatestSize(space) : keepsSize ? grid : otherSize(space, grid, random);
  const symbols = [[0, space.symbols.length - 1] as const];
  const markers = (space.symbolCounts ?? [])
    .filter(({ most }) => isScarce(most, area(size)))
    .map(({ symbol }) => [symbol, symbol] as const);
  const plentiful = without(symbols, markers);
  const set = plentiful.length > 0 ? plentiful : symbols;
  const { cells } = mutateTerrain(grid, size, { set, markers, hasBorder: space.frame > 0 }, random);
  const child = meetCounts(space, new Grid(size.rows, size.cols, space.symbols, cells as Uint8Array), random);
  return isLegal(space, child) ? child : undefined;
}
