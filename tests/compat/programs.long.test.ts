// The commands, flags and report fields that the released manual shows for descriptions, functions and folders.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test, vi } from 'vitest';
import { folder, gridproof, gridproofJson, ROOT, read, testWith } from '../support/run.ts';

vi.setConfig({ maxConcurrency: 2 });

// The released schema names each field and its type, and allows more.
const isReport = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(read(ROOT, 'tests/compat/version-2/report.schema.json')),
);

const program = (end) =>
  `const [n, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\nconst k = cells.filter(Boolean).length;\n${end}\n`;
const ROW = 'N\ngrid 1 x N of 0 1\n1 <= N <= 4\n';

const project = (files = {}) =>
  folder({
    'row.grid': ROW,
    'brute.cjs': program('console.log(k);'),
    'right.cjs': program('console.log(n - cells.filter((cell) => !cell).length);'),
    'wrong.cjs': program('console.log(Math.min(k, 2));'),
    ...files,
  });

async function prove(code, line, cwd = project()) {
  const result = await gridproofJson(`prove ${line} --seed 1 --runs 60 --jobs 1`, { cwd });
  expect(result.code, result.err).toBe(code);
  expect(isReport(result.report) ? [] : isReport.errors).toEqual([]);
  return result;
}

test.concurrent('a description with --oracle: the finding, its files, and replay', async () => {
  const { cwd, finding, problem } = await prove(1, 'row.grid --oracle brute.cjs --solver wrong.cjs');
  expect(problem).toMatchObject({
    name: 'row',
    subject: 'wrong.cjs',
    regressions: 0,
    planFingerprint: expect.any(String),
  });
  expect(finding).toMatchObject({ input: '3\n1 1 1\n', expected: '3', actual: '2', minimality: 'smallest' });
  expect(finding).toMatchObject({
    size: expect.any(String),
    rank: expect.any(Array),
    replay: expect.stringContaining('replay'),
  });
  expect([finding.files.input, finding.files.expected].map((file) => read(cwd, file))).toEqual([finding.input, '3\n']);
  expect(await gridproof('replay', { cwd })).toMatchObject({ code: 1 });
  const line = `replay row.grid ${finding.stored} --oracle brute.cjs --solver right.cjs --timeout 20s --strict`;
  expect(await gridproof(line, { cwd })).toMatchObject({ code: 0 });
});

test.concurrent("a description's oracle and limits, which --time-limit and --memory-limit replace", async () => {
  const cwd = project({ 'in/row.grid': `${ROW}oracle ../brute.cjs\ntime limit 20 s\nmemory limit 512 MB\n` });
  const own = (await prove(0, 'in/row.grid --solver right.cjs', cwd)).problem;
  expect(own.laws[0].proved).toMatchObject({ cases: 30 });
  const other = (await prove(0, 'in/row.grid --solver right.cjs --time-limit 40s --memory-limit 1024MB', cwd)).problem;
  for (const limit of ['time', 'memory'])
    expect(other.worstCase[limit].allowed).toBeGreaterThan(own.worstCase[limit].allowed);
});

test.concurrent('--checker accepts another answer, and --validator keeps inputs out', async () => {
  const cwd = project({
    'signed.cjs': program("console.log(k === 4 ? '+4' : k);"),
    'checker.cjs': `const [, output, answer] = process.argv.slice(2).map((path) => require('fs').readFileSync(path, 'utf8').trim());
process.exit(output.replace('+', '') === answer ? 42 : 1);`,
    'validator.cjs': program('process.exit(k <= 2 ? 42 : 1);'),
  });
  await prove(0, 'row.grid --oracle brute.cjs --solver signed.cjs --checker checker.cjs', cwd);
  await prove(0, 'row.grid --oracle brute.cjs --solver wrong.cjs --validator validator.cjs', cwd);
});

test.concurrent('--generator adds inputs', async () => {
  const cwd = project({
    'one.grid': 'N\n1 <= N <= 10^9\n',
    'rare.cjs': program('console.log(Number(n % 1000003 === 777777));'),
    'gen.cjs': 'console.log(777777 + 1000003 * (process.argv[2] % 9));',
  });
  const { finding } = await prove(1, 'one.grid --oracle brute.cjs --solver rare.cjs --generator gen.cjs', cwd);
  expect(finding.input % 1000003).toBe(777777);
});

test.concurrent('--cases reads each naming of samples, and a disputed answer is exit code 2', async () => {
  for (const [input, answer] of [
    ['1.in', '1.out'],
    ['input1.txt', 'output1.txt'],
    ['in/1.txt', 'out/1.txt'],
  ]) {
    const cwd = project({ [`samples/${input}`]: '2\r\n1 1', [`samples/${answer}`]: '7\n' });
    const { report } = await prove(2, 'row.grid --oracle brute.cjs --solver right.cjs --cases samples', cwd);
    expect(report.error).toContain('samples/');
  }
});

