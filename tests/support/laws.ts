import { expect, test } from 'vitest';
import { prove } from '../../index.ts';
import { ROOT, read } from './run.ts';

export const OPTIONS = { seed: 1, runs: 64, maxSize: 12 };
export const lopsided = (right) => (grid) => right(grid) + grid.cells[grid.cols + 1];

/** Each law must fail on the solver or the internals that `brokenFor` breaks for it, and be in the manual. */
export function testLaws(problem, brokenFor) {
  test.each(problem.laws.map((law) => law.name))('%s fails on a subject broken for the purpose', async (name) => {
    const { solver, internals } = brokenFor[name];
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

  test('the manual names every law', () => {
    const manual = read(ROOT, 'docs/problems.md');
    expect(problem.laws.filter(({ name }) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
}
