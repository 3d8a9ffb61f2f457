// Each form of the notation in the released manual: what it reads, what it refuses, and what it makes.
import fc from 'fast-check';
import { defineProblem, Grid, GridproofError, IntGrid, inputs, prove } from 'gridproof';
import { describe, expect, test } from 'vitest';
import { folder } from '../support/run.ts';

/** Here ` / ` ends a line. */
const lines = (text) => `${text.replaceAll(' / ', '\n')}\n`;

/** A record with its grids as arrays. */
const plain = (value) =>
  value?.toArrays?.() ??
  (Array.isArray(value)
    ? value.map(plain)
    : typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([name, part]) => [name, plain(part)]))
      : value);

/** The records that a function gets for a sample. Samples are replayed first, so the run can stop there. */
async function recordsOf(input, sample, count = 1) {
  const seen = [];
  const stop = new AbortController();
  function solver(record) {
    if (seen.push(record) >= count) stop.abort();
    return 0;
  }
  const cases = folder({ '1.in': lines(sample) });
  const problem = defineProblem({ name: 'form', input, oracle: () => 0 });
  await prove(problem, { solver, cases, seed: 1, runs: 1, jobs: 1, signal: stop.signal });
  return seen;
}

const cells = (grid) => grid.flat(2);
const count = (grid, symbol) => cells(grid).filter((cell) => cell === symbol).length;
const within = (least, most, ...values) => values.every((value) => least <= value && value <= most);
const areDistinct = (values) => new Set(values.map(String)).size === values.length;
const isSized = (grid, rows, cols) => grid.length === rows && grid.every((row) => row.length === cols);

/** The cells that a walk over `symbols` reaches from a cell, counted from 0. */
function reached(grid, symbols, row, col, seen = new Set()) {
  if (seen.has(`${row} ${col}`) || !symbols.includes(grid[row]?.[col])) return seen;
  seen.add(`${row} ${col}`);
  for (const step of [-1, 1]) {
    reached(grid, symbols, row + step, col, seen);
    reached(grid, symbols, row, col + step, seen);
  }
  return seen;
}

function isConnected(grid, symbols) {
  const first = cells(grid).findIndex((cell) => symbols.includes(cell));
  const piece = reached(grid, symbols, Math.floor(first / grid[0].length), first % grid[0].length);
  return piece.size === cells(grid).filter((cell) => symbols.includes(cell)).length;
}

const sized = (of, ...rules) => ['N M', `grid N x M of ${of}`, '1 <= N, M <= 6', ...rules].join(' / ');
const ROW = 'grid 1 x 2 of 0 1';

