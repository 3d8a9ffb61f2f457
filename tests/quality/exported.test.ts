import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, gridproof, gridproofJson, startGridproof, until } from '../support/run.ts';

const QUICK = '--seed 1 --runs 1 --jobs 1 --no-store';
const problemWith = (fields) => `import { defineProblem } from 'gridproof';
export default defineProblem({ name: 'ones', ${fields},
  oracle: (input) => ({ ones: (input.grid ?? input).toArrays().flat().filter((cell) => cell == 1).length }) });`;
const BARE = "rows: [1, 2], cols: [1, 2], symbols: ['0', '1']";
const COUNT = 'export const count = (grid) => grid.toArrays().flat().filter((cell) => cell == 1).length;';
const FILES = {
  'bare.ts': problemWith(BARE),
  'record.ts': problemWith("input: 'N\\ngrid N x N of 0 1\\n1 <= N <= 2'"),
  'count.ts': COUNT,
  'solve.ts': `import { count } from './count';
console.log('loaded');
export default (grid) => ({ ones: count(grid) });
export const ofRecord = async ({ grid }) => ({ ones: count(grid) });
export function hangs(grid) { while (count(grid) > 0); return { ones: 0 }; }
export function throws(grid: { a: { b: number } }) {
  return grid.a.b;
}`,
};

test('the default export is called, and a named one after #', async () => {
  const solvers = '--solver solve.ts --solver solve.ts#hangs --solver solve.ts#throws';
  const { report } = await gridproofJson(`prove bare.ts ${solvers} --timeout 500ms ${QUICK}`, { cwd: folder(FILES) });
  const [right, hangs, throws] = report.problems;
  expect(right.findings).toEqual([]);
  expect(hangs.findings[0]).toMatchObject({ verdict: 'timeout', input: '1 1\n1\n' });
  expect(throws.findings[0].detail).toContain('solve.ts:7:');
});

test('an export gets the record of a described input', async () => {
  const { code } = await gridproof(`prove record.ts --solver solve.ts#ofRecord ${QUICK}`, { cwd: folder(FILES) });
  expect(code).toBe(0);
});

test('a missing export is exit 2, and the others are listed', async () => {
  const { code, err } = await gridproof(`prove bare.ts --solver solve.ts#cont ${QUICK}`, { cwd: folder(FILES) });
  expect(err).toContain('exports no function named cont. It exports default, hangs, ofRecord, throws');
  expect(code).toBe(2);
});

test('a program with exports is still run as a program, and a list matches its line of values', async () => {
  const cwd = folder({
    'n.grid': 'N\n1 <= N <= 3',
    'a.js': 'module.exports = () => 0; console.log(+require("fs").readFileSync(0), 7)',
    'b.cjs': 'exports.default = ({ N }) => [N, 7]',
    'brute.js': 'module.exports = () => 1; console.log(+require("fs").readFileSync(0), 7)',
  });
  const { report } = await gridproofJson(`prove n.grid --oracle brute.js --solver a.js --solver b.cjs ${QUICK}`, {
    cwd,
  });
  expect(report.problems.map(({ findings }) => findings)).toEqual([[], []]);
});

test.each([
  ['an export', 'bare.ts --solver solve.ts#default'],
  ["a module's own solver", 'own.ts'],
])('--watch checks %s again when a file that it imports is saved', async (_, target) => {
  const own = `import { count } from './count';\n${problemWith(`${BARE}, solver: (grid) => ({ ones: count(grid) })`)}`;
  const cwd = folder({ ...FILES, 'own.ts': own });
  const { child, seen, done } = startGridproof(`prove ${target} --watch ${QUICK}`, { cwd });
  await until(() => seen.err.includes('watching'));
  expect(seen.out).not.toContain('Failed');
  writeFileSync(join(cwd, 'count.ts'), 'export const count = () => 0;');
  await until(() => seen.out.includes('Failed'));
  child.kill('SIGINT');
  expect((await done).out).toMatch(/wrong answer/i);
});
