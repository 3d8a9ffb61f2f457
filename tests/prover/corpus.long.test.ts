import { expect, test } from 'vitest';
import { folder, gridproofJson } from '../support/run.ts';

const PROBLEM = `import { defineProblem } from 'gridproof';
const changes = (grid) => grid.cells.filter((cell, place) => cell !== grid.cells[(place * 7) % grid.cells.length]).length;
export default defineProblem({
  name: 'changes', rows: [1, 12], cols: [1, 12], symbols: ['.', '#'], oracle: changes, solver: changes,
  targets: { changes: (_, answer) => Number(answer) },
});`;

test('the number of jobs changes nothing in the guided search', async () => {
  const cwd = folder({ 'changes.mjs': PROBLEM });
  const [one, two] = await Promise.all(
    [1, 2].map((jobs) => gridproofJson(`prove ./changes.mjs --seed 1 --runs 30 --jobs ${jobs} --out ${jobs}`, { cwd })),
  );
  expect(one.problem.targets.changes).toBeGreaterThan(0);
  expect([two.code, two.report]).toEqual([0, one.report]);
});
