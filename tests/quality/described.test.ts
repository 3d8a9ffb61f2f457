import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { defineProblem, prove } from '../../dist/index.js';
import { forEngine } from '../../dist/properties/define/for-engine.js';
import { folder, gridproofJson, ROOT, read, testWith } from '../support/run.ts';
import { BRUTE_FORCES } from './described-brutes.ts';
import { CATALOGUE_MISTAKES } from './described-catalogue.ts';
import { OWN_MISTAKES } from './described-own.ts';
import { total } from './described-search.ts';

const sizeOf = ({ picture, marks }) => ({ cells: picture.rows * picture.cols, marks });

async function findingOf(input, oracle, solver, options = {}) {
  const report = await prove(defineProblem({ name: 'described', input, oracle }), { solver, seed: 1, ...options });
  expect(report.problems[0].findings).toMatchObject([{ verdict: 'wrong-answer' }]);
  return report.problems[0].findings[0];
}

describe.each([...CATALOGUE_MISTAKES, ...OWN_MISTAKES])('$name', ({ name, input, solve, ...wanted }) => {
  const [right, wrong] = [false, true].map((isWrong) => (record) => solve(record, isWrong));

  test('is caught at the real limits, and shrunk to its least input', async () => {
    const finding = await findingOf(input, right, wrong);
    if (wanted.least) expect(wanted.least).toContain(finding.input);
    if (wanted.size) expect(sizeOf(finding)).toEqual(wanted.size);
    if (wanted.shows) expect(finding.input).toMatch(wanted.shows);
    if (wanted.expected) expect(finding.expected).toBe(wanted.expected);
  });

  test('passes against a brute force once it is mended', async () => {
    const problem = defineProblem({ name: 'described', input, oracle: BRUTE_FORCES[name.split(':')[0]] });
    const { problems } = await prove(problem, { solver: right, seed: 1, runs: 16, maxSize: 5 });
    expect(problems).toMatchObject([{ findings: [] }]);
    expect(problems[0].laws[0].cases).toBeGreaterThanOrEqual(16);
  });
});

describe('faults that need more than cutting', () => {
  const failingWhen = (input, fails) =>
    findingOf(
      input,
      () => 0,
      (record) => Number(fails(record)),
      { runs: 100 },
    );

  test('a cell and a threshold that must be equal are lowered together', async () => {
    const input = 'N M K\ngrid N x M of 0..1000000\n1 <= N, M <= 20\n0 <= K <= 1000000';
    expect((await failingWhen(input, ({ grid, K }) => K > 100 && grid.cells.includes(K))).input).toBe('1 1 101\n101\n');
  });

  test('a name that is limited by a side moves with its rows', async () => {
    const input = 'N x\ngrid N x 1 of 0..9\n1 <= N <= 60\n1 <= x <= N';
    const { kind } = forEngine(defineProblem({ name: 'rows', input, oracle: () => 0 }));
    const simpler = [...kind.simpler(kind.read(`7 5\n${[...'0000345'].join('\n')}`, 'text'))];
    expect(simpler.map((candidate) => kind.write(candidate.input))).toContain('3 1\n3\n4\n5\n');
  });

  test('a long rise in a list is found, and lowered by rank', async () => {
    const input = 'N\nN lines: h\n1 <= N <= 1000\n1 <= h <= 10^9';
    const rises = (h, from) => h.length >= from + 8 && h.slice(from + 1, from + 8).every((own, i) => own > h[from + i]);
    const finding = await failingWhen(input, ({ h }) => h.some((_, from) => rises(h, from)));
    expect(finding.input).toBe('8\n1\n2\n3\n4\n5\n6\n7\n8\n');
  });

  test('rows are traded for columns', async () => {
    const input = 'N M\ngrid N x M of 0..1000\n1 <= N, M <= 8';
    const finding = await failingWhen(input, ({ grid }) => total(grid.cells) >= 35_000);
    expect(sizeOf(finding)).toEqual({ cells: 35, marks: 35 });
  });

  test('an array that is one too short leaves one mark in the greatest grid', async () => {
    const input = 'N M\ngrid N x M of 0 1\n1 <= N, M <= 120';
    const finding = await failingWhen(input, ({ grid }) => grid.at(119, 119) === 1);
    expect(sizeOf(finding)).toEqual({ cells: 14_400, marks: 1 });
  });
});

describe('the examples', () => {
  const example = (path) => join(ROOT, 'examples', path);
  const run = (problem, oracle, solver, ...flags) =>
    gridproofJson([
      ...['prove', problem, '--solver', example(solver), '--seed', '1', '--no-sanitize', '--jobs', '1', ...flags],
      ...(oracle ? ['--oracle', example(oracle)] : []),
    ]);
  const FEW = ['--runs', '3', '--max-size', '8'];
  const withBoth = testWith('python3', 'g++');

  withBoth('islands: `visited` is not reset between cases', async () => {
    const wrong = await run('4963', 'islands/brute.py', 'islands/wrong.cpp', '--runs', '8');
    expect(wrong).toMatchObject({ code: 1, finding: { input: '1 1\n1\n1 1\n1\n0 0\n' } });
    expect(await run('4963', 'islands/brute.py', 'islands/right.cpp', ...FEW)).toMatchObject({ code: 0 });
  });

  // The mistake of wall/wrong.py is caught above, as a function, at a fraction of the cost.
  testWith('python3')('wall: the right solution passes', async () => {
    expect(await run('2206', 'wall/brute.py', 'wall/right.py', ...FEW)).toMatchObject({ code: 0 });
  });

  // The robot must back up over one cleaned cell to reach a third.
  withBoth('robot: a cleaned cell counts as a wall', async () => {
    const wrong = await run(example('robot/robot.grid'), 'robot/brute.cpp', 'robot/main.py', '--runs', '50');
    expect([wrong.code, sizeOf(wrong.finding)]).toEqual([1, { cells: 15, marks: 0 }]);
    const home = folder({
      'robot.grid': `${read(example('robot/robot.grid'))}oracle brute.cpp\n`,
      'brute.cpp': read(example('robot/brute.cpp')),
    });
    expect(await run(join(home, 'robot.grid'), undefined, 'robot/right.py', ...FEW)).toMatchObject({ code: 0 });
  });
});
