import { describe, expect, test } from 'vitest';
import { isWrongOn, leastArea } from '../../bench/least-areas.ts';
import { cheese, chessboard, defineProblem, prove, quadtree, readGrid, writeGrid } from '../../dist/index.js';
import { forEngine } from '../../dist/properties/define/for-engine.js';
import { startRun } from '../../dist/prover/context.js';
import { shrinkInput } from '../../dist/prover/run.js';
import { functionSubject } from '../../dist/runners/function.js';

import { keyOf, sampleGrid } from '../support/grids.ts';
import { ONES } from '../support/ones.ts';

const ones = defineProblem(ONES);

/** On a copy of the problem, which has no stored cases. */
async function findingsOf(problem, solver, options = {}) {
  return (await prove({ ...problem }, { solver, seed: 1, laws: ['matches-oracle'], ...options })).problems[0].findings;
}

/** Shrinks a grid by the passes alone: the smaller grids are neither enumerated nor sampled. */
async function shrinkByPasses(defined, start, fails) {
  const { kind: whole, ...parts } = forEngine(defined);
  const kind = { ...whole, smallerThan: undefined, sampleBelow: undefined, flips: undefined, limitedTo: () => kind };
  const problem = { ...parts, kind, mistakes: [], doubtful: undefined };
  const subject = functionSubject(
    'solver',
    parts.adapt((grid) => (fails(grid) ? 'wrong' : 'right')),
  );
  const target = { problem, subject, oracle: async (grids) => grids.map(() => ({ output: 'right' })), clock: () => 0 };
  return (
    await shrinkInput(
      startRun(target, { seed: 1, laws: ['matches-oracle'] }),
      kind.read(writeGrid(defined, start), 'start'),
    )
  ).findings[0];
}

const areaOf = ({ picture }) => picture.rows * picture.cols;
const marks = (grid) => grid.cells.reduce((sum, cell) => sum + cell, 0);

/** These need thousands of cells, and seconds to shrink. The benchmark does that; here they are only found. */
const SLOW_TO_SHRINK = ['queue-too-short', 'stops-after-50-hours', 'code-buffer-too-short'];

describe.each([chessboard, cheese, quadtree])('$name', (problem) => {
  const least = new Map(problem.mistakes.map((mistake) => [mistake, leastArea(problem, mistake)]));
  const isSlow = ({ name }) => SLOW_TO_SHRINK.includes(name);

  test.each(problem.mistakes.filter(isSlow))('$name is found', async ({ solve }) => {
    const controller = new AbortController();
    const solver = (grid) => {
      if (isWrongOn(problem, solve, grid)) controller.abort();
      return solve(grid);
    };
    expect(await findingsOf(problem, solver, { signal: controller.signal })).toMatchObject([
      { verdict: 'wrong-answer' },
    ]);
  });

  test('has at least 10 known mistakes', () => expect(problem.mistakes.length).toBeGreaterThanOrEqual(10));

  test.each(problem.mistakes.filter((mistake) => !isSlow(mistake)))(
    '$name is found, shrunk and recognized',
    async (mistake) => {
      const [finding] = await findingsOf(problem, mistake.solve, { runs: 400, strict: true });
      expect(isWrongOn(problem, mistake.solve, readGrid(problem, finding.input))).toBe(true);
      expect(finding.resembles).toBe(mistake.name);
      expect(areaOf(finding)).toBe(least.get(mistake));
    },
  );

  // Corner cases would hand the shrinker a small start, so here it starts from generated grids of some size.
  test.each(problem.mistakes.filter((mistake) => least.get(mistake) <= 81))(
    'the passes alone take $name to its least area',
    async (mistake) => {
      const fails = (grid) =>
        isWrongOn(problem, mistake.solve, grid) &&
        (mistake.name === 'one-hour-always-passes' || !problem.doubtful?.(grid));
      const areas = [];
      for (let seed = 0; areas.length < 3 && seed < 3000; seed++) {
        const start = sampleGrid(problem, seed < 300 ? 'small' : 'tiny', seed);
        if (fails(start)) areas.push(areaOf(await shrinkByPasses(problem, start, fails)));
      }
      expect(areas).toEqual(Array(3).fill(least.get(mistake)));
    },
  );
});

describe('faults that nobody listed', () => {
  const offBy = (problem, when) => (grid) => `${problem.solver(grid)}${when(grid) ? '0' : ''}`;
  test.each([
    ['exactly 37 rows', cheese, (grid) => grid.rows === 37, 37 * 5, 1],
    ['cheese in column 72', cheese, (grid) => grid.toArrays().some((row) => row[71] === '1'), 5 * 73, 1],
    ['an answer of 3', cheese, (grid) => cheese.solver(grid) === 3, 25, 9],
    ['more than 1,000 cells', chessboard, (grid) => grid.cells.length > 1000, 21 * 48, 0],
    ['an answer of 17', chessboard, (grid) => chessboard.solver(grid) === 17, 64, 17],
    ['a tree of depth 5', quadtree, (grid) => /\){5}/.test(quadtree.solver(grid)), 32 * 32, 1],
  ])('%s', async (_, problem, when, area, fewest) => {
    const [finding] = await findingsOf(problem, offBy(problem, when), { runs: 400 });
    expect([areaOf(finding), finding.resembles]).toEqual([area, null]);
    expect(finding.marks).toBeLessThanOrEqual(fewest);
  });
});

