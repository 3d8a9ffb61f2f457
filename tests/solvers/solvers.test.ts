import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isWrongOn } from '../../bench/least-areas.ts';
import { Grid, readGrid, solveCheese, solveChessboard, solveQuadtree } from '../../index.ts';
import { problems } from '../../properties/problems.ts';
import { ROOT, read } from '../support/run.ts';

/** The shipped cases, and the known mistake that each is there to expose. */
const EXPOSES = {
  'first-cell-wrong': 'colouring-from-first-cell',
  'both-corners-wrong': 'colouring-from-first-or-last-cell',
  'black-first': 'only-white-first',
  'white-first': 'only-black-first',
  'best-window-in-a-later-row': 'least-row-in-dictionary-order',
  'wider-than-tall': 'height-and-width-swapped',
  stripes: 'colours-counted-per-row',
  'quarter-order': 'quarters-column-by-column',
  'uniform-two-by-two': 'uniform-2x2-wrapped',
  'one-pixel': 'one-pixel-crashes',
  'leading-zeros': 'row-read-as-integer',
  'mixed-last-quadrant': 'quarters-ignore-offset',
  'hole-is-not-outside': 'holes-count-as-outside',
  'open-pocket-is-outside': 'inside-decided-by-rays',
  'cells-melt-together': 'melts-during-the-scan',
  'hole-opens-next-hour': 'hole-opens-in-the-same-hour',
  'no-cheese': 'one-hour-always-passes',
};

const folderOf = (problem) => join(ROOT, 'properties/regressions', problem.name);
const casesOf = (problem) =>
  readdirSync(folderOf(problem))
    .filter((name) => name.endsWith('.in'))
    .map((name) => name.slice(0, -3));

const withCases = problems.filter((problem) => existsSync(folderOf(problem)));

describe.each(withCases)('$name', (problem) => {
  const gridOf = (name) => readGrid(problem, read(folderOf(problem), `${name}.in`));

  test.each(casesOf(problem))('the solver and the oracle answer %s', (name) => {
    const answer = read(folderOf(problem), `${name}.ans`).trim();
    expect([problem.solver(gridOf(name)), problem.oracle(gridOf(name))].map(String)).toEqual([answer, answer]);
  });

  test.each(casesOf(problem).filter((name) => name in EXPOSES))('%s exposes its mistake', (name) => {
    const { solve } = problem.mistakes.find((mistake) => mistake.name === EXPOSES[name]);
    expect(isWrongOn(problem, solve, gridOf(name))).toBe(true);
  });
});

test('every case that stands for a mistake is shipped', () => {
  expect(withCases.flatMap(casesOf)).toEqual(expect.arrayContaining(Object.keys(EXPOSES)));
});

test.each([
  [solveChessboard, 7, 8],
  [solveChessboard, 8, 51],
  [solveCheese, 101, 5],
  [solveQuadtree, 128, 128],
])('%o refuses %i×%i, which its buffers do not fit', (solve, rows, cols) => {
  expect(() => solve(new Grid(rows, cols, ['0', '1']))).toThrow(RangeError);
});
