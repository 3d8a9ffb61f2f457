import { area, type Grid } from '../../grid/grid.ts';
import { marksOf, type Space } from '../../grid/space.ts';

/** What the order looks at. Marks are counted only when the areas are equal. */
export interface Rank {
  readonly area: number;
  marks(): number;
  readonly rows: number;
  readonly cells: Uint8Array;
}

/**
 * Negative if `a` is simpler than `b`: less area, then fewer cells that differ from the blank grid, then fewer
 * rows, then earlier symbols in reading order.
 */
export function compareRanks(a: Rank, b: Rank): number {
  return a.area - b.area || a.marks() - b.marks() || a.rows - b.rows || Buffer.compare(a.cells, b.cells);
}

function rankOf(space: Space, grid: Grid): Rank {
  return { area: area(grid), marks: () => marksOf(space, grid).marks.length, rows: grid.rows, cells: grid.cells };
}

export const compare = (space: Space, a: Grid, b: Grid): number => compareRanks(rankOf(space, a), rankOf(space, b));

export function simplestFirst<T>(space: Space, items: readonly T[], gridOf: (item: T) => Grid): T[] {
  return items.toSorted((a, b) => compare(space, gridOf(a), gridOf(b)));
}
