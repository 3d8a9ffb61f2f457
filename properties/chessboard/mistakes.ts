import type { Grid } from '../../grid/grid.ts';
import type { GridMistake } from '../../grid/problem.ts';
import { cellAt, paint } from '../../grid/transform.ts';
import { type CountedWindow, chessboardOracle, countWindows } from '../../oracles/chessboard.ts';
import { anyOf, isCapped, sharedMistakes } from '../shared/mistakes.ts';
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

type Cost = (window: CountedWindow) => number;

/** The costs of the two colourings, as they are counted from the window's corner, or from the board's. */
const FROM_WINDOW: Cost[] = [({ temp1 }) => temp1, ({ temp2 }) => temp2];
const FROM_BOARD: Cost[] = [0, 1].map(
  (parity) => (window) => FROM_WINDOW[(window.top + window.left + parity) % 2](window),
);

/** `min(min(table))` of a table for each cost, whose rows hold the windows with one `top`, or with one `left`. */
const leastRowInDictionaryOrder =
  (costs: readonly Cost[], side: 'top' | 'left') =>
  (grid: Grid): number => {
    const windows = countWindows(grid);
    const places = [...new Set(windows.map((window) => window[side]))];
    const rows = places.map((place) => windows.filter((window) => window[side] === place));
    return Math.min(
      ...costs.flatMap((cost) => [...rows.map((row) => Uint8Array.from(row, cost)).sort(Buffer.compare)[0]]),
    );
  };

/** Leaves out the last row of windows, the last column, or both. What it prints where no window is left is unknown. */
const skipping =
  (down: number, across: number) =>
  (grid: Grid): number | undefined => {
    const windows = countWindows(grid).filter(
      ({ top, left }) => top + down <= grid.rows - 8 && left + across <= grid.cols - 8,
    );
    return windows.length > 0 ? Math.min(...windows.map(costOf)) : undefined;
  };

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
    fits: anyOf(
      leastOf((window, grid) => keeping(window, grid, 7)),
      ...[FROM_WINDOW, FROM_BOARD].map((costs) =>
        leastOf((window, grid) => costs[Number(grid.at(0, 0) !== 'W')](window)),
      ),
    ),
  },
  {
    name: 'colouring-from-first-or-last-cell',
    advice: 'Try both colourings whatever the corners hold: the first and the last cell may both need repainting.',
    solve: leastOf((window, grid) => Math.min(keeping(window, grid, 0), keeping(window, grid, 7))),
  },
  {
    name: 'only-white-first',
    advice: 'Also try the colouring whose upper-left cell is black.',
    solve: leastOf(FROM_WINDOW[0]),
    fits: anyOf(leastOf(FROM_BOARD[0])),
  },
  {
    name: 'only-black-first',
    advice: 'Also try the colouring whose upper-left cell is white.',
    solve: leastOf(FROM_WINDOW[1]),
    fits: anyOf(leastOf(FROM_BOARD[1])),
  },
  {
    name: 'least-row-in-dictionary-order',
    advice: 'Take the least entry of the whole table: min(min(table)) compares rows in dictionary order.',
    solve: leastRowInDictionaryOrder([costOf], 'top'),
    fits: anyOf(
      ...[[costOf], FROM_WINDOW, FROM_BOARD].flatMap((costs) =>
        (['top', 'left'] as const).map((side) => leastRowInDictionaryOrder(costs, side)),
      ),
    ),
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
    advice: 'A window may start in row N − 8 itself, and in column M − 8: loop with <=.',
    fits: anyOf(skipping(1, 0), skipping(0, 1), skipping(1, 1)),
    solve: leastOf((window, { rows }) => (window.top > 0 && window.top === rows - 8 ? NO_WINDOW : costOf(window))),
  },
  {
    name: 'best-starts-below-32',
    advice: 'Start the search from 64: the answer can be as high as 32.',
    solve: (grid) => Math.min(31, chessboardOracle(grid)),
    fits: isCapped,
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
