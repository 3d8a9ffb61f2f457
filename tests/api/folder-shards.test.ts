/** Shards that take whole files of a folder, and their merge. */
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { merge } from '../../api/merge.ts';
import { runProof } from '../../api/run-proof.ts';
import { reproduction } from '../../cli/command-line.ts';
import type { Report } from '../../model/report.ts';
import { conclusionOf } from '../../reports/phrases.ts';
import { inJavaScript, ones } from '../support/ones.ts';
import { writeFiles } from '../support/repository.ts';
import { folder } from '../support/run.ts';

const FILES = {
  'a.js': inJavaScript("console.log(k + require('./utils.js'));"),
  'b.js': `${inJavaScript()}let let;`,
  'c.js': inJavaScript('console.log(k + 1);'),
  'utils.js': 'module.exports = 0;',
};

/** The folder has a fixed name, since a random one could hold a problem's number. */
function homework(files: Record<string, string> = FILES): string {
  const home = join(folder(), 'homework');
  writeFiles(home, files);
  return home;
}

const run = (solver: string, options: object): Promise<Report> =>
  runProof([ones], { solver, seed: 1, runs: 1, maxSize: 2, jobs: 2, laws: ['matches-oracle'], ...options });
const merged = (...reports: object[]): Report =>
  merge(reports.map((report) => folder({ 'report.json': JSON.stringify(report) })));
/** A program's measured use and its counts of executions differ from run to run. */
const withoutMeasures = (report: Report): object =>
  JSON.parse(JSON.stringify(report, (key, value) => (/worstCase|executions/i.test(key) ? undefined : value)));

let home: string;
let first: Report;
let second: Report;

beforeAll(async () => {
  home = homework();
  [first, second] = await Promise.all([1, 2].map((index) => run(home, { shard: { index, count: 2 } })));
});

test('each shard takes whole files, and their merge is the unsharded report', async () => {
  expect(first.problems.map(({ file }) => file)).toEqual([join(home, 'a.js'), join(home, 'c.js')]);
  expect([second.problems, second.unchecked]).toMatchObject([[], [{ file: join(home, 'b.js') }]]);
  expect(withoutMeasures(merged(second, first))).toEqual(withoutMeasures(await run(home, {})));
});

test('shards that do not cover every file exactly once are refused', () => {
  const [a, c] = first.problems;
  expect(() => merged(first)).toThrow('missing: shard 2/2');
  expect(() => merged(first, first, second)).toThrow('shard 1/2 is repeated');
  expect(() => merged({ ...first, problems: [a] }, second)).toThrow(/has no result for .*c\.js/);
  expect(() => merged({ ...first, problems: [a, a, c] }, second)).toThrow(/a result too many, for .*a\.js/);
  expect(() => merged(first, { ...second, problems: [c] })).toThrow(/a result too many, for .*c\.js/);
  expect(() => merged(first, { ...second, folder: undefined })).toThrow('another unit of work');
});

test('a file of which too little was checked keeps the merge from passing', () => {
  const [a, c] = first.problems;
  const tooFewCases = { compared: 3, needed: 50, obstacles: ['time'] };
  const { ok, error } = merged({ ...first, problems: [{ ...a, tooFewCases }, c] }, second);
  expect([ok, error]).toEqual([false, expect.stringMatching(/^too little was checked of .*a\.js/)]);
});

// These shards get no file, so nothing has to run.
test.each([
  ['a new file', { 'd.js': inJavaScript() }, {}, /saw .*d\.js, and .* did not/],
  ['an edited file', { 'c.js': inJavaScript() }, {}, /another version of .*c\.js/],
  ['an edited import', { 'utils.js': 'module.exports = 1;' }, {}, /another version of .*a\.js/],
  ['another time', {}, { time: 2000 }, /another --time than/],
  ['another limit', {}, { timeLimit: 2000 }, /another --time-limit than/],
])('a shard that saw %s is refused', async (_, changes, options, message) => {
  const solver = homework();
  const before = await run(solver, { shard: { index: 8, count: 9 } });
  writeFiles(solver, changes);
  const after = await run(solver, { shard: { index: 9, count: 9 }, ...options });
  expect(() => merged(before, after)).toThrow(message);
});

test('a shard without a file passes and says so, but is no pass of the folder', async () => {
  const empty = await run(home, { shard: { index: 4, count: 4 }, time: 1000 });
  expect([empty.ok, conclusionOf(empty)]).toEqual([true, expect.stringContaining('this shard got no file')]);
  expect(() => merged(empty)).toThrow('missing: shard 1/4, 2/4, 3/4');
});

test('a finding in a folder is reproduced without --shard, and one in a share of the cases with it', () => {
  const spec = { reference: 'cheese', file: join(home, 'c.js') };
  const shard = { index: 1, count: 2 };
  expect(reproduction(spec, 1, { solver: [home], shard })).not.toContain('--shard');
  expect(reproduction(spec, 1, { solver: [spec.file], shard })).toContain('--shard 1/2');
});
