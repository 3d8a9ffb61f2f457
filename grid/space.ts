import type { Size } from '../model/picture.ts';
import type { SymbolCount } from './counts.ts';
import { brokenCount } from './counts.ts';
import { area, Grid, longestSide } from './grid.ts';
import { cellAt, countDifferences, differences } from './transform.ts';

/** Which grids are legal, and which of them count as blank. */
export interface Space {
  readonly symbols: readonly string[];
  /** Every legal height and every legal width, rising. */
  readonly heights: readonly number[];
  readonly widths: readonly number[];
  readonly square: boolean;
  /** Sides are powers of this number. */
  readonly base?: number;
  /** The width of the border that holds only the first symbol: 0 or 1. */
  readonly frame: number;
  readonly symbolCounts?: readonly SymbolCount[];
  readonly legal?: (grid: Grid) => boolean;
  /** The simplest grids of a size. Without it, the first symbol everywhere. */
  readonly blanks?: (size: Size) => Grid[];
}

export function hasLegalSize(space: Space, { rows, cols }: Size): boolean {
  return space.heights.includes(rows) && space.widths.includes(cols) && (!space.square || rows === cols);
}

/** The first cell of the border that does not hold the first symbol. */
export function badBorderCell(space: Space, grid: Grid): { row: number; col: number } | undefined {
  if (space.frame === 0) return undefined;
  for (let row = 0; row < grid.rows; row++) {
    const step = row === 0 || row === grid.rows - 1 ? 1 : grid.cols - 1;
    for (let col = 0; col < grid.cols; col += step) {
      if (cellAt(grid, row, col) !== 0) return { row, col };
    }
  }
  return undefined;
}

/** Whether it has a rule besides its sizes and its border. */
export const hasRule = ({ symbolCounts, legal }: Space): boolean => (symbolCounts ?? legal) !== undefined;

export const obeysRule = ({ symbolCounts: counts, legal }: Space, grid: Grid): boolean =>
  !(counts && brokenCount(counts, grid)) && (!legal || Boolean(legal(grid)));

export function isLegal(space: Space, grid: Grid): boolean {
  return hasLegalSize(space, grid) && !badBorderCell(space, grid) && obeysRule(space, grid);
}

/** The same space without the sides above `maxSide`. It may be left with no size at all. */
export function limitedTo<T extends Space>(space: T, maxSide: number): T {
  const fits = (side: number): boolean => side <= maxSide;
  return { ...space, heights: space.heights.filter(fits), widths: space.widths.filter(fits) };
}

export const isEmpty = (space: Space): boolean => space.heights.length === 0 || space.widths.length === 0;
export const leastSize = (space: Space): Size => ({ rows: space.heights[0], cols: space.widths[0] });

export function greatestSize({ heights, widths }: Space): Size {
  return { rows: heights[heights.length - 1], cols: widths[widths.length - 1] };
}

export const greatestSide = (space: Space): number => longestSide(greatestSize(space));

/** Every legal size of at most `maxArea` cells: by area, then fewer rows first. */
export function sizesUpTo(space: Space, maxArea: number): Size[] {
  const sizes: Size[] = [];
  for (const rows of space.heights) {
    for (const cols of space.square ? [rows] : space.widths) {
      if (rows * cols > maxArea) break;
      sizes.push({ rows, cols });
    }
  }
  return sizes.sort((a, b) => area(a) - area(b) || a.rows - b.rows);
}

/** The part of a size that lies within the border. */
export function insideOf(space: Space, { rows, cols }: Size): Size {
  return { rows: rows - 2 * space.frame, cols: cols - 2 * space.frame };
}

export function blanksOf(space: Space, size: Size): Grid[] {
  return space.blanks?.(size) ?? [new Grid(size.rows, size.cols, space.symbols)];
}

/** The blank grid that is nearest, and the number of marks: the cells that differ from it. */
export function nearestBlank(space: Space, grid: Grid): { blank: Grid; markCount: number } {
  return blanksOf(space, grid)
    .map((blank) => ({ blank, markCount: countDifferences(grid, blank) }))
    .reduce((nearest, next) => (next.markCount < nearest.markCount ? next : nearest));
}

/** The places of the marks, in reading order. */
export const marksOf = (space: Space, grid: Grid): Uint32Array => differences(grid, nearestBlank(space, grid).blank);
