import { Grid } from '../../grid/grid.ts';
import type { GridLaw } from '../../grid/problem.ts';
import type { Box } from '../../model/picture.ts';
import { meltHourByHour } from '../../oracles/cheese.ts';
import { law } from '../define/law.ts';
import { monotone, paddingKeepsAnswer, symmetriesKeepAnswer } from '../shared/laws.ts';
import { anHourLater, hasCheese, sideBySide, solidBlockOf, takenApart, withSolidBlock } from './boards.ts';

export interface CheeseInternals {
  meltingHours(grid: Grid): ArrayLike<number>;
}

export const cheeseLaws: GridLaw[] = [
  monotone('removing-cheese-never-slows', 'Taking cheese away never makes melting take longer.', {
    from: '1',
    to: '0',
    answer: 'never-rises',
  }),

  law('cells-melt-in-oracle-hour', 'Each cell melts in the hour in which the oracle melts it.', {
    inspect({ meltingHours }: CheeseInternals, grid) {
      const expected = new Array<number>(grid.cells.length).fill(0);
      for (const [hour, cells] of meltHourByHour(grid).entries()) {
        for (const { row, col } of cells) expected[row * grid.cols + col] = hour + 1;
      }
      const actual = meltingHours(grid);
      const bad = expected.findIndex((hour, cell) => actual[cell] !== hour);
      if (bad < 0) return undefined;
      const place = `row ${Math.floor(bad / grid.cols) + 1}, column ${(bad % grid.cols) + 1}`;
      return `the cell in ${place} melts in hour ${actual[bad]}, but should melt in hour ${expected[bad]}`;
    },
  }),

  symmetriesKeepAnswer(),
  paddingKeepsAnswer('0'),

  law('an-hour-later-takes-one-less', 'A board with cheese takes one hour more than the same board an hour later.', {
    applies: hasCheese,
    related: anHourLater,
    holds: (now, later) => now === later + 1,
  }),

  law('solid-block-follows-formula', 'A solid a×b block (a, b ≥ 2) takes ceil(a/2) + ceil(b/2) − 1 hours.', {
    grids: (draw, random) => withSolidBlock(draw(), random),
    applies: (grid) => solidBlockOf(grid) !== undefined,
    holds(hours, _, { input: grid }) {
      const { rows, cols } = solidBlockOf(grid) as Box;
      return hours === Math.ceil(rows / 2) + Math.ceil(cols / 2) - 1;
    },
  }),

  law('side-by-side-takes-the-longer', 'Two boards side by side, the shorter padded with air, take the longer time.', {
    grids: (draw) => sideBySide(draw(), draw()),
    related: takenApart,
    holds: (both, _, { answers }) => both === Math.max(...answers),
  }),

  law('zero-exactly-without-cheese', 'The answer is 0 exactly when there is no cheese.', {
    grids(draw, random) {
      const grid = draw();
      return random.chance(0.1) ? new Grid(grid.rows, grid.cols, grid.symbols) : grid;
    },
    holds: (hours, _, { input: grid }) => (hours === 0) === !hasCheese(grid),
  }),
];
