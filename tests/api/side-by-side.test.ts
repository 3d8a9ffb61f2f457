/** Several programs in one run. */
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { runProof } from '../../api/run-proof.ts';
import { inLanes, shareJobs } from '../../api/side-by-side.ts';
import { subjectRows } from '../../reports/subject-table.ts';
import { inJavaScript, ones } from '../support/ones.ts';
import { folder } from '../support/run.ts';

const FEW = { seed: 1, runs: 1, maxSize: 2, laws: ['matches-oracle'] };

function programs(files: Record<string, string>): string[] {
  const home = folder(files);
  return Object.keys(files).map((name) => join(home, name));
}

test('every job is given out, and each lane has at least one', () => {
  expect([shareJobs(8, 1), shareJobs(8, 3), shareJobs(2, 2)]).toEqual([[8], [3, 3, 2], [1, 1]]);
});

test('a fault in one lane ends the others before it is thrown', async () => {
  const ended: string[] = [];
  const lanes = inLanes(['waits', 'throws', 'never begins'], [1, 1], undefined, async (item, { signal }) => {
    if (item === 'throws') throw new Error('a fault');
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
    ended.push(item);
  });
  await expect(lanes).rejects.toThrow('a fault');
  expect(ended).toEqual(['waits']);
});

test("the report keeps the files' order, and a file that cannot be checked stops no other", async () => {
  const solver = programs({ 'a.js': inJavaScript(), 'b.js': 'let let;', 'c.js': inJavaScript('console.log(k + 1);') });
  const counts: string[] = [];
  const report = await runProof([ones], {
    ...FEW,
    solver: [...solver, ones.oracle],
    jobs: 2,
    onFilesDone: (done, total) => counts.push(`${done} of ${total}`),
  });
  expect(report.problems.map(({ subject, findings }) => [basename(subject), findings.length])).toEqual([
    ['a.js', 0],
    ['c.js', 1],
    ['oracle', 0],
  ]);
  expect(report.unchecked).toMatchObject([{ subject: solver[1], cause: 'compile-error' }]);
  expect(counts).toEqual(['1 of 4', '2 of 4', '3 of 4', '4 of 4']);
});

test('an interruption passes no file that was under way, and names those that were not reached', async () => {
  const right = inJavaScript();
  const solver = programs({ 'a.js': right, 'b.js': right, 'c.js': right, 'd.js': right });
  const controller = new AbortController();
  let opened = 0;
  const report = await runProof([ones], {
    ...FEW,
    runs: 1_000_000,
    maxSize: 6,
    solver,
    jobs: 2,
    signal: controller.signal,
    // Neither file can end by itself, so the second is opened only if both run at once.
    onDependencies: () => ++opened === 2 && controller.abort(),
  });
  expect(report).toMatchObject({ ok: false, interrupted: true, error: null });
  expect(report.problems.map(({ subject }) => subject)).toEqual(solver.slice(0, 2));
  expect(subjectRows(report).map(({ file, result }) => [file, result])).toEqual(
    solver.map((file) => [file, 'interrupted']),
  );
  expect(report.notes).toEqual(solver.slice(2).map((file) => `${file} was not reached.`));
});
