/** What users see of the nested forms: records, pictures and laws. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defineProblem, law, prove } from '../../index.ts';
import { forEngine, formOf } from '../../properties/define/for-engine.ts';
import { described, textOf } from '../support/descriptions.ts';
import { inPython, ONES } from '../support/ones.ts';
import { folder, gridproof, testWith } from '../support/run.ts';

const SHAPES = 'Q | qs: Q lines: 1 x ‖ 2 k (x)*k ‖ "UNDO" | 1 <= Q <= 5 | 1 <= x <= 9 | 0 <= k <= 2';
const problemOf = (lines, more) => defineProblem({ name: 'test', input: textOf(lines), oracle: () => 0, ...more });

test.each([
  [
    SHAPES,
    '3\n1 7\nUNDO\n2 2 4 5\n',
    { Q: 3, x: [7, undefined, [4, 5]], k: [undefined, undefined, 2], qs: [[1, 7], ['UNDO'], [2, 2, 4, 5]] },
  ],
  ['N | N lines as i: (x)*i | 1 <= N <= 3 | 0 <= x <= 9', '2\n1\n2 3\n', { N: 2, x: [[1], [2, 3]] }],
  [
    'K | parts: K times: |   n |   (a)*n | 1 <= K, n, a <= 3',
    '2\n1\n3\n2\n1 2\n',
    {
      K: 2,
      n: [1, 2],
      a: [[3], [1, 2]],
      parts: [
        { n: 1, a: [3] },
        { n: 2, a: [1, 2] },
      ],
    },
  ],
])('a function gets the names of %s, and may give them back', (lines, text, record) => {
  const { own, toUser, fromUser } = formOf(problemOf(lines));
  expect(toUser(own.kind.read(text, 'text'))).toEqual(record);
  expect(own.kind.write(fromUser(record))).toBe(text);
});

test('`related` is refused if its change to lines of several shapes would be lost', async () => {
  const related = (input) => ({ ...input, x: input.x.map((x) => Math.min(x, 1)) });
  const laws = [law('same', '', { related, holds: (a, b) => a === b })];
  await expect(prove(problemOf(SHAPES, { laws }), { solver: () => 0, seed: 1, runs: 20 })).rejects.toThrow(
    'taken from `qs`',
  );
});

test('of many cases, the one that is not blank is drawn', () => {
  const { kind } = described('10 cases | N | grid N x N of 0 1 | 1 <= N <= 3');
  const text = `${'1\n0\n'.repeat(7)}1\n1\n${'1\n0\n'.repeat(2)}`;
  expect(kind.parts(kind.read(text, 'text')).pictures.map(({ title }) => title)).toContain('case 8: grid');
});

test('a law line also holds where there must be several cases', async () => {
  const input = textOf('3 cases | N | grid N x N of 0 1 | 1 <= N <= 4 | changing 1 to 0 never raises the answer');
  const passes = async (solver) =>
    (await prove(defineProblem({ name: 'test', input }), { solver, seed: 1, runs: 20 })).ok;
  const countOf =
    (value) =>
    ({ grid }) =>
      grid.cells.filter((cell) => cell === value).length;
  expect([await passes(countOf(1)), await passes(countOf(0))]).toEqual([true, false]);
});

test("a module's `check` calls nothing wrong where the answers of the cases cannot be told apart", async () => {
  const answer =
    (order) =>
    ({ n }) =>
      [1, 2, 3].slice(0, n).sort(order).join('\n');
  const problem = problemOf('T cases | n | 2 <= T <= 3 | 1 <= n <= 3', { oracle: answer(), check: () => true });
  await expect(prove(problem, { solver: answer((a, b) => b - a), seed: 1, runs: 50 })).rejects.toThrow('--checker');
});

testWith('python3')('in a folder, a description with a law needs no oracle', async () => {
  const home = folder({
    'ones/ones.grid': textOf('N M | grid N x M of 0 1 | 1 <= N, M <= 3 | changing 1 to 0 never lowers the answer'),
    'ones/main.py': inPython(),
  });
  const { code, out } = await gridproof(`prove --solver ${join(home, 'ones')} --runs 5 --seed 1 --no-store`);
  expect([code, out]).toEqual([1, expect.stringContaining('changing-1-to-0-never-lowers')]);
});

test.each([
  [
    'N | rows: N lines: k (a)*k | 1 <= N, k <= 5 | 1 <= a <= 9',
    (input) => ({ ...input, rows: input.rows.map((row) => [...row, 7]) }),
    '1\n1 2\n',
    '1\n2 2 7\n',
  ],
  [
    'K | parts: K times: |   n |   edges: n lines: a b | 1 <= K, n, a, b <= 3',
    (input) => ({ ...input, parts: input.parts.map((part) => ({ ...part, edges: [[3, 3]] })) }),
    '1\n1\n1 2\n',
    '1\n1\n3 3\n',
  ],
  [
    'K | parts: K times: |   n |   edges: n lines: a b | 1 <= K, n, a, b <= 3',
    (input) => ({ ...input, edges: [[[3, 3]]] }),
    '1\n1\n1 2\n',
    '1\n1\n3 3\n',
  ],
])('no change by `related` is lost in %s', (lines, related, before, after) => {
  const { kind, laws } = forEngine(problemOf(lines, { laws: [law('same', '', { related, holds: () => true })] }));
  expect(laws[1].related(kind.read(before, 'text')).map(kind.write)).toEqual([after]);
});

test('a line of no shape is refused', () => {
  expect(() => formOf(problemOf(SHAPES)).fromUser({ qs: [[3, 1]] })).toThrow('not `3 1`');
});

test("a bare grid's `legal` cannot change the input", () => {
  const { kind } = forEngine(defineProblem({ ...ONES, legal: (grid) => grid.cells.fill(0).length > 0 }));
  expect(kind.corners().map(({ input }) => kind.write(input))).toContain('1 1\n1\n');
});
