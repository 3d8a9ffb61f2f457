import { expect, test } from 'vitest';
import { proveSubject, shrinkInput } from '../../prover/run.ts';
import { digitsKind, digitsRun, total } from '../support/digits.ts';

const wrongWhen = (isWrong) => (input) => total(input) + Number(isWrong(input.digits));
const fromLength = (length) => wrongWhen((digits) => digits.length >= length);
const findingOf = async (solver, options) => (await proveSubject(digitsRun(solver, options), [])).findings[0];
function withKind(fields) {
  const kind = { ...digitsKind(), limitedTo: () => kind, ...fields };
  return { problem: { kind } };
}

test('`smallest` means that every shorter list was run', async () => {
  const ran = new Set();
  const solver = (input) => {
    if (input.digits.length < 6) ran.add(input.digits.join(''));
    return fromLength(6)(input);
  };
  expect(await findingOf(solver)).toMatchObject({ input: '000000\n', minimality: 'smallest' });
  expect(ran.size).toBe(3 + 9 + 27 + 81 + 243);
});

test('a smaller input that no pass reaches is found, and shrunk further by the passes', async () => {
  const solver = wrongWhen((digits) => digits.length >= 6 || /^(1021|101)$/.test(digits.join('')));
  expect(await findingOf(solver)).toMatchObject({ input: '101\n', minimality: 'smallest' });
});

test('where the smaller inputs are too many, only the first thousand or so run, and nothing is claimed', async () => {
  expect(await findingOf(fromLength(12))).toMatchObject({ minimality: 'local', enumerationExecutions: 363 });
});

test('a program gets fewer smaller inputs than a function', async () => {
  const minimality = async (kind) => {
    const run = digitsRun(fromLength(10));
    Object.assign(run.subject, { kind });
    return (await shrinkInput(run, { digits: Array(10).fill(0) })).findings[0].minimality;
  };
  expect([await minimality('function'), await minimality('program')]).toEqual(['smallest', 'local']);
});

test.each([
  [10, 'smallest'],
  [100, 'local'],
  [4000, 'cut-short'],
])('at %i ms an execution, the result is %s', async (ms, minimality) => {
  expect(await findingOf(fromLength(6), { ms })).toMatchObject({ minimality });
});

test('without `smallerThan` nothing is called smallest, not even the least input', async () => {
  expect(await findingOf(fromLength(1), withKind({ smallerThan: undefined }))).toMatchObject({
    input: '0\n',
    minimality: 'local',
  });
});

test('the least size is the smallest, also when the shrinking was cut short', async () => {
  const run = digitsRun(fromLength(1), { ms: 30_000 });
  expect((await shrinkInput(run, { digits: [2] })).findings).toMatchObject([{ input: '1\n', minimality: 'smallest' }]);
});

test('a smaller input that hangs might have failed too, so nothing is claimed', async () => {
  const run = digitsRun(fromLength(3));
  const { answer } = run.subject;
  run.subject.answer = async (inputs) => {
    const outcomes = await answer(inputs);
    const hang = inputs.findIndex(({ digits }) => digits.join('') === '00');
    return hang < 0
      ? outcomes
      : [...outcomes.slice(0, hang), { output: '', error: { verdict: 'timeout', detail: '' } }];
  };
  expect((await shrinkInput(run, { digits: [0, 0, 0] })).findings).toMatchObject([{ minimality: 'local' }]);
});

test('a doubtful input is not called smallest, since the ordinary ones were not tried', async () => {
  const problem = { doubtful: ({ digits }) => digits.length >= 3 };
  expect(await findingOf(fromLength(3), { problem })).toMatchObject({
    input: '000\n',
    severity: 'warning',
    minimality: 'local',
  });
});

test('sizes that cannot be run in full are sampled', async () => {
  const solver = wrongWhen(
    (digits) => digits.length === 12 || (digits.length === 10 && digits[0] === 1 && digits[1] === 0),
  );
  const sampleBelow = ({ digits }) =>
    digits.length === 12 ? (random) => ({ digits: Array.from({ length: 10 }, () => random.int(0, 2)) }) : undefined;
  expect(await findingOf(solver, withKind({ sampleBelow }))).toMatchObject({ input: '1000000000\n' });
});

test.each([
  ['cases', { countValues: () => 1 }, 5000],
  ['values', { countValues: () => 1_000_000 }, 8],
])('the passes end at their budget of %s', async (_, fields, shrinkExecutions) => {
  const { count, inputAt } = digitsKind()
    .smallerThan({ digits: Array(10).fill(0) })
    .at(-1);
  function* simpler() {
    for (let index = 0; index < count; index++) yield { input: inputAt(index) };
  }
  expect(await findingOf(fromLength(12), withKind({ ...fields, simpler }))).toMatchObject({
    minimality: 'cut-short',
    shrinkExecutions,
  });
});
