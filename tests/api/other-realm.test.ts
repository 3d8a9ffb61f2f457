/** Jest runs tests in a context of its own, where what Node itself makes has other classes than what the test makes. */
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assertProved, defineProblem, grids } from '../../index.ts';

const map = grids({ rows: [1, 2], cols: [1, 2], symbols: ['.', '#'] });
const OPTIONS = { seed: 1, runs: 5 };
const answering = (code: string) => defineProblem({ name: 'a', input: { map }, oracle: () => runInNewContext(code) });

test.each([
  ['new Set([1])', 'new Set([2])'],
  ['new Map([[1, 1]])', 'new Map([[1, 2]])'],
])("another context's %s is not its %s", async (right, wrong) => {
  await expect(assertProved(answering(right), () => runInNewContext(wrong), OPTIONS)).rejects.toThrow('wrong answer');
});

test("another context's promise is awaited", async () => {
  const report = await assertProved(answering('7'), () => runInNewContext('Promise.resolve(7)'), OPTIONS);
  expect(report.ok).toBe(true);
});

test("another context's promise from `check` does not count as yes", async () => {
  const check = () => runInNewContext('Promise.resolve(false)');
  const problem = defineProblem({ name: 'a', input: { map }, oracle: () => 1, check });
  await expect(assertProved(problem, () => 2, OPTIONS)).rejects.toThrow('promise');
});

test("another context's plain object can be a field's value", async () => {
  const point = fc.nat(3).map((x) => runInNewContext('({ x })', { x }));
  const problem = defineProblem({ name: 'a', input: { map, point }, oracle: ({ point }) => point.x });
  expect((await assertProved(problem, ({ point }) => point.x, OPTIONS)).ok).toBe(true);
});
