import { join } from 'node:path';
import { expect } from 'vitest';
import { folder, gridproofJson, ROOT, testWith } from '../support/run.ts';

const fault = (name) => join(ROOT, 'tests/faults', name);

testWith('g++')('a search that marks cells when it takes them out is an error, with advice', async () => {
  const { code, finding } = await gridproofJson(
    `prove cheese --solver ${fault('solutions/mark-on-pop-2638.cpp')} --seed 1 --runs 64 --no-sanitize --memory-limit 16MB --time-limit 100ms --timeout 2s`,
  );
  expect(code).toBe(1);
  expect(finding.advice).toContain('when it is pushed');
  expect(finding.picture.rows * finding.picture.cols).toBeLessThan(1000);
});

testWith('python3')('a program that meets the recursion limit stays warm, and is told of the limit', async () => {
  const { problem, finding } = await gridproofJson(
    `prove cheese --solver ${fault('solutions/recursion-limit-2638.py')} --seed 1 --runs 64`,
  );
  expect(finding).toMatchObject({ verdict: 'crash', advice: expect.stringContaining('sys.setrecursionlimit') });
  expect(problem.notes.join()).not.toContain('fresh processes');
});

testWith('gcc').each([
  ['a program', `cheese --solver ${fault('endless-loop/loop.c')}`, '5×5 grid'],
  ["a problem's own solver", fault('endless-loop/hang.mjs'), '2×1 grid'],
])('the endless loop of %s is shrunk, and gets the full time-out', async (_, args, size) => {
  const { finding } = await gridproofJson(`prove ${args} --seed 1 --timeout 2s`, { cwd: folder() });
  expect(finding).toMatchObject({ verdict: 'timeout', size, confirmed: true, detail: 'It did not end within 2 s.' });
});
