// What the released manual shows of typed fields, of a bare grid's definition, of laws and of the arbitraries.
import fc from 'fast-check';
import {
  assertProved,
  boxOf,
  CounterexampleError,
  cellOf,
  defineProblem,
  Grid,
  GridproofError,
  grids,
  IntGrid,
  inputs,
  law,
  listOf,
  monotone,
  paddingKeepsAnswer,
  prove,
  symmetriesKeepAnswer,
  writeGrid,
} from 'gridproof';
import { describe, expect, test } from 'vitest';

const FEW = { seed: 1, runs: 60, jobs: 1 };
const MAP = { rows: [1, 3], cols: [1, 3], symbols: ['.', '#'] };
const cellsOf = (grid) => grid.toArrays().flat();
const count = (grid, symbol = '#') => cellsOf(grid).filter((cell) => cell === symbol).length;
const sample = (arbitrary) => fc.sample(arbitrary, { seed: 1, numRuns: 60 });

async function resultOf(definition, solver, options) {
  const report = await prove(defineProblem({ name: 'pinned', ...definition }), { ...FEW, solver, ...options });
  return { ok: report.ok, ...report.problems[0], finding: report.problems[0].findings[0] };
}

/** Every input that a right solver is given in a run. */
async function seenIn(definition, options) {
  const seen = [];
  const result = await resultOf({ oracle: () => 0, ...definition }, (input) => 0 * seen.push(input), options);
  expect(result.ok).toBe(true);
  return seen;
}

describe('typed fields', () => {
  const input = {
    map: grids({ rows: [3, 5], cols: [4, 5], symbols: ['.', '#', 'S'], counts: { S: 1, '#': [0, 3] }, border: true }),
    table: grids({ side: [1, 4], powersOf: 2, values: [-5, 5], legal: (grid) => grid.at(0, 0) !== 5 }),
    start: cellOf('map', { holds: 'S' }),
    boxes: listOf(boxOf('table'), [1, 3]),
    steps: listOf(fc.integer({ min: 1, max: 9 }), [0, 2]),
  };

  function expectLegal({ map, table, start, boxes, steps }) {
    expect([map, table]).toEqual([expect.any(Grid), expect.any(IntGrid)]);
    expect([count(map, 'S'), map.at(start.row, start.col), count(map) <= 3]).toEqual([1, 'S', true]);
    expect(new Set(map.toArrays()[0])).toEqual(new Set('.'));
    expect([[1, 2, 4].includes(table.rows), table.cols, table.at(0, 0) === 5]).toEqual([true, table.rows, false]);
    expect(cellsOf(table).every((cell) => Math.abs(cell) <= 5)).toBe(true);
    const fits = ({ top, left, rows, cols }) =>
      Math.min(top, left, rows - 1, cols - 1) >= 0 && Math.max(top + rows, left + cols) <= table.rows;
    expect([[1, 2, 3].includes(boxes.length), boxes.every(fits)]).toEqual([true, true]);
    expect([steps.length <= 2, steps.every((step) => step >= 1 && step <= 9)]).toEqual([true, true]);
  }

  test('a function and inputs(problem) get records of legal values', async () => {
    (await seenIn({ input })).slice(-100).forEach(expectLegal);
    sample(inputs(defineProblem({ name: 'pinned', input, oracle: () => 0 }))).forEach(expectLegal);
  });

  test('a counterexample is shrunk, and written as one JSON object', async () => {
    const fields = { map: grids({ ...MAP, rows: [1, 9] }), at: cellOf('map'), k: fc.nat(99) };
    const { finding } = await resultOf(
      { input: fields, oracle: () => false },
      ({ map, at, k }) => map.at(at.row, at.col) === '#' && k > 6,
    );
    expect(JSON.parse(finding.input)).toEqual({ map: [['#']], at: { row: 0, col: 0 }, k: 7 });
    expect(finding.minimality).not.toBe('smallest');
  });

  test('`legal` is a rule across fields, and `make` alone gives the only inputs', async () => {
    const fields = { a: fc.nat(9), b: fc.nat(9) };
    expect((await seenIn({ input: fields, legal: ({ a, b }) => a < b })).filter(({ a, b }) => a >= b)).toEqual([]);
    const made = await seenIn({ input: fields, make: (random) => ({ a: random.int(0, 9), b: 7 }) });
    expect(new Set(made.map(({ b }) => b))).toEqual(new Set([7]));
  });

  test.each([
    [5, 5, true],
    [5, '5', false],
    [5, [5], false],
    [{ a: [1], b: 2 }, { b: 2, a: [1] }, true],
    [{ a: [1] }, { a: [2] }, false],
    [Grid.from(['.#'], ['.', '#']), [['.', '#']], true],
    [IntGrid.from([[1, 2]]), [[1, 2]], true],
    [IntGrid.from([[1, 2]]), [[1], [2]], false],
  ])('the answers %j and %j are the same: %s', async (expected, actual, ok) => {
    const definition = { input: { flag: fc.boolean() }, oracle: () => expected };
    expect(await resultOf(definition, async () => actual)).toMatchObject({ ok });
  });

  test('assertProved resolves to the report, or rejects with it', async () => {
    const problem = defineProblem({ name: 'pinned', input: { map: grids(MAP) }, oracle: ({ map }) => count(map) });
    const { problems } = await assertProved(problem, ({ map }) => count(map));
    expect(problems[0].laws).toMatchObject([{ name: 'matches-oracle', status: 'held', proved: expect.any(Object) }]);
    const error = await assertProved(problem, () => 0).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CounterexampleError);
    expect(error.report.problems[0].findings).toMatchObject([{ expected: '1', actual: '0', minimality: 'smallest' }]);
  });
});