// Each row has a description, a legal input with its record, illegal inputs, and the rules as a function.
// biome-ignore format: one row for each form
const FORMS = {
  'comments, blank lines and letter case': [
    `// A title / N n // two names /  / ${ROW} /  / 5 <= n <= 6 / 1 <= N <= 2`,
    '2 5 / 0 1', { N: 2, n: 5 }, ['5 2 / 0 1', '2 / 5 / 0 1'], ({ N, n }) => within(1, 2, N) && within(5, 6, n)],
  'a power': [
    'N / grid N x N of 0 1 / 1 <= N <= 8 / N is a power of 2',
    '2 / 0 1 / 1 1', { N: 2 }, ['3 / 0 0 0 / 0 0 0 / 0 0 0'], ({ N }) => [1, 2, 4, 8].includes(N)],
  'a choice and a word': [
    'turn moves / turn is one of L R / moves is a word of "UDLR" / 1 <= length(moves) <= 5',
    'R UDL', { turn: 'R', moves: 'UDL' }, ['U UD', 'L UX', 'L UUUUUU'],
    ({ turn, moves }) => /^[LR]$/.test(turn) && /^[UDLR]{1,5}$/.test(moves)],
  'named decimals': [
    'p / p is one of 0.0 0.25 0.5 1.0', '0.25', { p: '0.25' }, ['0.3'], ({ p }) => ['0.0', '0.25', '0.5', '1.0'].includes(p)],
  'listed integers': [
    sized('0 1 -1'), '1 3 / 0 -1 1', { N: 1, M: 3, grid: [[0, -1, 1]] }, ['1 1 / 2', '2 1 / 0', '1 1 / 0 / 0', '0 1'],
    ({ N, M, grid }) => within(1, 6, N, M) && isSized(grid, N, M) && within(-1, 1, ...cells(grid))],
  'a range and a value': [
    sized('0..6 9'), '1 3 / 9 0 4', { grid: [[9, 0, 4]] }, ['1 1 / 7'],
    ({ grid }) => cells(grid).every((cell) => cell === 9 || within(0, 6, cell))],
  'a range up to a value': [
    'K / grid 1 x 3 of 1..K / 1 <= K <= 10^9', '7 / 2 7 1', { K: 7, grid: [[2, 7, 1]] }, ['6 / 2 7 1'],
    ({ K, grid }) => within(1, K, ...cells(grid))],
  'quoted characters': [
    sized('"01"'), '1 3 / 011', { grid: [['0', '1', '1']] }, ['1 3 / 012', '1 3 / 01'], ({ grid }) => /^[01]+$/.test(cells(grid).join(''))],
  'ranges of characters': [
    sized('".#A-Za-c0-3"'), '1 5 / .#Qb2', { grid: [[...'.#Qb2']] }, ['1 1 / -', '1 1 / 4'],
    ({ grid }) => /^[.#A-Za-c0-3]+$/.test(cells(grid).join(''))],
  'other symbols': [
    sized('O X wall'), '1 3 / X wall O', { grid: [['X', 'wall', 'O']] }, ['1 1 / door'],
    ({ grid }) => cells(grid).every((cell) => ['O', 'X', 'wall'].includes(cell))],
  'sides that are formulas, rounded down': [
    'N / grid N/2 x 2*N-3 of 0 1 / 2 <= N <= 7', '3 / 0 1 1', { N: 3, grid: [[0, 1, 1]] }, ['3 / 0 1 1 / 0 1 1'],
    ({ N, grid }) => isSized(grid, Math.floor(N / 2), 2 * N - 3)],
  'named grids and a blank line': [
    'N K / land: grid N x N of ".#" / blank line / height: grid N x N of 1..K / 1 <= N <= 5 / 1 <= K <= 9 / (1, 1) holds . in land / (1, 1) holds 1',
    '2 3 / .# / ## /  / 1 2 / 3 1', { land: [[...'.#'], [...'##']], height: [[1, 2], [3, 1]] }, ['1 3 / # /  / 1', '1 3 / . /  / 2'],
    ({ land, height }) => land[0][0] === '.' && height[0][0] === 1],
  layers: [
    'M N H / grid H x N x M of 0 1 -1 / 1 <= M, N, H <= 4', '2 1 2 / 0 1 / -1 0', { grid: [[[0, 1]], [[-1, 0]]] }, ['2 1 2 / 0 1'],
    ({ M, N, H, grid }) => grid.length === H && grid.every((layer) => isSized(layer, N, M))],
  'a list of lines': [
    'N Q / queries: Q lines: a b / 1 <= N <= 9 / 1 <= Q <= 100,000 / Q <= 5 / 1 <= a <= b <= N',
    '4 2 / 1 3 / 2 4', { Q: 2, a: [1, 2], b: [3, 4], queries: [[1, 3], [2, 4]] }, ['4 2 / 1 3 / 4 2', '4 2 / 1 3', '4 1 / 1 5'],
    ({ N, Q, queries }) => queries.length === Q && queries.every(([a, b]) => within(1, b, a) && b <= N)],
  'a list of single values': [
    'Q / rows: Q lines: r / 1 <= Q <= 5 / 1 <= r <= 9', '2 / 7 / 8', { r: [7, 8], rows: [7, 8] }, ['1 / 10'], ({ r }) => within(1, 9, ...r)],
  'a list on one line, of distinct cells': [
    'N / grid N x N of 0 1 / P (y x)*P / 1 <= N <= 4 / 0 <= P <= 5 / (y, x) is a cell / (y, x) distinct',
    '2 / 0 0 / 0 0 / 2 1 2 2 1', { P: 2, y: [1, 2], x: [2, 1] }, ['2 / 0 0 / 0 0 / 2 1 2 1 2', '1 / 0 / 1 1 2'],
    ({ N, P, y, x }) => y.length === P && within(1, N, ...y, ...x) && areDistinct(y.map((row, at) => [row, x[at]]))],
  'pasted limits': [
    'N M / 2 ≤ N, M ≤ 1,000 / N × M ≤ 10^5', '1000 100', { N: 1000, M: 100 }, ['1000 101', '1001 2', '1 2'],
    ({ N, M }) => within(2, 1000, N, M) && N * M <= 1e5],
  'min, max and parentheses': [
    'N M K / 2 <= N, M <= 9 / max(N, M) - 1 <= K < min(25, N*(M + 1))', '2 3 7', { K: 7 }, ['2 3 8', '9 9 25', '2 5 3'],
    ({ N, M, K }) => within(Math.max(N, M) - 1, Math.min(25, N * (M + 1)) - 1, K)],
  'exact division and !=': [
    'K a b / 2 <= K <= 9 / 0 <= a, b <= K/2 / a != b', '5 2 0', { a: 2, b: 0 }, ['5 3 0', '5 1 1'],
    ({ K, a, b }) => within(0, K / 2, a, b) && a !== b],
  counts: [
    'N M K / grid N x M of ".S*" / 2 <= N, M <= 6 / 0 <= K <= 2 / count(S) = 1 / K <= count(*) <= 3',
    '2 2 2 / S* / .*', { K: 2 }, ['2 2 0 / .. / ..', '2 2 0 / SS / ..', '2 2 2 / S* / ..', '2 3 0 / S** / **.'],
    ({ K, grid }) => count(grid, 'S') === 1 && within(K, 3, count(grid, '*'))],
  'a border': [
    sized('".#"', 'border is #'), '3 3 / ### / #.# / ###', { N: 3 }, ['3 3 / ### / #.. / ###'],
    ({ grid }) => [...grid[0], ...grid.at(-1), ...grid.flatMap((row) => [row[0], row.at(-1)])].every((cell) => cell === '#')],
  holds: [
    sized('0..3', '(1, 1) holds 0 2'), '1 2 / 2 1', { grid: [[2, 1]] }, ['1 2 / 1 2'], ({ grid }) => [0, 2].includes(grid[0][0])],
  'distinct cells': [
    sized('1..40', 'cells distinct'), '1 2 / 2 1', { grid: [[2, 1]] }, ['1 2 / 2 2'], ({ grid }) => areDistinct(cells(grid))],
  'connected cells': [
    sized('0 1', 'cells of 1 are connected'), '2 2 / 1 1 / 0 1', { N: 2 }, ['2 2 / 1 0 / 0 1'], ({ grid }) => isConnected(grid, [1])],
  'connected cells of several symbols': [
    sized('".#S"', 'cells of ".S" are connected'), '1 3 / .S.', { M: 3 }, ['1 3 / .#S'], ({ grid }) => isConnected(grid, ['.', 'S'])],
  reaches: [
    sized('0 1', '(1, 1) reaches (N, M) through 1'), '2 2 / 1 1 / 0 1', { N: 2 }, ['2 2 / 1 0 / 0 1', '1 2 / 0 1'],
    ({ N, M, grid }) => reached(grid, [1], 0, 0).has(`${N - 1} ${M - 1}`)],
  'reaches, from an end that holds another value': [
    'M / grid 1 x M of ".#S" / 2 <= M <= 6 / (1, 1) holds S / (1, 1) reaches (1, M) through .', '3 / S..', { M: 3 }, ['3 / S#.'],
    ({ grid }) => /^S\.+$/.test(grid[0].join(''))],
  'a point, column first': [
    'N M / x y / grid N x M of 0 1 / 1 <= N, M <= 6 / (y, x) is a cell', '1 2 / 2 1 / 0 0', { x: 2, y: 1 }, ['1 2 / 1 2 / 0 0', '1 2 / 0 1 / 0 0'],
    ({ N, M, x, y }) => within(1, N, y) && within(1, M, x)],
  'points from 0': [
    'N M / grid N x M of "01" / sr sc / gr gc / 2 <= N, M <= 6 / (sr, sc) is a cell from 0 / (gr, gc) is a cell from 0 / (sr, sc) != (gr, gc) / (sr, sc) holds 1 / (sr, sc) reaches (gr, gc) through 1',
    '2 2 / 11 / 01 / 0 0 / 1 1', { sr: 0, sc: 0, gr: 1, gc: 1 }, ['2 2 / 11 / 11 / 0 0 / 2 2', '2 2 / 11 / 11 / 1 1 / 1 1', '2 2 / 10 / 01 / 0 0 / 1 1'],
    ({ grid, sr, sc, gr, gc }) => (sr !== gr || sc !== gc) && reached(grid, ['1'], sr, sc).has(`${gr} ${gc}`)],
  'a point without a grid': [
    'N M / y x / 1 <= N, M <= 6 / (y, x) is a cell of N x M', '2 3 / 2 3', { y: 2, x: 3 }, ['2 3 / 3 2'],
    ({ N, M, y, x }) => within(1, N, y) && within(1, M, x)],
  'a call': [
    'call f(grid, k) / grid m x n of 0 1 / k / 1 <= m, n <= 6 / 0 <= k <= 5', '[[0,1]] / 5', { grid: [[0, 1]], k: 5 },
    ['[[0,2]] / 5', '[[0,1],[0]] / 5', '[[0,1]] / 6', '[[0,1]]'], ({ grid, k }) => within(0, 1, ...cells(grid)) && within(0, 5, k)],
  'a call with characters, a word and a list': [
    'call f(grid, word, queries) / grid m x n of "01" / word / queries: q lines: r c / 1 <= m, n, q <= 4 / word is a word of "abc" / 1 <= length(word) <= 3 / (r, c) is a cell from 0',
    '[["0","1"]] / "cab" / [[0,1],[0,0]]', { grid: [['0', '1']], word: 'cab', queries: [[0, 1], [0, 0]] },
    ['[["0","1"]] / "d" / [[0,1]]', '[["0","1"]] / "a" / [[1,0]]'],
    ({ grid, word, queries }) => /^[abc]{1,3}$/.test(word) && queries.every(([r, c]) => grid[r][c] !== undefined)],
  'a call with strings': [
    'call f(grid as strings) / grid m x n of ".#" / 1 <= m, n <= 6', '[".#","##"]', { grid: [[...'.#'], [...'##']] }, ['[".#","#"]'],
    ({ grid }) => /^[.#]+$/.test(cells(grid).join(''))],
};

describe.each(Object.entries(FORMS))('%s', (_, [text, legal, record, illegal, obeysRules]) => {
  const input = lines(text);

  test('reads a legal input into its record', async () => {
    expect((await recordsOf(input, legal)).map(plain)).toContainEqual(expect.objectContaining(record));
  });

  test.each(illegal)('refuses %s', async (sample) => {
    const refusal = recordsOf(input, sample);
    await expect(refusal).rejects.toThrow(GridproofError);
    await expect(refusal).rejects.toThrow('1.in');
  });

  test('makes only legal inputs', () => {
    const made = fc.sample(inputs(defineProblem({ name: 'form', input, oracle: () => 0 })), { seed: 1, numRuns: 30 });
    expect(made.map(plain).filter((one) => !obeysRules(one))).toEqual([]);
  });
});

describe.each([
  ['T cases', ' / 1 <= T <= 2', '2 / 2 1 / 0 1 / 1 1 / 1', ['3 / 1 1 / 0 / 1 1 / 0 / 1 1 / 0', '2 / 1 1 / 0']],
  ['cases until 0 0', '', '2 1 / 0 1 / 1 1 / 1 / 0 0', ['2 1 / 0 1', '1 1 / 0 / 0 0 / 1 1 / 0']],
  ['cases until end', '', '2 1 / 0 1 / 1 1 / 1', ['2 1 / 0 1 / 1 1']],
])('%s', (first, rule, legal, illegal) => {
  const input = lines(`${first} / w h / grid h x w of 0 1 / 1 <= w, h <= 4${rule}`);

  test('calls a function once for each case', async () => {
    const records = (await recordsOf(input, legal, 2)).slice(0, 2);
    expect(records.map(plain)).toMatchObject([
      { w: 2, h: 1, grid: [[0, 1]] },
      { w: 1, h: 1, grid: [[1]] },
    ]);
  });

  test.each(illegal)('refuses %s', (sample) => expect(recordsOf(input, sample)).rejects.toThrow('1.in'));
});

test('unquoted integers give an IntGrid, other cells a Grid, and layers an array of grids', async () => {
  const input = lines('a: grid 1 x 2 of 0..9 / b: grid 1 x 2 of "01" / c: grid 2 x 1 x 1 of 0 1');
  const [{ a, b, c }] = await recordsOf(input, '3 4 / 01 / 0 / 1');
  expect([a, b, c]).toEqual([expect.any(IntGrid), expect.any(Grid), [expect.any(IntGrid), expect.any(IntGrid)]]);
  expect([a.at(0, 1), b.at(0, 1), c[1].at(0, 0)]).toEqual([4, '1', 1]);
});

test.each([
  ['an integer without limits', 'N'],
  ['a limit that is still a question mark', 'N / 1 <= N <= ?'],
  ['a name that the layout lacks', 'N / 1 <= N, n <= 5'],
  ['rules that contradict each other', 'N / 1 <= N <= 5 / N > 5'],
  ['an integer of 2^53', 'N / 1 <= N <= 2^53'],
])('a description with %s is refused', (_, text) => {
  expect(() => defineProblem({ name: 'form', input: lines(text), oracle: () => 0 })).toThrow(GridproofError);
});

const FEW = { seed: 1, runs: 60, jobs: 1 };
const check = (rules, oracle, solver, more) =>
  prove(defineProblem({ name: 'form', input: lines(`N / 1 <= N <= 8 / ${rules}`), oracle, ...more }), {
    ...FEW,
    solver,
  });

test.each([
  ['answer <= 5', ({ N }) => N, ({ N }) => Math.min(N, 5), ({ N }) => Math.min(N, 4)],
  ['answers within 1e-6', ({ N }) => N / 3, ({ N }) => N / 3 + 1e-7, ({ N }) => N / 3 + 1e-4],
  ['answers within 1e-6', ({ N }) => N * 1e6, ({ N }) => N * 1e6 + 0.5, ({ N }) => N * 1e6 + 100],
  ['answers in any order', ({ N }) => [N, 0, 0], ({ N }) => [0, N, 0], ({ N }) => [0, N, N]],
])('%s accepts a right answer and no wrong one', async (rule, oracle, right, wrong) => {
  expect(await check(rule, oracle, right)).toMatchObject({ ok: true });
  expect(await check(rule, oracle, wrong)).toMatchObject({ ok: false });
});

test('`legal` keeps inputs out, and `make` alone gives the only inputs', async () => {
  const isEven = ({ N }) => N % 2 === 0;
  const make = (random, scale) => {
    expect(['tiny', 'small', 'medium', 'large', 'largest']).toContain(scale);
    return { N: 2 * random.int(1, 4) };
  };
  expect(await check('', () => true, isEven)).toMatchObject({ ok: false });
  for (const more of [{ legal: isEven }, { legal: isEven, make }])
    expect(await check('', () => true, isEven, more)).toMatchObject({ ok: true });
  const { ok, problems } = await check('', () => true, isEven, { make });
  expect([ok, problems[0].laws[0].proved]).toEqual([true, null]);
});

test.each([
  ['the first value', 'grid N x N of 5 0 1', '2\n5 5\n5 5\n'],
  ['the value of a range that is nearest 0', 'grid N x N of -9..-3', '2\n-3 -3\n-3 -3\n'],
])('shrinking moves cells towards %s', async (_, grid, input) => {
  const problem = defineProblem({ name: 'form', input: lines(`N / ${grid} / 1 <= N <= 9`), oracle: () => 0 });
  const report = await prove(problem, { ...FEW, solver: ({ N }) => Number(N > 1) });
  expect(report.problems[0].findings).toMatchObject([{ input, minimality: 'smallest' }]);
});
