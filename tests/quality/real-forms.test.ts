import { expect, test } from 'vitest';
import { defineProblem, prove } from '../../dist/index.js';
import { REAL_FORMS } from './real-forms.ts';

test.each(REAL_FORMS)('$name: caught at the real limits, on a least input', async ({ input, solve, ...wanted }) => {
  const problem = defineProblem({ name: 'described', input, oracle: (record) => solve(record, false) });
  const { findings } = (await prove(problem, { solver: (record) => solve(record, true), seed: 1 })).problems[0];
  expect(findings).toMatchObject([{ verdict: 'wrong-answer', minimality: expect.not.stringMatching('cut-short') }]);
  const [{ input: text, picture }] = findings;
  if (wanted.least) expect(wanted.least).toContain(text);
  if (wanted.shows) expect(text).toMatch(wanted.shows);
  if (wanted.size) expect(picture.rows * picture.cols).toBe(wanted.size);
});

const findingOf = async (input, fails, options) => {
  const problem = defineProblem({ name: 'described', input, oracle: () => 0 });
  return (await prove(problem, { solver: (record) => Number(fails(record)), seed: 1, ...options })).problems[0]
    .findings[0];
};

test('a fault that needs 751 cells shrinks to those from a million, and is not cut short', async () => {
  const input = 'N M\ngrid N x M of 0..1000000\n1 <= N, M <= 1000';
  const { picture, minimality } = await findingOf(input, ({ grid }) => grid.cells.reduce((a, b) => a + b) > 750e6);
  expect([picture.rows * picture.cols, minimality]).toEqual([751, 'local']);
});

test('the values of a long triangle that do not matter become 0', async () => {
  const { input } = await findingOf('N\nN lines as i: (x)*i\n1 <= N <= 500\n0 <= x <= 9999', ({ x }) => x[30]?.[3] > 0);
  expect(input.split(/\s+/).filter(Number)).toEqual(['31', '1']);
});
