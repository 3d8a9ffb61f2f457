import { expect, test } from 'vitest';
import { describeReach } from '../../reports/run-phrases.ts';
import { OracleTimeout } from '../../runners/oracle.ts';
import { withinReach } from '../../runners/oracle-reach.ts';

test('a large input that was easy does not count as reached', async () => {
  const slowOnHard = async (inputs) =>
    inputs.map((input) => {
      if (input.isHard) throw new OracleTimeout({ describeFor: () => 'too slow' }, input);
      return { output: 'answer' };
    });
  const { oracle, reach } = withinReach({ countValues: ({ size }) => size }, slowOnHard, { first: 1000, least: 250 });
  await oracle([{ size: 100 }, { size: 1_000_000 }]);
  const replies = await oracle([{ size: 90_000, isHard: true }, { size: 400 }, { size: 4000 }]);
  expect(replies.map(({ output }) => output)).toEqual(['', 'answer', '']);
  expect(describeReach(reach, 2, false)).toMatch(/too slow on an input of 90,000 values.*up to 400 values/);
});
