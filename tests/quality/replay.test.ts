import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ONES, runPrinted } from '../support/replay.ts';
import { folder, gridproof, gridproofJson, ROOT, read, testWith } from '../support/run.ts';

const QUICK = '--no-store --seed 1 --runs 3 --jobs 1';
const failingFiles = (out) => readdirSync(out).filter((name) => name.startsWith('failing-'));
const LOGS_AND_SAYS_0 = 'import sys\nprint("saw", input(), file=sys.stderr)\nprint(0)\n';

testWith('python3')('the printed command fails with the output showing, and passes after the fix', async () => {
  const cwd = folder({ ...ONES, "it's.py": LOGS_AND_SAYS_0 });
  const { finding } = await gridproofJson(`prove ones.grid --oracle brute.py --solver it's.py ${QUICK}`, { cwd });
  expect([read(cwd, finding.files.input), read(cwd, finding.files.expected)]).toEqual(['1 1\n1\n', '1\n']);
  expect(finding.log).toBe('saw 1 1');
  expect(await runPrinted(finding.replay, cwd)).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^0\n\n {2}expected: +1\n/),
    err: 'saw 1 1\n',
  });
  expect((await gridproof('replay one.txt', { cwd })).err).toContain('saw 1 2');
  writeFileSync(join(cwd, "it's.py"), ONES['brute.py']);
  expect(await gridproof('replay', { cwd })).toMatchObject({ code: 0, out: '1\n\nPassed: the answer is right.\n' });
});

test('each subject has its own files, and a later run removes only those that are unchanged', async () => {
  const cwd = folder({ '0.js': 'console.log(0)', '1.js': 'console.log(1)' });
  const prove = (solvers) => gridproofJson(`prove quadtree ${solvers} ${QUICK} --out out`, { cwd });
  const { report } = await prove('--solver 0.js --solver 1.js');
  const [zero, one] = report.problems.map(({ findings }) => findings[0].files);
  expect([read(cwd, zero.input), read(cwd, one.input)]).toEqual(['1\n1\n', '1\n0\n']);
  expect((await gridproof('replay --out out --solver 1.js', { cwd })).out).toMatch(/expected: +0/);

  writeFileSync(join(cwd, zero.input), 'edited');
  const { finding } = await prove('--solver 0.js');
  expect([read(cwd, zero.input), read(cwd, finding.files.input)]).toEqual(['edited', '1\n1\n']);
  expect(existsSync(join(cwd, one.input))).toBe(false);
});

test("a merged report names files in its own folder, and its command works without the shards'", async () => {
  const cwd = folder();
  for (const shard of [1, 2])
    await gridproof(
      ['prove', 'quadtree', '--command', 'echo 0', ...`${QUICK} --shard ${shard}/2 --out ${shard}`.split(' ')],
      { cwd },
    );
  const { finding } = await gridproofJson('merge 1 2 --out all', { cwd });
  for (const shard of ['1', '2']) rmSync(join(cwd, shard), { recursive: true });
  expect(failingFiles(join(cwd, 'all'))).toHaveLength(2);
  expect((await runPrinted(finding.replay, cwd)).code).toBe(1);
});

const LAWS_ONLY = `import { defineProblem, law } from 'gridproof';
export default defineProblem({
  name: 'ones',
  input: 'n m\\ngrid n x m of 0..1\\n1 <= n, m <= 3',
  solver: ({ n }) => { console.log('rows', n); return n; },
  laws: [law('turning-keeps-answer', 'Turning the grid keeps the answer.', {
    related: ({ n, m, grid }) => ({ n: m, m: n, grid: grid.toArrays()[0].map((_, col) => grid.toArrays().map((row) => row[col])) }),
    holds: (answer, turned) => answer === turned,
  })],
});`;

test("a problem's own solver is replayed under the law that it broke, with its log", async () => {
  const cwd = folder({ 'ones.mjs': LAWS_ONLY });
  const { finding, err } = await gridproofJson(`prove ones.mjs ${QUICK} --runs 20`, { cwd });
  expect(finding, err).toMatchObject({ verdict: 'broken-law', log: expect.stringMatching(/^rows \d$/) });
  expect(finding.files.expected).toBeUndefined();
  const replayed = await runPrinted(finding.replay, cwd);
  expect(replayed.out).toContain('Failed: broken law (turning-keeps-answer).');
  expect(replayed.err.trim().split('\n').sort()).toEqual(['rows 1', 'rows 2']);
});

const PRINTING = [
  ['python3', 'a.py', 'def count(grid):\n    print("rows", len(grid))\n    return 0\n'],
  ['node', 'a.js', 'function count(grid) { console.log("rows", grid.length); return 0; }'],
  ['node', 'a.ts', 'export default ({ grid }: any) => { console.log("rows", grid.rows); return 0; };'],
  [
    'javac',
    'A.java',
    'class Solution { int count(int[][] grid) { System.out.println("rows " + grid.length); return 0; } }',
  ],
];

