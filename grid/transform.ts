import type { Box, Size } from '../model/picture.ts';
import { Grid } from './grid.ts';

export const cellAt = (grid: Grid, row: number, col: number): number => grid.cells[row * grid.cols + col];

/** Builds a grid from a function that gives each cell's symbol index. */
export function paint<S extends string>(
  { rows, cols }: Size,
  symbols: readonly S[],
  cell: (row: number, col: number) => number,
): Grid<S> {
  const grid = new Grid(rows, cols, symbols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) grid.cells[row * cols + col] = cell(row, col);
  }
  return grid;
}

/** The cells under a box. Where the box reaches past the grid they are `outside`, so this also pads. */
export function crop<S extends string>(grid: Grid<S>, box: Box, outside = 0): Grid<S> {
  const { top, left, rows, cols } = box;
  const cropped = new Grid(rows, cols, grid.symbols);
  if (outside !== 0) cropped.cells.fill(outside);
  const [bottom, right] = [Math.min(grid.rows, top + rows), Math.min(grid.cols, left + cols)];
  // Every grid with a border comes through here, and `paint` would take several times as long.
  for (let row = Math.max(0, top); row < bottom; row++) {
    for (let col = Math.max(0, left); col < right; col++)
      cropped.cells[(row - top) * cols + col - left] = cellAt(grid, row, col);
  }
  return cropped;
}

const nextSymbol = (grid: Grid, index: number): number => (index + 1) % grid.symbols.length;

/** Every cell takes the next symbol. With two symbols, that swaps them. */
export function invert<S extends string>(grid: Grid<S>): Grid<S> {
  return paint(grid, grid.symbols, (row, col) => nextSymbol(grid, cellAt(grid, row, col)));
}

/** One cell, given by its place in reading order, takes the next symbol. */
export function flip<S extends string>(grid: Grid<S>, cell: number): Grid<S> {
  const flipped = grid.copy();
  flipped.cells[cell] = nextSymbol(grid, grid.cells[cell]);
  return flipped;
}

/** The upper-left, upper-right, lower-left and lower-right quarters of a box. */
export function quartersOf({ top, left, rows, cols }: Box): Box[] {
  return [0, 1, 2, 3].map((quarter) => ({
    top: top + (quarter >> 1) * (rows / 2),
    left: left + (quarter & 1) * (cols / 2),
    rows: rows / 2,
    cols: cols / 2,
  }));
}

export const wholeOf = ({ rows, cols }: Size): Box => ({ top: 0, left: 0, rows, cols });
