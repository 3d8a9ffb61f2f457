import fc from 'fast-check';
import { expect, test } from 'vitest';
import { merge } from '../../api/merge.ts';
import { defineProblem, grids, prove } from '../../index.ts';
import { startRun } from '../../prover/context.ts';
import { constantsIn } from '../../prover/corpus/constants.ts';
import { proveSubject } from '../../prover/run.ts';
import { terminalReport } from '../../reports/terminal.ts';
import { digitsRun, total } from '../support/digits.ts';
import { folder } from '../support/run.ts';

const SEEDS = [1, 2, 3];
const SECRET = '201120021102';
const matches = ({ digits }) => digits.filter((digit, place) => String(digit) === SECRET[place]).length;
const wrongOnSecret = (input) => total(input) + Number(matches(input) === SECRET.length);

test.each(SEEDS)('a fault on one list in half a million is found only with a target (seed %i)', async (seed) => {
  const blind = await proveSubject(digitsRun(wrongOnSecret, { seed, runs: 400 }), []);
  expect([blind.findings, blind.targets]).toEqual([[], undefined]);
  const led = await proveSubject(digitsRun(wrongOnSecret, { seed, runs: 400, problem: { targets: { matches } } }), []);
  expect(led.findings).toMatchObject([{ input: `${SECRET}\n`, verdict: 'wrong-answer', confirmed: true }]);
});

test('with fixed counts the clock changes nothing, and each target gets its best value', async () => {
  const targets = { matches, least: (_, answer) => -1 - Number(answer), never: () => Number.NaN };
  const [quick, slow] = await Promise.all(
    [0, 50].map((ms) => proveSubject(digitsRun(total, { ms, problem: { targets } }), [])),
  );
  expect(quick.targets).toEqual({ matches: 12, least: -1, never: null });
  expect(slow).toEqual(quick);
});

test('under --time the search for a target ends at the deadline, and nothing of it is said to be left out', async () => {
  const run = digitsRun(total, { ms: 1, time: 4000, problem: { targets: { matches } } });
  const { targets, leftOut } = await proveSubject(run, []);
  expect([targets, leftOut]).toEqual([{ matches: 12 }, []]);
  expect(run.clock()).toBeLessThan(1.3 * 4000);
});

/** A run of a right program whose time and memory follow from its input, on a clock that only its cases move. */
function programRun(outcomeOf, settings) {
  const { problem, oracle, plan } = digitsRun(total);
  let now = 0;
  const answer = async (inputs) =>
    inputs.map((input) => {
      const outcome = { output: String(total(input)), ms: 1, ...outcomeOf(input) };
      now += outcome.ms;
      return { ...outcome, elapsed: outcome.ms };
    });
  const subject = { name: 'program', kind: 'program', executions: 0, notes: [], answer };
  return startRun({ problem, subject, oracle, clock: () => now }, { ...plan, runs: undefined, ...settings });
}

test.each([
  ['time', (input) => ({ ms: 1 + matches(input) })],
  ['memory', (input) => ({ megabytes: 10 + 5 * matches(input) })],
])('under --time a program is driven to its most %s, and the report shows that input', async (use, outcomeOf) => {
  const { worstCase } = await proveSubject(programRun(outcomeOf, { time: use === 'time' ? 40_000 : 12_000 }), []);
  expect(worstCase[use].input).toBe(`${SECRET}\n`);
});

test('slow shapes run without the oracle, and count as no cases', async () => {
  const run = programRun((input) => ({ ms: 1 + matches(input) }), { time: 10_000 });
  const counts = { answered: 0, asked: 0 };
  const counting = (name, ask) => (inputs) => {
    counts[name] += inputs.length;
    return ask(inputs);
  };
  const subject = { ...run.subject, answer: counting('answered', run.subject.answer) };
  const { laws } = await proveSubject({ ...run, subject, oracle: counting('asked', run.oracle) }, []);
  expect(counts.answered - counts.asked).toBeGreaterThan(50);
  expect(laws[0].cases).toBeLessThanOrEqual(counts.asked);
});

