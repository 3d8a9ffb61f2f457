import { anyWindow, plantWindow } from '../../generators/chessboard.ts';
import type { Grid } from '../../grid/grid.ts';
import type { GridLaw } from '../../grid/problem.ts';
import { cellAt, flip, invert, paint } from '../../grid/transform.ts';
import { countWindows } from '../../oracles/chessboard.ts';
import type { BestWindow } from '../../solvers/chessboard.ts';
import { law } from '../define/law.ts';
import { symmetriesKeepAnswer } from '../shared/laws.ts';

export interface ChessboardInternals {
  windowCosts(grid: Grid): ArrayLike<number>;
  bestWindow(grid: Grid): BestWindow;
}

const windowName = ({ top, left }: { top: number; left: number }): string =>
  `the window at row ${top + 1}, column ${left + 1}`;

export const chessboardLaws: GridLaw[] = [
  law('costs-sum-to-64', 'In every window, the costs of the two colourings add up to 64.', {
    inspect({ windowCosts }: ChessboardInternals, grid) {
      const temp1 = windowCosts(grid);
      const windows = countWindows(grid);
      if (temp1.length !== windows.length) return `${temp1.length} costs for ${windows.length} windows`;
      const bad = windows.findIndex(({ temp2 }, window) => temp1[window] + temp2 !== 64);
      return bad < 0
        ? undefined
        : `${windowName(windows[bad])} has temp1 = ${temp1[bad]} and temp2 = ${windows[bad].temp2}`;
    },
  }),

  law('answer-is-0-to-32', 'The answer is a whole number from 0 to 32.', {
    holds: (answer) => Number.isInteger(answer) && answer >= 0 && answer <= 32,
  }),

  law('swapping-colours-keeps-answer', 'Swapping black and white keeps the answer.', {
    related: (grid) => invert(grid),
    holds: (before, after) => after === before,
  }),

  symmetriesKeepAnswer(),

  law('one-flip-moves-at-most-1', 'Flipping one cell moves the answer by at most 1.', {
    related: (grid, random) => flip(grid, random.chance(0.2) ? 0 : random.int(0, grid.cells.length - 1)),
    holds: (before, after) => Math.abs(after - before) <= 1,
  }),

  law('added-line-never-raises', 'A row or a column added at an edge never raises the answer.', {
    related(grid, random) {
      const [rows, cols] = random.pick([
        [1, 0],
        [0, 1],
      ]);
      const shift = random.int(0, 1);
      return paint({ rows: grid.rows + rows, cols: grid.cols + cols }, grid.symbols, (down, across) => {
        const [row, col] = [down - shift * rows, across - shift * cols];
        return grid.at(row, col) === undefined ? random.int(0, 1) : cellAt(grid, row, col);
      });
    },
    holds: (before, after) => after <= before,
  }),

  law(
    'repainting-gives-a-chessboard',
    'Repainting the reported window as told gives a chessboard, at the reported cost.',
    {
      inspect({ bestWindow }: ChessboardInternals, grid) {
        const told = bestWindow(grid);
        const window = countWindows(grid).find(({ top, left }) => top === told.top && left === told.left);
        if (!window) return `${windowName(told)} does not lie on the board`;
        const needed = { W: window.temp1, B: window.temp2 }[told.corner];
        if (needed === told.cost) return undefined;
        return `${windowName(told)} needs ${needed} cells repainted to start with ${told.corner}, not ${told.cost}`;
      },
    },
  ),

  law(
    'planted-window-bounds-answer',
    'With a chessboard planted and k of its cells flipped, the answer is at most k.',
    {
      given: (_, random) => ({ k: random.int(0, 8) }),
      related(grid, random, { k }) {
        const planted = grid.copy();
        plantWindow(planted, anyWindow(grid, random), k, random);
        return planted;
      },
      holds: (_, planted, { given }) => planted <= given.k,
    },
  ),
];
