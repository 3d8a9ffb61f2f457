import { expect, test } from 'vitest';
import { proveSubject, shrinkInput } from '../../prover/run.ts';
import { digitsRun, total } from '../support/digits.ts';

const SEEDS = [1, 2, 3, 4, 5];
const capped = (input) => Math.min(5, total(input));

test('a right solver is proved on a kind that is no grid', async () => {
  const { laws, findings, sizes } = await proveSubject(digitsRun(total, { runs: 32 }), []);
  expect(findings).toEqual([]);
  expect(laws[0].proved).toEqual({ domain: 'every list of at most 4 digits', cases: 3 + 9 + 27 + 81 });
  expect(sizes).toEqual({ any: 32 });
});

test.each(SEEDS)('a wrong one is found, shrunk and confirmed (seed %i)', async (seed) => {
  const { findings } = await proveSubject(digitsRun(capped, { seed }), []);
  expect(findings).toMatchObject([
    {
      input: '222\n',
      size: 'list of 3',
      rank: [3, 6],
      expected: '6',
      actual: '5',
      minimality: 'smallest',
      confirmed: true,
    },
  ]);
});

test('a law relates two inputs, and both shrink', async () => {
  const appending = {
    name: 'appending-adds',
    related: ({ digits }, random) => ({ digits: [...digits, random.int(1, 2)] }),
    holds: (before, after) => after > before,
  };
  const { findings } = await proveSubject(digitsRun(capped, { problem: { laws: [appending] } }), []);
  expect(findings).toMatchObject([{ verdict: 'broken-law', input: '221\n', related: ['2211\n'], minimality: 'local' }]);
});

test('stored cases run first, and one given input is shrunk', async () => {
  const input = { digits: [1, 2, 0, 2, 1, 2, 0] };
  const solver = (one) => total(one) + Number(one.digits.join('') === '1202120');
  const replayed = await proveSubject(digitsRun(solver), [{ file: 'a.in', input }]);
  expect(replayed.laws[0]).toMatchObject({ status: 'failed', cases: 1 });
  expect((await shrinkInput(digitsRun(capped), input)).findings).toMatchObject([{ input: '222\n' }]);
});

test('the shrinker runs no candidate twice', async () => {
  const ran = [];
  const run = digitsRun((input) => ran.push(input.digits.join('')) && capped(input));
  const [{ shrinkExecutions, enumerationExecutions }] = (await shrinkInput(run, { digits: [0, 0, 2, 2, 2, 2, 0] }))
    .findings;
  const shrinking = ran.slice(1, 1 + shrinkExecutions + enumerationExecutions);
  expect(shrinking.length).toBeGreaterThan(12);
  expect(shrinking).toEqual([...new Set(shrinking)]);
});
