import { expect, test } from 'vitest';
import { prove } from '../../api/prove.ts';
import { problems } from '../../properties/problems.ts';

// A copy of a problem has no stored cases, and its solver runs in this process, where Stryker's mutants are.
test.each(problems)('the $name solver obeys its laws', async (problem) => {
  const report = await prove({ ...problem, mistakes: [], labels: {} }, { seed: 1, runs: 64 });
  expect(report.problems[0].laws.filter((law) => law.status !== 'held')).toEqual([]);
});
