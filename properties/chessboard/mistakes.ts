import type { Grid } from '../../grid/grid.ts';
import type { GridMistake } from '../../grid/problem.ts';
import { cellAt, paint } from '../../grid/transform.ts';
import { type CountedWindow, chessboardOracle, countWindows } from '../../oracles/chessboard.ts';
import { sharedMistakes } from '../shared/mistakes.ts';
import { costOf } from './windows.ts';

const NO_WINDOW = 64;

/** The least of a faulty cost over all windows. */
const leastOf =
  (cost: (window: CountedWindow, grid: Grid) => number) =>
  (grid: Grid): number =>
    Math.min(NO_WINDOW, ...countWindows(grid).map((window) => cost(window, grid)));

/** The cost of the colouring that keeps the cell that lies `steps` down the window's diagonal. */
const keeping = ({ top, left, temp1, temp2 }: CountedWindow, grid: Grid, steps: number): number =>
  grid.at(top + steps, left + steps) === 'W' ? temp1 : temp2;

/** The right algorithm, on a board that was misread. */
const misreading =
  (cell: (grid: Grid, row: number, col: number) => number) =>
  (grid: Grid): number =>
    chessboardOracle(paint(grid, grid.symbols, (row, col) => cell(grid, row, col)));

function leastRowInDictionaryOrder(grid: Grid): number {
  const windows = countWindows(grid);
  const table = Array.from({ length: grid.rows - 7 }, (_, row) =>
    Uint8Array.from(
      windows.filter(({ top }) => top === row),
      costOf,
    ),
  );
  return Math.min(...table.sort(Buffer.compare)[0]);
}

function imbalanceOfRows({ top, left }: CountedWindow, grid: Grid): number {
  let cost = 0;
  for (let row = top; row < top + 8; row++) {
    const start = row * grid.cols + left;
    cost += Math.abs(grid.cells.subarray(start, start + 8).reduce((sum, cell) => sum + cell, -4));
  }
  return cost;
}

export const chessboardMistakes: GridMistake[] = [
  {
    name: 'colouring-from-first-cell',
    advice: "Try both colourings in every window: the window's first cell may be one of those to repaint.",
    solve: leastOf((window, grid) => keeping(window, grid, 0)),
  },
  {
    name: 'colouring-from-first-or-last-cell',
    advice: 'Try both colourings whatever the corners hold: the first and the last cell may both need repainting.',
    solve: leastOf((window, grid) => Math.min(keeping(window, grid, 0), keeping(window, grid, 7))),
  },
  {
    name: 'only-white-first',
    advice: 'Also try the colouring whose upper-left cell is black.',
    solve: leastOf(({ temp1 }) => temp1),
  },
  {
    name: 'only-black-first',
    advice: 'Also try the colouring whose upper-left cell is white.',
    solve: leastOf(({ temp2 }) => temp2),
  },
  {
    name: 'least-row-in-dictionary-order',
    advice: 'Take the least entry of the whole table: min(min(table)) compares rows in dictionary order.',
    solve: leastRowInDictionaryOrder,
  },
  {
    name: 'height-and-width-swapped',
    advice: 'N counts rows and M columns: check which one bounds each loop.',
    solve(grid) {
      if (grid.rows !== grid.cols) throw new RangeError('index out of range');
      return chessboardOracle(grid);
    },
  },
  {
    name: 'colours-counted-per-row',
    advice: 'Compare each cell with the colour that its place needs: four of each colour in a row is not enough.',
    solve: leastOf(imbalanceOfRows),
  },
  {
    name: 'last-row-of-windows-skipped',
    advice: 'A window may start in row N − 8 itself: loop with <=.',
    solve: leastOf((window, { rows }) => (window.top > 0 && window.top === rows - 8 ? NO_WINDOW : costOf(window))),
  },
  {
    name: 'best-starts-below-32',
    advice: 'Start the search from 64: the answer can be as high as 32.',
    solve: (grid) => Math.min(31, chessboardOracle(grid)),
  },
  {
    name: 'row-kept-in-32-bits',
    advice: 'A row has up to 50 cells, so a bit mask for it needs 64 bits.',
    solve: misreading((grid, row, col) => cellAt(grid, row, col % 32)),
  },
  {
    name: 'fiftieth-row-lost',
    advice: 'Make room for all 50 rows, or for 51 if you count from 1.',
    solve: misreading((grid, row, col) => (row === 49 ? 0 : cellAt(grid, row, col))),
  },
  ...sharedMistakes(chessboardOracle, '1'),
];