describe('a bare grid', () => {
  const LARGE = { ...MAP, rows: [8, 12], cols: [8, 12], symbols: ['.', '#', 'a', 'b'] };
  // Chance does not draw this row.
  const SIGN = [2, 3, 1, 1, 3, 2, 3, 1];
  const isSigned = (grid) => SIGN.every((cell, at) => grid.cells[at] === cell);
  const sign = (canvas) => canvas.cells.set(SIGN);

  test.each([
    ['families', { sign }],
    ['corners', { sign }],
    ['sweeps', { sign: { extent: 8, cost: 1, draw: sign } }],
  ])('its `%s` are drawn', async (field, value) => {
    expect((await seenIn({ ...LARGE, [field]: value })).some(isSigned)).toBe(true);
  });

  test('its limits, `border`, `counts`, `legal` and `generateUpTo` hold', async () => {
    const rules = { border: true, counts: { a: 1 }, legal: (grid) => grid.at(1, 1) !== 'b', generateUpTo: 8 };
    const seen = await seenIn({ side: [4, 32], powersOf: 2, symbols: ['.', 'a', 'b'], ...rules });
    expect(new Set(seen.map(({ rows, cols }) => `${rows}x${cols}`))).toEqual(new Set(['4x4', '8x8']));
    const isLegal = (grid) =>
      count(grid, 'a') === 1 && rules.legal(grid) && grid.toArrays().every((row) => row[0] === '.');
    expect(seen.every(isLegal)).toBe(true);
  });

  test.each([
    [undefined, '2 2\n. #\n# #\n'],
    [{ header: 'none', spaced: false }, '.#\n##\n'],
  ])('its format %j', (format, text) => {
    const problem = defineProblem({ name: 'pinned', ...MAP, format, oracle: count });
    expect(writeGrid(problem, Grid.from(['.#', '##'], MAP.symbols))).toBe(text);
  });

  test('`labels` are counted, and `targets` made great', async () => {
    const labels = { tall: (grid) => grid.rows > grid.cols };
    const targets = { walls: (_, answer) => Number(answer), few: (grid) => -count(grid) - 1, none: () => Number.NaN };
    const result = await resultOf({ ...MAP, oracle: (grid) => count(grid), labels, targets }, (grid) => count(grid));
    expect(result.labels.tall).toBeGreaterThan(0);
    expect(result.targets).toEqual({ walls: 9, few: -1, none: null });
  });

  test('a finding has the advice of its mistake, the `legend` and what `explain` draws', async () => {
    const solve = (grid) => Math.min(2, count(grid));
    const legend = MAP.symbols.map((glyph) => ({ glyph, label: `a ${glyph}`, tone: 'solid' }));
    const explain = (grid, actual) => ({ legend, frames: [{ caption: `not ${actual}`, cells: grid.cells }] });
    const mistakes = [{ name: 'stops', advice: 'Go on.', solve }];
    const { finding } = await resultOf({ ...MAP, oracle: (grid) => count(grid), mistakes, legend, explain }, solve);
    expect(finding).toMatchObject({
      resembles: 'stops',
      advice: 'Go on.',
      minimality: 'smallest',
      picture: { legend },
    });
    expect(finding.explanation.frames[0].caption).toBe('not 2');
  });

  test('`check` accepts another right answer, and a failure on a `doubtful` grid is a warning', async () => {
    const check = (_, actual, expected) => Math.abs(Number(actual)) === Number(expected);
    const definition = { ...MAP, oracle: (grid) => count(grid), check, doubtful: (grid) => count(grid) === 0 };
    expect(await resultOf(definition, (grid) => -count(grid))).toMatchObject({ ok: true, findings: [] });
    expect(await resultOf(definition, (grid) => -2 * count(grid))).toMatchObject({ ok: false });
    expect(await resultOf(definition, (grid) => count(grid) || 7)).toMatchObject({
      ok: true,
      finding: { severity: 'warning' },
    });
  });

  test.each([
    ['a `legal` that rejects everything', { legal: () => false }],
    ['an async `legal`', { legal: async () => true }],
    ['a law that fails on right answers', { laws: [law('false', 'Never.', { holds: () => false })] }],
    ['an oracle that throws', { oracle: () => JSON.parse('') }],
  ])('%s is the fault of the module', (_, fields) =>
    expect(resultOf({ ...MAP, oracle: () => 0, ...fields }, () => 0)).rejects.toThrow(GridproofError),
  );
});

