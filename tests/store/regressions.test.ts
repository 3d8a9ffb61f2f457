import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cheese, prove, quadtree, writeGrid } from '../../index.ts';
import { ones, onesModule } from '../support/ones.ts';
import { folder, gridproof, read } from '../support/run.ts';

const FEW = { seed: 1, runs: 2 };
const capped = (grid) => Math.min(2, ones.oracle(grid));
const cheeseBoard = (row) => `5 5\n0 0 0 0 0\n0 0 0 0 0\n0 ${row} 0\n0 0 0 0 0\n0 0 0 0 0\n`;

/** Format version 1, as users have it on disk. */
const VERSION_1 = {
  'cheese/a.in': cheeseBoard('1 1 1'),
  'cheese/a.ans': '1\n',
  'cheese/a.json': JSON.stringify({ version: 1, law: 'removing-cheese-never-slows', related: [cheeseBoard('1 0 1')] }),
};

test('a counterexample is stored once, as plain files, and is replayed first whatever the seed', async () => {
  const regressions = folder();
  const { stored } = (await prove(ones, { ...FEW, solver: capped, regressions })).problems[0].findings[0];
  expect([read(stored), read(stored.replace(/in$/, 'ans'))]).toEqual(['1 3\n1 1 1\n', '3\n']);
  const { ino, mtimeMs } = statSync(stored);
  const seen = [];
  await prove(ones, {
    seed: 2,
    regressions,
    maxSize: 1,
    solver: (grid) => seen.push(writeGrid(ones, grid)) && capped(grid),
  });
  expect(seen[0]).toBe('1 3\n1 1 1\n');
  expect([readdirSync(join(regressions, 'ones')).length, statSync(stored)]).toMatchObject([2, { ino, mtimeMs }]);
});

test('runs at once store one whole case, and --no-store stores none', async () => {
  const cwd = folder({ 'p.ts': onesModule('solver: (grid) => Math.min(2, count(grid))') });
  const runs = await Promise.all(
    ['a', 'a', 'b --no-store'].map((flags, seed) =>
      gridproof(`prove p.ts --jobs 1 --seed ${seed} --regressions ${flags}`, { cwd }),
    ),
  );
  expect(runs.map((run) => run.code)).toEqual([1, 1, 1]);
  expect(readdirSync(join(cwd, 'a/ones')).map((name) => name.replace(/-\w{12}/, ''))).toEqual(['1x3.ans', '1x3.in']);
  expect(readdirSync(cwd)).not.toContain('b');
});

test("a stored law's case is replayed under that law", async () => {
  const solver = (grid) => cheese.solver(grid) + Number(writeGrid(cheese, grid) === cheeseBoard('1 0 1'));
  const options = { ...FEW, solver, laws: ['removing-cheese-never-slows'] };
  expect((await prove(cheese, options)).ok).toBe(true);
  expect((await prove(cheese, { ...options, regressions: folder(VERSION_1) })).ok).toBe(false);
});

test("another law's finding is stored with its related grids and what was drawn, and opens again", async () => {
  const regressions = folder();
  const options = { seed: 1, runs: 40, regressions, laws: ['encode-decode-round-trip'] };
  const [finding] = (await prove(quadtree, { ...options, solver: () => '0' })).problems[0].findings;
  expect(JSON.parse(read(finding.stored.replace(/in$/, 'json')))).toEqual({
    version: 1,
    law: options.laws[0],
    related: ['1\n1\n'],
    given: { code: '1' },
  });
  expect((await prove(quadtree, { ...options, solver: quadtree.solver })).ok).toBe(true);
});

test('an unknown law is a note', async () => {
  const regressions = folder({ ...VERSION_1, 'cheese/a.json': '{"version":1,"law":"gone","related":[]}' });
  const report = await prove(cheese, { ...FEW, maxSize: 5, solver: cheese.solver, regressions });
  expect([report.ok, report.problems[0].notes]).toEqual([true, [expect.stringContaining('unknown law gone')]]);
});

test.each([
  ['a.in', '5 5\n0 0\n', 'a.in, line 2, column 4: the row is too short'],
  ['a.ans', '7\n', `a.ans holds "7", but the oracle's answer`],
  ['a.json', '{"version":1,', 'a.json is damaged'],
  ['a.json', 'null', 'a.json is damaged'],
  ['a.json', '{"version":2}', 'needs a newer gridproof'],
  ['a.json', '{"version":1,"law":"x","related":["?"]}', 'a.json, related grid 1'],
  [
    'a.json',
    JSON.stringify({ version: 1, law: 'padding-keeps-answer', related: [cheeseBoard('0 0 0')] }),
    'the oracle itself breaks',
  ],
  ['b.in', cheeseBoard('1 0 0'), 'b.in has no answer'],
])('a damaged %s is named, and left as it is (%#)', async (name, content, message) => {
  const regressions = folder({ ...VERSION_1, [`cheese/${name}`]: content });
  await expect(prove(cheese, { ...FEW, solver: cheese.solver, regressions })).rejects.toThrow(message);
  expect(read(regressions, 'cheese', name)).toBe(content);
});

test('a folder that cannot be written costs a note, not the finding', async () => {
  const regressions = join(folder({ file: '' }), 'file', 'below');
  const { findings, notes } = (await prove(ones, { ...FEW, solver: capped, regressions })).problems[0];
  expect([findings.length, notes]).toEqual([1, [expect.stringContaining('was not stored')]]);
});

test.each(['x', 'ones/x', 'data/secret/group/x'])(
  '--cases reads %s.in as Windows saves it, above --max-size too',
  async (name) => {
    const cases = folder({
      [`${name}.in`]: '\ufeff1 3\r\n1 1 1\r\n',
      [`${name}.out`]: Buffer.from('\ufeff3 \r\n', 'utf16le'),
    });
    const options = { ...FEW, solver: capped, maxSize: 1 };
    expect([(await prove(ones, options)).ok, (await prove(ones, { ...options, cases })).ok]).toEqual([true, false]);
  },
);
