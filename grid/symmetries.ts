import type { Grid } from './grid.ts';
import { cellAt, paint } from './transform.ts';

export function transpose<S extends string>(grid: Grid<S>): Grid<S> {
  return paint({ rows: grid.cols, cols: grid.rows }, grid.symbols, (row, col) => cellAt(grid, col, row));
}

/** Left becomes right. */
export function mirror<S extends string>(grid: Grid<S>): Grid<S> {
  return paint(grid, grid.symbols, (row, col) => cellAt(grid, row, grid.cols - 1 - col));
}

/** Top becomes bottom. */
function upsideDown<S extends string>(grid: Grid<S>): Grid<S> {
  return paint(grid, grid.symbols, (row, col) => cellAt(grid, grid.rows - 1 - row, col));
}

const halfTurn = (grid: Grid): Grid => mirror(upsideDown(grid));

/** The seven rotations and reflections besides the grid itself. */
export const SYMMETRIES = {
  mirror,
  'upside-down': upsideDown,
  'half-turn': halfTurn,
  transpose,
  'anti-transpose': (grid: Grid): Grid => halfTurn(transpose(grid)),
  'right-turn': (grid: Grid): Grid => mirror(transpose(grid)),
  'left-turn': (grid: Grid): Grid => upsideDown(transpose(grid)),
};

export type Symmetry = keyof typeof SYMMETRIES;
