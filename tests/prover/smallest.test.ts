import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { defineProblem, law, prove } from '../../index.ts';
import { Budget } from '../../model/budget.ts';
import { caseOf } from '../../prover/cases/case.ts';
import { findFailure } from '../../prover/execute/find-failure.ts';
import { shrink } from '../../prover/failure/shrink.ts';
import { Shrinker } from '../../prover/failure/shrinker.ts';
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
  ['cases', { countValues: () => 1 }, 5000 + 4],
  ['values', { countValues: () => 1_000_000 }, 8 + 40],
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

const LONG = { digits: Array(12).fill(0) };
const NO_PASSES = { simpler: () => [] };
/** One lesser size that holds the first `count` lists of nine digits. */
const smallerLists = (count, fields) => () => [{ ...digitsKind().smallerThan(LONG)[8], count, ...fields }];

/** The finding for one given input, where the subject is taken to be of the given kind. */
async function shrunk(input, solver, options, subjectKind = 'function') {
  const run = digitsRun(solver, options);
  Object.assign(run.subject, { kind: subjectKind });
  return (await shrinkInput(run, input)).findings[0];
}

test.each([
  [undefined, 27],
  [10_000, 18],
])('with a time of %s, the passes end after %i seconds', async (time, seconds) => {
  const { count, inputAt } = digitsKind().smallerThan(LONG)[3];
  const simpler = () => Array.from({ length: count }, (_, index) => ({ input: inputAt(index) }));
  const finding = await shrunk(LONG, fromLength(12), { ms: 1000, time, ...withKind({ simpler }) });
  expect(finding.shrinkExecutions).toBe(seconds);
});

test.each([
  ['program', 10_000, 'smallest'],
  ['program', 10_001, 'local'],
  ['function', 150_000, 'smallest'],
  ['function', 150_001, 'local'],
])('for a %s with %i smaller inputs, all against the rules, the result is %s', async (subjectKind, count, expected) => {
  const options = withKind({ ...NO_PASSES, smallerThan: smallerLists(count, { inputAt() {} }) });
  expect((await shrunk(LONG, fromLength(12), options, subjectKind)).minimality).toBe(expected);
});

test.each([
  ['a pace that just fits', 'smallest', { first: 13, later: 13 }],
  ['a pace that does not fit', 'local', { first: 14, later: 14 }],
  ['a start that takes a sixth of the time', 'smallest', { first: 13_500 / 6, later: 0 }],
  ['a longer start', 'local', { first: 2300, later: 0 }],
])('with 13.5 s for 1000 smaller inputs, %s gives %s', async (_, expected, { first, later }) => {
  let now = 0;
  const solver = (input) => {
    if (input.digits.length < 12) now += now === 0 ? first : later;
    return fromLength(12)(input);
  };
  const options = { ...withKind({ ...NO_PASSES, smallerThan: smallerLists(1000) }), target: { clock: () => now } };
  expect((await shrunk(LONG, solver, options, 'program')).minimality).toBe(expected);
});

test('no more smaller inputs are run after one has hung', async () => {
  const run = digitsRun(fromLength(4), withKind(NO_PASSES));
  const { answer } = run.subject;
  let hangs = 0;
  run.subject.answer = async (inputs) => {
    if (inputs[0].digits.length === 4) return answer(inputs);
    hangs++;
    return [{ output: '', error: { verdict: 'timeout', detail: '' } }];
  };
  await shrinkInput(run, { digits: [0, 0, 0, 0] });
  expect(hangs).toBe(1);
});

describe('when a smaller input fails that no pass reaches', () => {
  const solver = wrongWhen((digits) => digits.length === 6 || digits.join('') === '1021');
  const start = { digits: Array(6).fill(0) };

  test('the sizes that were finished are not listed again', async () => {
    const begun = [];
    const smallerThan = (input) =>
      digitsKind()
        .smallerThan(input)
        .map((size) => ({
          ...size,
          inputAt(index) {
            if (index === 0) begun.push(size.count);
            return size.inputAt(index);
          },
        }));
    await shrunk(start, solver, withKind({ smallerThan }));
    expect(begun).toEqual([3, 9, 27, 81]);
  });

  test.each([
    [500, 'local'],
    [5000, 'smallest'],
  ])('it is found only if the budget of %i ms allows', async (time, expected) => {
    const run = digitsRun(solver, { ms: 10 });
    const { failure } = await findFailure(run, run.laws[0], [caseOf(run.problem, start)]);
    expect(await shrink(run, new Shrinker(run, failure), new Budget(time, run.clock))).toBe(expected);
  });

  test('the sample is taken below that input alone', async () => {
    const sampleBelow = vi.fn();
    await shrunk(start, solver, withKind({ sampleBelow }));
    expect(sampleBelow.mock.calls.map(([{ digits }]) => digits.join(''))).toEqual(['1021']);
  });
});

test.each([
  ['the sizes that were run in full', { smallerThan: smallerLists(5, { name: 'five' }) }, ['five']],
  ['no size, without `smallerThan`', { smallerThan: undefined }, []],
])('the sample leaves out %s', async (_, fields, names) => {
  const sampleBelow = vi.fn();
  await shrunk(LONG, fromLength(12), withKind({ ...fields, sampleBelow }));
  expect(sampleBelow).toHaveBeenCalledExactlyOnceWith(LONG, new Set(names));
});

test.each([
  ['function', 3000],
  ['program', 1000],
])('the sample for a %s has %i inputs', async (subjectKind, count) => {
  const generate = vi.fn(() => ({ digits: [0] }));
  await shrunk(LONG, fromLength(12), withKind({ sampleBelow: () => generate }), subjectKind);
  expect(generate).toHaveBeenCalledTimes(count);
});

describe('a law that chooses at random gets more tries on the last input', () => {
  const law = {
    name: 'never-negative',
    related: (_, random) => ({ digits: Array(random.int(1, 12)).fill(0) }),
    holds: (_, related) => related >= 0,
  };
  const options = { laws: [law.name], problem: { ...withKind(NO_PASSES).problem, laws: [law] } };

  test('which find the simplest related input', async () => {
    expect((await shrunk({ digits: [0] }, () => -1, options)).related).toEqual(['0\n']);
  });

  test('which count as executions of the passes', async () => {
    expect((await shrunk({ digits: [0] }, () => -1, options)).shrinkExecutions).toBeGreaterThan(0);
  });
});

test('a size that cannot be listed does not keep the sizes before it from being run', async () => {
  const smallerThan = () => [...smallerLists(2000)(), ...smallerLists(Infinity, { name: 'endless' })()];
  expect(await shrunk(LONG, fromLength(12), withKind({ ...NO_PASSES, smallerThan }))).toMatchObject({
    minimality: 'local',
    enumerationExecutions: 2000,
  });
});

test("a law's `given` is shrunk, and stays so although another would give a simpler related input", async () => {
  const below100 = law('below-100', '', {
    given: fc.integer({ min: 0, max: 1000 }),
    related: (grid, _, given) => grid.with(0, 0, given > 500 ? '.' : '#'),
    holds: (_, __, { given }) => given < 100,
  });
  const problem = defineProblem({ name: 'one', rows: [1, 1], cols: [1, 1], symbols: ['.', '#'], laws: [below100] });
  const { problems } = await prove(problem, { solver: () => 0, seed: 1 });
  expect(problems[0].findings).toMatchObject([{ given: 100 }]);
});
