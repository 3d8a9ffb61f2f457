import { describe, expect, test } from 'vitest';
import { cheese, decode, prove, quadtree, readGrid } from '../../index.ts';
import { problems } from '../../properties/problems.ts';
import { OPTIONS } from '../support/laws.ts';

const marks = (grid) => grid.cells.reduce((sum, cell) => sum + cell, 0);

describe.each(problems)('$name', (problem) => {
  test("every law about answers holds on the oracle, and the others say that they need a solver's internals", async () => {
    const { laws } = (await prove(problem, { ...OPTIONS, solver: problem.oracle })).problems[0];
    const skipped = problem.laws
      .filter((law) => law.inspect && !law.holds)
      .map(({ name }) => ({ name, status: 'skipped', reason: "needs the solver's internals" }));
    expect(laws.filter((law) => law.status !== 'held' || law.cases < 50)).toMatchObject(skipped);
  });
});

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
  const solver = (grid) => cheese.solver(grid) + 2 * (marks(grid) % 2);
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