test('`smallest` is claimed only when every smaller grid was run', async () => {
  const ran = new Set();
  const wrongFrom = (cells) => (grid) => {
    if (grid.cells.length < 30 && marks(grid) > 0) ran.add(keyOf(grid));
    return cheese.solver(grid) + Number(grid.cells.length >= cells && marks(grid) > 0);
  };
  expect(await findingsOf(cheese, wrongFrom(30))).toMatchObject([
    { minimality: 'smallest', marks: 1, picture: { rows: 5, cols: 6 } },
  ]);
  expect(ran.size).toBe(511);
  expect(await findingsOf(cheese, wrongFrom(49))).toMatchObject([
    { minimality: 'local', picture: { rows: 7, cols: 7 } },
  ]);
  // 5×7 is smaller than 6×6, and was not run.
  expect(await findingsOf(cheese, wrongFrom(35), { maxSize: 6 })).toMatchObject([
    { minimality: 'local', picture: { rows: 6, cols: 6 } },
  ]);
});

test('enumeration finds a smaller grid that no move reaches', async () => {
  const solver = (grid) =>
    marks(grid) +
    Number(grid.rows === 3 && grid.cols === 3 ? grid.cells.join('') === '110011010' : grid.cells.length >= 12);
  expect(await findingsOf(ones, solver)).toMatchObject([
    { input: '3 3\n1 1 0\n0 1 1\n0 1 0\n', minimality: 'smallest' },
  ]);
});

test('no candidate is run twice', async () => {
  const tried = [];
  const fails = (grid) => tried.push(keyOf(grid)) && cheese.solver(grid) >= 4;
  const start = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    .map((seed) => sampleGrid(cheese, 'medium', seed))
    .find((grid) => cheese.solver(grid) >= 4);
  const { shrinkExecutions } = await shrinkByPasses(cheese, start, fails);
  // The runs that confirm the result come after those of the shrinker.
  tried.length = 1 + shrinkExecutions;
  expect(tried.length).toBeGreaterThan(30);
  expect(new Set(tried).size).toBe(tried.length);
});

const crashesWhenSmall = (grid) => {
  if (grid.cells.length === 2) throw new Error('two cells');
  return marks(grid) + Number(grid.cells.length > 2);
};

test('shrinking keeps the verdict, and --keep-going finds the other', async () => {
  const kinds = async (options) =>
    (await findingsOf(ones, crashesWhenSmall, options)).map((finding) => [finding.verdict, areaOf(finding)]);
  expect(await kinds()).toEqual([['wrong-answer', 3]]);
  expect(await kinds({ keepGoing: true })).toEqual([
    ['wrong-answer', 3],
    ['crash', 2],
  ]);
});

test('shrinking never goes from an ordinary grid to a doubtful one', async () => {
  expect(await findingsOf(cheese, () => 9)).toMatchObject([{ severity: 'error', doubtful: false, marks: 1 }]);
});

test('a failure on doubtful grids alone is a warning, and is no part of the proof', async () => {
  const options = { solver: (grid) => Math.max(1, cheese.solver(grid)), seed: 1, runs: 20, maxSize: 6 };
  const report = await prove(cheese, options);
  expect(report).toMatchObject({
    ok: true,
    problems: [{ findings: [{ severity: 'warning', verdict: 'wrong-answer', marks: 0 }] }],
  });
  expect(report.problems[0].laws[0].proved).toEqual({
    domain: 'every board of at most 25 cells, doubtful ones aside',
    cases: 511,
  });
  expect((await prove(cheese, { ...options, strict: true })).ok).toBe(false);
  const { solver, ...others } = options;
  expect((await prove({ ...cheese, solver }, others)).ok).toBe(false);
});

test('a failure that does not repeat is flaky', async () => {
  let calls = 0;
  const findings = await findingsOf(ones, (grid) => marks(grid) + Number(++calls === 7));
  expect(findings).toMatchObject([{ verdict: 'flaky', severity: 'error', confirmed: false }]);
  expect(Number(findings[0].actual)).toBe(marks(readGrid(ones, findings[0].input)) + 1);
});

test('the run ends at its first error, with the other broken laws beneath it', async () => {
  const { laws, findings } = (await prove(chessboard, { solver: chessboard.mistakes[0].solve, seed: 1 })).problems[0];
  expect(findings).toMatchObject([
    { law: 'matches-oracle', alsoBroken: expect.arrayContaining(['answer-is-0-to-32']), cellsThatMatter: [0] },
  ]);
  expect(laws.find((law) => law.name === 'answer-is-0-to-32').status).toBe('failed');
  expect(laws.find((law) => law.name === 'swapping-colours-keeps-answer')).toMatchObject({
    status: 'skipped',
    reason: 'the run ended at its first error',
  });
  expect(laws[0].proved).toBeNull();
});

test('a subject that shares only some answers with a known mistake gets no hint', async () => {
  const { solve } = cheese.mistakes[0];
  expect(await findingsOf(cheese, (grid) => (grid.rows <= 6 ? solve : cheese.solver)(grid))).toMatchObject([
    { resembles: null, advice: null },
  ]);
});

test('an interrupted shrink keeps its best grid so far', async () => {
  const controller = new AbortController();
  let failures = 0;
  const solver = (grid) => {
    const isWrong = grid.cells.length > 12;
    if (isWrong && grid.cells.length < 36 && ++failures === 1) controller.abort();
    return marks(grid) + Number(isWrong);
  };
  const report = await prove(defineProblem(ONES), { solver, seed: 1, signal: controller.signal });
  expect(report).toMatchObject({
    ok: false,
    interrupted: true,
    problems: [{ findings: [{ minimality: 'cut-short', confirmed: false }] }],
  });
  expect(areaOf(report.problems[0].findings[0])).toBeLessThan(36);
});