/** How often a row has a gap of exactly two cells. A 16×16 grid has at most 80 of those, and noise about 13. */
const countGaps = (map) =>
  map
    .toArrays()
    .flatMap((line, row) =>
      line.filter(
        (cell, col) =>
          cell === '#' && map.at(row, col + 1) === '.' && map.at(row, col + 2) === '.' && map.at(row, col + 3) === '#',
      ),
    ).length;
const SIZES = { rows: [1, 16], cols: [1, 16], symbols: ['.', '#'] };
const DESCRIPTION = 'N M\nmap: grid N x M of ".#"\n1 <= N, M <= 16';

test.each([
  ['a bare grid', SIZES, countGaps],
  ['a description', { input: DESCRIPTION }, ({ map }) => countGaps(map)],
  ['typed fields', { input: { map: grids(SIZES), flag: fc.boolean() } }, ({ map }) => countGaps(map)],
])('a target comes within a tenth of its greatest value, in %s', async (_, fields, count) => {
  const targets = { gaps: (_input, answer) => Number(answer) };
  const options = { solver: count, seed: 1, runs: 150 };
  const { problems } = await prove(defineProblem({ name: 'gaps', ...fields, oracle: count, targets }), options);
  expect(problems[0].targets.gaps).toBeGreaterThanOrEqual(72);
});

const gaps = (targets) => defineProblem({ name: 'gaps', ...SIZES, oracle: countGaps, solver: countGaps, targets });

test('the first shard runs the streams that learn, so the merged report is the unsharded one', async () => {
  const problem = gaps({ gaps: countGaps, rows: (grid) => grid.rows });
  const options = { seed: 2, runs: 20 };
  const whole = await prove(problem, options);
  const shards = await Promise.all(
    [1, 2, 3, 4, 5].map((index) => prove(problem, { ...options, shard: { index, count: 5 } })),
  );
  const merged = merge(shards.map((report) => folder({ 'report.json': JSON.stringify(report) })));
  expect(shards[4].problems[0].targets).toEqual({ gaps: null, rows: null });
  expect([merged.problems[0].targets, merged.problems[0].laws]).toEqual([
    whole.problems[0].targets,
    whole.problems[0].laws,
  ]);
  expect(terminalReport(merged)).toMatch(/best targets: gaps \d+, rows 16\n/);
});

test.each([
  [() => '3', '`target size` must return a number, but returned a value of type string'],
  [async () => 3, '`target size` must return a number, but returned a promise'],
  [(grid) => grid.size.length, '`target size` throws on a'],
  [3, '`target size` must be a function'],
])('a faulty target is the fault of the definition (%#)', async (size, message) => {
  await expect(async () => prove(gaps({ size }), { runs: 4 })).rejects.toThrow(message);
});

test('the constants of a source come with their neighbours and their negatives', () => {
  const found = constantsIn('x1 = 10 ** 9; y = 1LL << 20; z = 0x3f, 1e6, 1_000, 0.25, 1');
  expect(found).toEqual([1e9, 2 ** 20, 63, 1e6, 1000].flatMap((number) => [number, -number, number - 1, number + 1]));
});

const NUMBERS = defineProblem({ name: 'sum', input: 'a b\n0 <= a, b <= 1000000', oracle: ({ a, b }) => a + b });

function addWithSlip(a, b) {
  if (a === 123_457) return 0;
  return a + b;
}

test('a function is traced with its helpers: their constant is drawn, and their line is named', async () => {
  const solver = ({ a, b }) => addWithSlip(a, b);
  const [{ findings }] = (await prove(NUMBERS, { solver, seed: 1, runs: 1000 })).problems;
  expect(findings).toMatchObject([{ input: '123457 0\n', lines: [{ code: 'if (a === 123_457) return 0;' }] }]);
  expect((await prove(NUMBERS, { solver, seed: 1, runs: 1000, feedback: false })).problems[0].findings).toEqual([]);
});

test('a function that assigns to a variable outside itself is not copied, so it sees every call', async () => {
  let calls = 0;
  const solver = ({ a, b }) => {
    calls++;
    return a + b;
  };
  const [{ executions }] = (await prove(NUMBERS, { solver, seed: 1 })).problems;
  expect(calls).toBe(executions);
});
