import type { Grid } from '../grid/grid.ts';
import type { Family, Sweep } from '../grid/problem.ts';
import { crop, flip, wholeOf } from '../grid/transform.ts';
import type { Box } from '../model/picture.ts';
import type { Random } from '../model/random.ts';
import { fill, placeBox, speckle, squareAt } from './random/canvas.ts';
import { biased, stripes, uniform } from './random/families.ts';

const WINDOW = 8;

/** A chessboard's symbol indices, given the one of its upper-left cell. */
export const chequered =
  (corner: number) =>
  (row: number, col: number): number =>
    (row + col + corner) % 2;

/** Paints a chessboard into a window, then flips exactly `flips` of its cells. */
export function plantWindow(canvas: Grid, window: Box, flips: number, random: Random): void {
  fill(canvas, window, chequered(random.int(0, 1)));
  const flipped = new Set<number>();
  while (flipped.size < flips) flipped.add(random.int(0, WINDOW * WINDOW - 1));
  const patch = [...flipped].reduce(flip, crop(canvas, window));
  fill(canvas, window, (row, col) => patch.cells[row * WINDOW + col]);
}

export const anyWindow = (canvas: Grid, random: Random): Box =>
  placeBox(canvas, { rows: WINDOW, cols: WINDOW }, random);

export const chessboardFamilies: Record<string, Family> = {
  nearPerfect(canvas, random) {
    fill(canvas, wholeOf(canvas), chequered(random.int(0, 1)));
    speckle(canvas, random, random.int(1, Math.ceil(canvas.cells.length / random.pick([20, 10, 2]))));
  },
  plantedWindows(canvas, random) {
    random.pick([uniform, biased, stripes])(canvas, random);
    for (let count = random.int(1, 3); count > 0; count--) {
      plantWindow(canvas, anyWindow(canvas, random), random.int(0, random.pick([3, 6, 24])), random);
    }
  },
  /** Every row alternates, but not every column: right within rows, wrong between them. */
  shiftedRows(canvas, random) {
    const shifts = Array.from({ length: canvas.rows }, () => Number(random.chance(0.25)));
    fill(canvas, wholeOf(canvas), (row, col) => (row + col + shifts[row]) % 2);
  },
};

const perfectWindow = (canvas: Grid, top: number, left: number): void =>
  fill(canvas, squareAt(top, left, WINDOW), chequered((top + (left >> 1)) % 2));

export const chessboardCorners: Record<string, (canvas: Grid) => void> = {
  'last-window': (canvas) => perfectWindow(canvas, canvas.rows - WINDOW, canvas.cols - WINDOW),
  'window-in-last-row': (canvas) => perfectWindow(canvas, canvas.rows - WINDOW, 0),
  'window-in-last-column': (canvas) => perfectWindow(canvas, 0, canvas.cols - WINDOW),
};

export const chessboardSweeps: Record<string, Sweep> = {
  'perfect-window': { extent: WINDOW, draw: perfectWindow },
};
