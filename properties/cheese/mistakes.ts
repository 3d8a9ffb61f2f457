import type { Grid } from '../../grid/grid.ts';
import type { GridMistake } from '../../grid/problem.ts';
import { cellAt, paint } from '../../grid/transform.ts';
import { anyOf, isCapped, sharedMistakes } from '../shared/mistakes.ts';
import { flood, meltingWith, type Steps, scan, sidesOf } from './faulty-melting.ts';

const rightly = meltingWith({});

/** Air from which some straight line leaves the board without meeting cheese. */
function seenByRays({ rows, cols, cells }: Grid): Uint8Array {
  const outside = new Uint8Array(cells.length);
  const shine = (start: number, step: number, length: number): void => {
    for (let cell = start, left = length; left > 0 && !cells[cell]; cell += step, left--) outside[cell] = 1;
  };
  for (let row = 0; row < rows; row++) {
    shine(row * cols, 1, cols);
    shine(row * cols + cols - 1, -1, cols);
  }
  for (let col = 0; col < cols; col++) {
    shine(col, cols, rows);
    shine((rows - 1) * cols + col, -cols, rows);
  }
  return outside;
}

function withOpeningHoles(board: Grid): Uint8Array {
  const opened = board.copy();
  for (const cell of scan(board, flood(board))) opened.cells[cell] = 0;
  return flood(opened).map((outside, cell) => (board.cells[cell] ? 0 : outside));
}

const anyAir: Steps['outside'] = (board) => board.cells.map((cheese) => 1 - cheese);

/** A cell that has melted counts as air for the cells that are looked at after it. */
const meltingAtOnce: Steps['melting'] = (board, outside) =>
  scan(board, outside, undefined, (cell) => outside.fill(1, cell, cell + 1));

const losing =
  (isLost: (row: number, col: number) => boolean) =>
  (grid: Grid): number =>
    rightly(paint(grid, grid.symbols, (row, col) => (isLost(row, col) ? 0 : cellAt(grid, row, col))));

export const cheeseMistakes: GridMistake[] = [
  {
    name: 'holes-count-as-outside',
    advice: 'Only air that is joined to the border melts cheese: flood from the border, and ignore closed holes.',
    solve: meltingWith({ outside: anyAir }),
    fits: anyOf(meltingWith({ outside: anyAir, melting: meltingAtOnce })),
  },
  {
    name: 'inside-decided-by-rays',
    advice: 'Flood from the border: air can reach round a bend, where no straight line gets out.',
    solve: meltingWith({ outside: seenByRays }),
  },
  {
    name: 'melts-during-the-scan',
    advice: "Collect the hour's melting cells first, and remove them together after the scan.",
    solve: meltingWith({ melting: meltingAtOnce }),
  },
  {
    name: 'hole-opens-in-the-same-hour',
    advice: 'A hole that opens is outside air only from the next hour on: flood after all of this hour has melted.',
    solve: meltingWith({ outside: withOpeningHoles }),
  },
  {
    name: 'one-hour-always-passes',
    advice: 'Look for cheese before counting an hour, so that a board without any gives 0.',
    solve: (grid) => Math.max(1, rightly(grid)),
  },
  {
    name: 'one-side-is-enough',
    advice: 'A cell melts only with two or more sides on outside air.',
    solve: meltingWith({ melting: (board, outside) => scan(board, outside, (sides) => sides >= 1) }),
  },
  {
    name: 'exactly-two-sides',
    advice: 'Three or four sides on outside air melt a cell too: compare with >= 2.',
    solve: meltingWith({ melting: (board, outside) => scan(board, outside, (sides) => sides === 2) }),
  },
  {
    name: 'air-passes-corners',
    advice: 'Flood through the four sides only: a diagonal wall keeps air out.',
    solve: meltingWith({
      outside: (board) =>
        flood(board, [...sidesOf(board), board.cols - 1, board.cols + 1, 1 - board.cols, -1 - board.cols]),
    }),
  },
  {
    name: 'holes-never-open',
    advice: 'Go on flooding from each melted cell: the hole behind it becomes outside air.',
    solve: meltingWith({ outside: (board, before) => before ?? flood(board) }),
  },
  {
    name: 'last-rows-lost',
    advice: 'Make room for all 100 rows: cheese can lie as low as row 99.',
    solve: losing((row) => row >= 98),
  },
  {
    name: 'row-kept-in-64-bits',
    advice: 'A row has up to 100 cells, which one 64-bit mask cannot hold.',
    solve: losing((_, col) => col >= 64),
  },
  {
    name: 'queue-too-short',
    advice: 'The flood can visit all 10,000 cells, so size its queue for N × M.',
    solve: meltingWith({ outside: (board) => flood(board, undefined, 5000) }),
  },
  {
    name: 'stops-after-50-hours',
    advice: 'Loop until no cheese is left: a full board takes 97 hours.',
    solve: (grid) => Math.min(50, rightly(grid)),
    fits: isCapped,
  },
  ...sharedMistakes(rightly, '4'),
];
