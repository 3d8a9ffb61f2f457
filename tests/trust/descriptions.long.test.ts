/** Generated inputs stay within the stated limits of size, and still come close to them. */
import { expect, test } from 'vitest';
import { defineProblem, prove } from '../../index.ts';
import { folder, read } from '../support/run.ts';

const MEGABYTE = 1024 ** 2;

test.each([
  ['T cases\nN M\ngrid N x M of ".#"\n1 <= T <= 100000\n100 <= N, M <= 1000', 1, 2.5],
  ['T cases\nN M\ngrid N x M of ".#"\nT = 50\n1 <= N, M <= 1000', 1, 2.5],
  [`N\ngrid N x N of . ${'#'.repeat(200)}\n1 <= N <= 400`, 12, 16],
])('the longest input of %j has between %d and %d MB', async (input, least, most) => {
  const home = folder();
  const problem = defineProblem({ name: 'sizes', input, oracle: () => '' });
  const command = `wc -c >> '${home}/sizes'`;
  const report = await prove(problem, { command, seed: 1, runs: 20, jobs: 1 });
  const longest = Math.max(...read(home, 'sizes').trim().split(/\s+/).map(Number)) / MEGABYTE;
  expect(report.ok).toBe(true);
  expect(longest).toBeGreaterThan(least);
  expect(longest).toBeLessThanOrEqual(most);
});