for (const [tool, file, source] of PRINTING) {
  testWith('python3', tool)(`shrink shows what the function in ${file} printed`, async () => {
    const cwd = folder({ ...ONES, [file]: source });
    const args = `shrink call.grid one.json --oracle count.py --solver ${file} --no-store`;
    const { finding } = await gridproofJson(args, { cwd });
    expect(finding).toMatchObject({ verdict: 'wrong-answer', log: 'rows 1' });
    expect(await runPrinted(finding.replay, cwd)).toMatchObject({ code: 1, err: 'rows 1\n' });
  });
}

const CRASHING = [
  ['python3', 'my dir/a.py', '\nraise ValueError()', 'File "my dir/a.py", line 2'],
  ['node', 'my dir/a.mjs', '\nthrow new Error()', 'at my dir/a.mjs:2'],
  ['node', 'my dir/a.ts', 'type A = 1;\nthrow new Error()', 'my dir/a.ts:2'],
  ['gcc', 'my dir/a.c', '#include <assert.h>\nint main() { assert(0); }', 'my dir/a.c:2'],
];

for (const [tool, file, source, place] of CRASHING) {
  testWith(tool)(`the trace of a crash names ${file}`, async () => {
    const cwd = folder({ [file]: source, 'one.txt': '1\n0\n' });
    const { finding } = await gridproofJson(['shrink', 'quadtree', 'one.txt', '--solver', file, '--no-store'], { cwd });
    expect(finding.detail).toContain(place);
    expect(finding.detail).not.toContain('gridproof-');
    expect(finding.log).toBeUndefined();
  });
}

test('an endless log is cut to its first and last lines', async () => {
  const cwd = folder({ 'one.txt': '1\n0\n' });
  const args = ['shrink', 'quadtree', 'one.txt', '--command', 'seq 1 999999999 >&2', '--timeout', '300ms'];
  const lines = (await gridproofJson(args, { cwd })).finding.log.split('\n');
  expect(lines).toHaveLength(17);
  expect(lines.slice(0, 9)).toEqual([...'12345678', '[… cut …]']);
});

testWith('g++')("a missing return comes with the compiler's warning and its line, also from the cache", async () => {
  const cwd = folder({ 'a.cpp': read(ROOT, 'tests/faults/solutions/no-return-1992.cpp') });
  const { finding } = await gridproofJson(`prove quadtree --solver a.cpp --timeout 500ms ${QUICK}`, { cwd });
  expect(finding.compilerWarnings).toEqual([
    { file: 'a.cpp', line: 4, message: expect.stringContaining('return'), code: expect.stringMatching(/^int load/) },
  ]);
  expect(read(cwd, '.gridproof/latest/summary.md')).toContain('a.cpp:4: ');
  expect((await runPrinted(finding.replay, cwd)).out).toContain('a.cpp:4: ');
});

testWith('gcc')('a right answer with a memory error still fails', async () => {
  const source = '#include <stdio.h>\nint n; char row[1];\nint main() { scanf("%d %s", &n, row); putchar(*row); }';
  const cwd = folder({ 'a.c': source, 'one.txt': '1\n0\n' });
  const { code, out } = await gridproof('replay quadtree one.txt --solver a.c', { cwd });
  expect(out).toContain('Failed: memory error.');
  expect(code).toBe(1);
});

test.each([
  ['replay', 'holds no report'],
  ['replay quadtree none.txt', 'cannot read none.txt'],
  ['replay quadtree bad.txt', 'bad.txt'],
  ['replay quadtree one.txt --solver a.js --solver b.js', 'replay runs one solution'],
])('%s ends with exit code 2', async (args, message) => {
  const { code, err } = await gridproof(args, { cwd: folder({ 'one.txt': '1\n0\n', 'bad.txt': '1\n7\n' }) });
  expect(err).toContain(message);
  expect(code).toBe(2);
});

test("after a run of several problems, no solution is replayed on another problem's input", async () => {
  const right = read(ROOT, 'examples/chessboard/right.py');
  const cwd = folder({ '1992.js': 'console.log(1)', '2638.js': 'console.log(7)', 'new.py': right });
  await gridproof(`prove --solver 1992.js --solver 2638.js ${QUICK}`, { cwd });
  expect((await gridproof('replay --solver ./2638.js', { cwd })).out).toMatch(/expected: +\d+\n +actual: +7/);
  expect(await gridproof('replay --solver new.py', { cwd })).toMatchObject({
    code: 2,
    err: expect.stringContaining('new.py was not in the last run. Name its problem: one of quadtree, cheese'),
  });
});
