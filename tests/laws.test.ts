import { describe, expect, test } from 'vitest';
import { decode, prove, readGrid } from '../index.ts';
import { problems } from '../properties/problems.ts';

const marks = (grid) => grid.cells.reduce((sum, cell) => sum + cell, 0);
const lopsided = (right) => (grid) => right(grid) + grid.cells[grid.cols + 1];
const swapLast = (right) => (grid) => right(grid).replace(/0(\)+)$/, '1$1');

/** For each law, a solver or internals broken for the purpose. */
const BROKEN = {
  chessboard: {
    'matches-oracle': { solver: lopsided },
    'costs-sum-to-64': {
      internals: ({ windowCosts }) => ({
        windowCosts: (grid) => windowCosts(grid).map((cost) => Math.min(cost, 64 - cost)),
      }),
    },
    'answer-is-0-to-32': { solver: (right) => (grid) => 64 - right(grid) },
    'swapping-colours-keeps-answer': { solver: lopsided },
    'symmetries-keep-answer': { solver: lopsided },
    'one-flip-moves-at-most-1': { solver: (right) => (grid) => 2 * right(grid) },
    'added-line-never-raises': { solver: (right) => (grid) => right(grid) + grid.rows - 8 },
    'repainting-gives-a-chessboard': {
      internals: ({ bestWindow }) => ({ bestWindow: (grid) => ({ ...bestWindow(grid), corner: 'W' }) }),
    },
    'planted-window-bounds-answer': { solver: (right) => (grid) => right(grid) + 1 },
  },
  cheese: {
    'matches-oracle': { solver: lopsided },
    'removing-cheese-never-slows': { solver: (right) => (grid) => right(grid) + 2 * (marks(grid) % 2) },
    'cells-melt-in-oracle-hour': {
      internals: ({ meltingHours }) => ({
        meltingHours: (grid) => meltingHours(grid).map((hour) => Math.min(hour, 1)),
      }),
    },
    'symmetries-keep-answer': { solver: lopsided },
    'padding-keeps-answer': { solver: lopsided },
    'an-hour-later-takes-one-less': { solver: (right) => (grid) => Math.min(1, right(grid)) },
    'solid-block-follows-formula': { solver: (right) => (grid) => Math.min(2, right(grid)) },
    'side-by-side-takes-the-longer': { solver: () => marks },
    'zero-exactly-without-cheese': { solver: (right) => (grid) => Math.max(0, right(grid) - 1) },
  },
  quadtree: {
    'matches-oracle': { solver: swapLast },
    'decode-encode-round-trip': { solver: swapLast },
    'encode-decode-round-trip': { solver: swapLast },
    'code-is-canonical': {
      solver: (right) => (grid) => (grid.rows > 1 ? right(grid).replace(/^0$/, '(0000)') : right(grid)),
    },
    'doubling-keeps-code': { solver: (right) => (grid) => (grid.rows > 2 ? '0' : right(grid)) },
    'inverting-swaps-digits': { solver: swapLast },
    'quarters-compose': { solver: swapLast },
    'mirroring-permutes-children': { solver: swapLast },
    'transposing-permutes-children': { solver: (right) => (grid) => right(grid).replace('(0100)', '(0001)') },
  },
};

const OPTIONS = { seed: 1, runs: 64, maxSize: 12 };

describe.each(problems)('$name', (problem) => {
  test.each(problem.laws.map((law) => law.name))('%s fails on a subject broken for the purpose', async (name) => {
    const { solver, internals } = BROKEN[problem.name][name];
    const broken = {
      ...problem,
      mistakes: [],
      solver: solver?.(problem.solver) ?? problem.solver,
      internals: internals?.(problem.internals),
    };
    const { laws, findings } = (await prove(broken, { ...OPTIONS, laws: [name] })).problems[0];
    expect(laws.filter((law) => law.status !== 'skipped')).toMatchObject([{ name, status: 'failed' }]);
    expect(findings).toMatchObject([
      { law: name, verdict: name === 'matches-oracle' ? 'wrong-answer' : 'broken-law', confirmed: true },
    ]);
  });

  test("every law about answers holds on the oracle, and the others say that they need a solver's internals", async () => {
    const { laws } = (await prove(problem, { ...OPTIONS, solver: problem.oracle })).problems[0];
    const skipped = problem.laws
      .filter((law) => law.inspect && !law.holds)
      .map(({ name }) => ({ name, status: 'skipped', reason: "needs the solver's internals" }));
    expect(laws.filter((law) => law.status !== 'held' || law.cases < 50)).toMatchObject(skipped);
  });
});

const [, cheese, quadtree] = problems;

test.each(['decode-encode-round-trip', 'encode-decode-round-trip'])(
  "%s blames the solver's own decode",
  async (law) => {
    const internals = { ...quadtree.internals, decode: (code, size) => decode(code, size).with(0, 0, '0') };
    const report = await prove({ ...quadtree, internals }, { ...OPTIONS, laws: [law] });
    expect(report.problems[0].findings).toMatchObject([{ law, verdict: 'broken-law' }]);
  },
);

test('a law over two grids shrinks both, and shows both', async () => {
  const law = 'removing-cheese-never-slows';
  const solver = BROKEN.cheese[law].solver(cheese.solver);
  const [finding] = (await prove(cheese, { seed: 2, solver, laws: [law] })).problems[0].findings;
  const [before, after] = [finding.input, ...finding.related].map((input) => readGrid(cheese, input));
  expect([before.cells.length, marks(before), marks(after), finding.minimality]).toEqual([25, 2, 1, 'local']);
  expect(after.cells.every((cell, index) => cell <= before.cells[index])).toBe(true);
  expect([finding.actual, finding.relatedAnswers[0].actual]).toEqual(['1', '3']);
});

test('an answer that a law cannot parse is a wrong answer', async () => {
  const report = await prove(cheese, { ...OPTIONS, solver: () => 'soon', laws: ['solid-block-follows-formula'] });
  expect(report.problems[0].findings).toMatchObject([
    { law: 'solid-block-follows-formula', verdict: 'wrong-answer', actual: 'soon' },
  ]);
});

test('no grid of any law is above --max-size', async () => {
  let longest = 0;
  const solver = (grid) => {
    longest = Math.max(longest, grid.rows, grid.cols);
    return cheese.solver(grid);
  };
  await prove({ ...cheese }, { ...OPTIONS, maxSize: 10, solver });
  expect(longest).toBe(10);
});