testWith('python3').concurrent(
  'a call line: a function, a class, another name, and values that are not spelling',
  async () => {
    const cwd = folder({
      'f.grid': 'call widths(grid as strings, k)\ngrid m x n of ".#"\nk\n1 <= m, n <= 2\n0 <= k <= 1\n',
      'brute.js': 'function widths(grid, k) { return grid.map((row) => row.lastIndexOf("#") + k); }',
      'main.py': `class Solution:
    def widths(self, grid: List[str], k: int):
        print("no part of the answer")
        return tuple(float(row.rfind("#") + k) for row in grid)

    def texts(self, grid: List[str], k: int):
        return [str(row.rfind("#") + k) for row in grid]
`,
    });
    await prove(0, 'f.grid --oracle brute.js --solver main.py', cwd);
    const { finding } = await prove(1, 'f.grid --oracle brute.js --solver main.py#texts', cwd);
    expect(finding).toMatchObject({ input: '["."]\n0\n', expected: '[-1]', actual: '["-1"]' });
  },
);

test.concurrent('a call in place, whose oracle is a program that reads and prints JSON', async () => {
  const cwd = folder({
    'f.grid': 'call flip(matrix) in place\nmatrix: grid n x n of 0 1\n1 <= n <= 2\n',
    'brute.cjs': "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8')).reverse()));",
    'main.js': 'var flip = function (matrix) { matrix.reverse(); };',
  });
  await prove(0, 'f.grid --oracle brute.cjs --solver main.js', cwd);
});

test.concurrent("a module's exported functions get the record", async () => {
  const cwd = project({
    'solve.ts': `export default async ({ grid }: any) => grid.toArrays()[0].filter(Boolean).length;
export const faster = ({ N }: { N: number }) => N;`,
  });
  await prove(0, 'row.grid --oracle brute.cjs --solver solve.ts', cwd);
  expect((await prove(1, 'row.grid --oracle brute.cjs --solver solve.ts#faster', cwd)).finding.input).toBe('1\n0\n');
});

test.concurrent('a folder lists what it skipped and could not check, and --changed keeps what differs', async () => {
  const cwd = folder({
    'week/row.grid': ROW,
    'week/brute.cjs': program('console.log(k);'),
    'week/alice.cjs': program('console.log(k + 1);'),
  });
  for (const line of ['init -q', 'add .', '-c user.name=A -c user.email=a@example.org commit -qm first'])
    execFileSync('git', line.split(' '), { cwd });
  const { report } = await prove(0, '--solver . --changed HEAD', cwd);
  expect(report).toMatchObject({ ok: true, problems: [], unchangedSince: expect.any(String) });
  writeFileSync(join(cwd, 'week/bob.cjs'), program('console.log(k;'));
  expect((await prove(2, '--solver .', cwd)).report).toMatchObject({
    problems: [{ name: 'row', file: 'week/alice.cjs', findings: [{ verdict: 'wrong-answer' }] }],
    unchecked: [{ cause: expect.any(String), error: expect.any(String) }],
    skipped: expect.arrayContaining([{ file: 'week/brute.cjs', reason: expect.any(String) }]),
  });
});

test.concurrent('list prints a description of the catalogue, init drafts one, and solve takes an oracle', async () => {
  const cwd = project({ '1.in': '2 3\n.#.\n##.\n', 'row.in': '3\n1 0 1\n', 'tomato.in': '2 2\n1 0\n0 0\n' });
  const [list, init] = await Promise.all(['list 7576', 'init 1.in'].map((line) => gridproof(line, { cwd })));
  expect(init).toMatchObject({ code: 0, out: expect.stringMatching(/grid \w+ x \w+ of "[.#]{2}"[^?]*\?/) });
  writeFileSync(join(cwd, 'mine.grid'), list.out);
  for (const line of ['row.grid row.in', 'mine.grid tomato.in', '7576 tomato.in'])
    expect(await gridproof(`solve ${line} --oracle brute.cjs`, { cwd })).toMatchObject({ code: 0, out: '2\n' });
});

test.concurrent('export --solver writes a package that catches a wrong solution', async () => {
  const cwd = project();
  const line = 'export row.grid --format icpc --oracle brute.cjs --solver wrong.cjs --runs 60 --out set';
  expect(await gridproof(line, { cwd })).toMatchObject({ code: 0 });
  const files = readdirSync(join(cwd, 'set'), { recursive: true });
  expect(files).toContain('problem.yaml');
  expect(files.filter((name) => name.endsWith('.in')).map((name) => read(cwd, 'set', name))).toContain('3\n1 1 1\n');
});
