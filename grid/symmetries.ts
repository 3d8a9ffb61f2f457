import type { Size } from '../model/picture.ts';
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

/** The seven rotations and reflections besides the grid itself, each as steps that are taken in this order. */
export const SYMMETRIES = {
  mirror: [mirror],
  'upside-down': [upsideDown],
  'half-turn': [upsideDown, mirror],
  transpose: [transpose],
  'anti-transpose': [transpose, upsideDown, mirror],
  'right-turn': [transpose, mirror],
  'left-turn': [transpose, upsideDown],
};

export type Symmetry = keyof typeof SYMMETRIES;

export const applySymmetry = (name: Symmetry, grid: Grid): Grid =>
  SYMMETRIES[name].reduce((own, step) => step(own), grid);

/** The size of a grid after a symmetry, and where each cell goes. */
export function placesAfter(name: Symmetry, size: Size): Size & { place(row: number, col: number): [number, number] } {
  const [swaps, flipsRows, flipsCols] = [transpose, upsideDown, mirror].map((step) => SYMMETRIES[name].includes(step));
  const [rows, cols] = swaps ? [size.cols, size.rows] : [size.rows, size.cols];
  function place(row: number, col: number): [number, number] {
    const [down, across] = swaps ? [col, row] : [row, col];
    return [flipsRows ? rows - 1 - down : down, flipsCols ? cols - 1 - across : across];
  }
  return { rows, cols, place };
}