describe.each([
  ['a bare grid', { ...MAP, rows: [1, 6], cols: [1, 6] }, (grid) => grid, (_, grid) => grid],
  ['typed fields', { input: { map: grids({ ...MAP, rows: [1, 6], cols: [1, 6] }), at: cellOf('map') } }],
  ['a description', { input: 'N M\nmap: grid N x M of ".#"\n1 <= N, M <= 6' }],
])(
  'laws without an oracle, on %s',
  (_, form, gridOf = ({ map }) => map, withGrid = (input, map) => ({ ...input, map })) => {
    const walls = (input) => count(gridOf(input));
    const own = law('a-wall-adds-at-most-one', 'One more wall adds 0 or 1.', {
      applies: (input) => gridOf(input).rows > 1,
      given: (input) => fc.nat(gridOf(input).rows - 1),
      related: (input, _, row) => withGrid(input, gridOf(input).with(row, 0, '#')),
      read: (answer) => Number(answer),
      holds: (before, after, { input, related, answers, given }) =>
        after === answers[0] &&
        gridOf(related[0]).at(given, 0) === '#' &&
        after - before === Number(gridOf(input).at(given, 0) === '.'),
    });

    test.each([
      ['symmetries-keep-answer', symmetriesKeepAnswer(), (input) => gridOf(input).rows],
      ['symmetries-keep-answer', symmetriesKeepAnswer('mirror', 'transpose'), (input) => gridOf(input).at(0, 0)],
      ['padding-keeps-answer', paddingKeepsAnswer('.'), (input) => count(gridOf(input), '.')],
      [
        'rises',
        monotone('rises', 'It rises.', { from: '.', to: '#', answer: 'never-falls' }),
        (input) => -walls(input),
      ],
      [
        'falls',
        monotone('falls', 'It falls.', { from: '#', to: '.', answer: 'never-rises' }),
        (input) => -walls(input),
      ],
      [own.name, own, (input) => 2 * walls(input)],
    ])('%s holds for a right solver, and catches a wrong one', async (name, one, wrong) => {
      const right = await resultOf({ ...form, laws: [one] }, walls);
      expect(right.ok).toBe(true);
      expect(right.laws.find((result) => result.name === name)).toMatchObject({ status: 'held', proved: null });
      expect(await resultOf({ ...form, laws: [one] }, wrong)).toMatchObject({
        ok: false,
        finding: { law: name, verdict: 'broken-law', withoutOracle: true },
      });
    });
  },
);

describe('in a fast-check property', () => {
  test('grids(…) shrinks in two dimensions', () => {
    const shrunk = (arbitrary, holds) =>
      fc.check(fc.property(arbitrary, holds), { seed: 1 }).counterexample[0].toArrays();
    const sides = { rows: [1, 20], cols: [1, 20] };
    expect(shrunk(grids({ ...MAP, ...sides }), (grid) => count(grid) === 0)).toEqual([['#']]);
    expect(shrunk(grids({ ...sides, values: [0, 99] }), (grid) => cellsOf(grid).every((cell) => cell < 7))).toEqual([
      [7],
    ]);
  });

  test('grids(…) follows `families`', () => {
    const families = { stripes: (canvas) => canvas.cells.set([1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1]) };
    const rows = sample(grids({ ...MAP, rows: 2, cols: 16, families })).map((grid) => grid.toArrays()[0].join(''));
    expect(rows).toContain('#..###.#....##.#');
  });

  test('inputs(problem) moves a cell along as its grid shrinks', () => {
    const input = { map: grids({ ...MAP, rows: [1, 20], cols: [1, 20] }), at: cellOf('map') };
    const records = inputs(defineProblem({ name: 'pinned', input, oracle: () => 0 }));
    const { counterexample } = fc.check(
      fc.property(records, ({ map, at }) => map.at(at.row, at.col) === '.'),
      { seed: 1 },
    );
    expect([counterexample[0].map.toArrays(), counterexample[0].at]).toEqual([[['#']], { row: 0, col: 0 }]);
  });
});
