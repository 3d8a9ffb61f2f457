import { Grid } from './grid.ts';

const cellsOfRow = ({ cells, cols }: Grid, row: number): Uint8Array => cells.subarray(row * cols, (row + 1) * cols);

/** A large grid is transposed in bands of this many rows, which keeps them in the processor's cache. */
const BAND = 32;

export function transpose<S extends string>({ rows, cols, symbols, cells }: Grid<S>): Grid<S> {
  const turned = new Uint8Array(cells.length);
  for (let top = 0; top < rows; top += BAND) {
    const bottom = Math.min(rows, top + BAND);
    for (let col = 0; col < cols; col++) {
      for (let row = top; row < bottom; row++) turned[col * rows + row] = cells[row * cols + col];
    }
  }
  return new Grid(cols, rows, symbols, turned);
}

/** Left becomes right. */
export function mirror<S extends string>(grid: Grid<S>): Grid<S> {
  const mirrored = grid.copy();
  for (let row = 0; row < grid.rows; row++) cellsOfRow(mirrored, row).reverse();
  return mirrored;
}

/** Top becomes bottom. */
function upsideDown<S extends string>(grid: Grid<S>): Grid<S> {
  const turned = new Grid(grid.rows, grid.cols, grid.symbols);
  for (let row = 0; row < grid.rows; row++) turned.cells.set(cellsOfRow(grid, grid.rows - 1 - row), row * grid.cols);
  return turned;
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

export function stepsOfSymmetry(name: Symmetry): Record<'isTransposed' | 'flipsRows' | 'flipsCols', boolean> {
  const [isTransposed, flipsRows, flipsCols] = [transpose, upsideDown, mirror].map((step) =>
    SYMMETRIES[name].includes(step),
  );
  return { isTransposed, flipsRows, flipsCols };
}
