import { expect, test } from 'vitest';
import { describeReach } from '../../reports/run-phrases.ts';
import { OracleFailure } from '../../runners/oracle.ts';
import { withinReach } from '../../runners/oracle-reach.ts';

test('a large input that was easy does not count as reached', async () => {
  const slowOnHard = async (inputs) =>
    inputs.map((input) => {
      if (input.isHard) throw new OracleFailure({ describeFor: () => 'too slow' }, input, 'too-slow');
      return { output: 'answer' };
    });
  const { oracle, reach } = withinReach({ countValues: ({ size }) => size }, slowOnHard, { timeout: 1000 });
  await oracle([{ size: 100 }, { size: 1_000_000 }]);
  const replies = await oracle([{ size: 90_000, isHard: true }, { size: 400 }, { size: 4000 }]);
  expect(replies.map(({ output }) => output)).toEqual(['', 'answer', '']);
  expect(describeReach(reach, 2, false)).toMatch(/too slow on an input of 90,000 values.*up to 400 values/);
});

const BY_SIZE = { countValues: ({ size }) => size };

/** An oracle that is too slow above `most` values. `waits` has the time-out of each question. */
function answeringUpTo(most) {
  const waits = [];
  const oracle = async (inputs, options) => {
    waits.push(options?.timeout);
    const hard = inputs.find(({ size }) => size > most);
    if (hard) throw new OracleFailure({ describeFor: () => 'too slow' }, hard, 'too-slow');
    return inputs.map(() => ({ output: 'answer' }));
  };
  return { oracle, waits };
}

test.each([
  ['answered', 1, [1000]],
  ['was too slow for', 0, [1000, 1000]],
])('a first input that is too large is given up, with a probe that the oracle %s', async (_, count, firstWaits) => {
  const { oracle, waits } = answeringUpTo(100);
  const probed = { probes: [{ size: 25 }], answeredCount: count };
  const opened = withinReach(BY_SIZE, oracle, { timeout: 1000, full: 10_000 }, probed);
  expect(await opened.oracle([{ size: 10_000 }])).toEqual([{ output: '', isUnknown: true }]);
  expect([waits.slice(0, -1), opened.reach.largestAnswered]).toEqual([firstWaits, 25]);
});

test.each([
  [1000, [1000, undefined]],
  [10_000, [10_000]],
])('an oracle that answers nothing gets its full time-out once, after a first wait of %i', async (first, expected) => {
  const { oracle, waits } = answeringUpTo(0);
  const opened = withinReach(BY_SIZE, oracle, { timeout: first, full: 10_000 });
  await expect(opened.oracle([{ size: 25 }])).rejects.toThrow('too slow');
  expect(waits).toEqual(expected);
});

test.each([
  ['a slow reply is kept for the next question', 100, 'aa', 1],
  ['a quick one is not', 99, 'aa', 2],
  ['another input ends that', 100, 'aba', 3],
  ['a fresh question is always asked', 100, 'aA', 2],
])('%s', async (_, ms, questions, count) => {
  const inputs = { a: { size: 1 }, b: { size: 2 } };
  const { oracle, waits } = answeringUpTo(2);
  const keeping = withinReach(BY_SIZE, oracle, { timeout: 1000 }, undefined, () => ms * waits.length).oracle;
  for (const name of questions)
    expect(await keeping([inputs[name.toLowerCase()]], { fresh: name === 'A' })).toEqual([{ output: 'answer' }]);
  expect(waits).toHaveLength(count);
});
