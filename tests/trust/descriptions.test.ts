/** A description that can be read in two ways gets the right reading, or is refused with the form to write. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineProblem, inputs, prove } from '../../index.ts';
import { folder, gridproof, testWith } from '../support/run.ts';

const define = (lines, oracle = () => 0) =>
  defineProblem({ name: 'described', input: lines.replaceAll(' ¦ ', '\n'), oracle });

/** Whether a function passes. It rejects where the command would exit with 2. */
async function passes(lines, oracle, solver) {
  const report = await prove(define(lines, oracle), { solver, seed: 1, runs: 60, jobs: 1 });
  return report.ok;
}

/** What a function gets from a description, over some inputs. */
const sample = (lines) => fc.sample(inputs(define(lines)), { seed: 1, numRuns: 60 });

const withCells = (cells) => `N ¦ grid 2 x 2 of ${cells} ¦ 1 <= N <= 9`;
const BOARD = 'N M ¦ grid N x M of 0 1 ¦ r c ¦ 2 <= N, M <= 4';

describe('pasted limits', () => {
  test.each([
    ['$1 \\le N \\le 2 \\cdot 10^{5}$', 1, 200_000],
    ['($$$1 \\leq N \\leqslant 2 \\times 10^5$$$)', 1, 200_000],
    ['\\(1 \\lt N \\le 100\\,000\\)', 2, 100_000],
    ['1 ≤ $N$ ≤ 1{,}000', 1, 1000],
    ['1 \\le N \\le \\min(\\frac{10}{2}, 7)', 1, 5],
    ['1 <= N <= 10**5', 1, 100_000],
    ['1 <= N <= 1e+9', 1, 1e9],
    ['1 <= N <= 2.5 * 10^5', 1, 250_000],
    ['１ ≦ Ｎ ≦ １００', 1, 100],
    ['1 ≤ N ≤ 100 000', 1, 100_000],
    ['1 ≤ N ≤ 1\u2009000\u202f000', 1, 1e6],
    ['1 ≤ N ≤ 2⋅10⁵', 1, 200_000],
    ['−10^9 <= N <= 2^31-1', -1e9, 2 ** 31 - 1],
    ['-2³¹ <= N <= 2³¹ − 1', -(2 ** 31), 2 ** 31 - 1],
    ['1 <= N <= 105', 1, 105],
    ['1 <= N <= max(10, 100, 5)', 1, 100],
    ['1 <= N <= min(2,500, 3000)', 1, 2500],
    ['1 <= N <= min(200000,100,000)', 1, 100_000],
    ['1 <= N <= 5 ¦ N != 4, 5', 1, 3],
    ['1 <= N ¦ 2N^2 <= 50', 1, 5],
    ['1 <= N ¦ 2N² <= 50', 1, 5],
    ['1 <= N ¦ (2N)^2 <= 50', 1, 3],
    ['1 <= N ¦ 2^(2N) <= 64', 1, 3],
  ])('%s goes from %d to %d', (limits, least, most) => {
    const values = sample(`N ¦ ${limits}`).map(({ N }) => N);
    expect([Math.min(...values), Math.max(...values)]).toEqual([least, most]);
  });

  test.each([
    ['1 <= N <= 1.000', '100000, 100,000 or 10^5'],
    ['1 <= N <= 100, 000', '100000, 100,000 or 10^5'],
    ['1 <= N <= 1,00,000', '100000, 100,000 or 10^5'],
    ['1 <= N <= 2, 500', 'a limit is one number'],
    ['N = 0, 1, 2', 'is one of'],
    ['0.00 <= N <= 1.00', 'is one of 0.0'],
    ['-1.5 <= N <= 7', 'is one of 0.0'],
    ['1e-6 <= N <= 7', 'is one of 0.0'],
    ['1 <= N <= max(10,100,5)', 'write 10100 or 10, 100'],
    ['1 <= N <= max(10,100)', 'write 10100 or 10, 100'],
    ['1 <= N <= 10e9', 'write 10^9 or 10^10'],
    ['1 <= N <= 2 * 105', 'write 10^5'],
    ['1 <= N <= 231 - 1', 'write 2^31 - 1'],
    ['1 <= N <= 9 ¦ 2^2N <= 64', 'needs parentheses'],
    ['1 <= N <= 9 ¦ 1/2N <= 3', 'needs parentheses'],
    ['N is one of 1 10^9', 'the values themselves'],
    ['N is one of "UP" "DOWN"', 'without quotes'],
    ['1 <= N <= 9 ¦ answers within 10-6', 'answers within 1e-6'],
    ['1 <= N <= 9 ¦ answers within 10−9', 'answers within 1e-6'],
    ['1 <= N <= 9 ¦ answers within 10^6', 'answers within 1e-6'],
    ['1 <= N <= 9 ¦ time limit 2.000 ms', 'may part thousands'],
    ['1 <= N <= 9 ¦ time limit 2 min', 'a unit such as s or ms'],
    ['1 <= N <= 9 ¦ memory limit 65.536 KB', 'may part thousands'],
  ])('%s is refused', (rules, form) => {
    expect(() => define(`N ¦ ${rules}`)).toThrow(form);
  });

  test.each([
    ['N M a b ¦ 1 <= N, M <= 9 ¦ 1 <= a <= N, a <= b <= M', 'on a line of its own'],
    ['N M a b ¦ 1 <= N, M <= 9 ¦ 1 <= a, b ¦ a <= N, b <= M', 'on a line of its own'],
    ['a b c ¦ 1 <= a, b, c <= 9 ¦ a != b != c', 'a != b, c'],
    ['cases until 0, 0 ¦ a b ¦ 1 <= a, b <= 9', 'cases until 0 0'],
    ['cases until a = 0 ¦ a ¦ 1 <= a <= 9', 'cases until 0 0'],
    ['cases until end of data ¦ a ¦ 1 <= a <= 9', 'cases until end'],
  ])('%s is refused', (lines, form) => {
    expect(() => define(lines)).toThrow(form);
  });

  test('a comma between two limits still joins two names', () => {
    const seen = sample('L R a b ¦ 1 <= L <= R <= 9 ¦ L <= a, b <= R');
    expect(seen.every(({ L, R, a, b }) => L <= Math.min(a, b) && Math.max(a, b) <= R)).toBe(true);
  });

  test.each([
    ['time limit 1,500 ms ¦ memory limit 262,144 KB', 1500, 256],
    ['time limit per test 2 seconds ¦ memory limit per test 256 megabytes', 2000, 256],
    ['Time Limit: 1.000 sec ¦ Memory Limit: 1 GiB', 1000, 1024],
  ])('%s', (limits, timeLimit, memoryLimit) => {
    expect(define(`N ¦ 1 <= N <= 9 ¦ ${limits}`)).toMatchObject({ timeLimit, memoryLimit });
  });

  test.each(['10⁻⁶', '10^-6', '$10^{-6}$', '10**-6', '1e−6'])('the tolerance %s is a millionth', async (tolerance) => {
    const lines = `N ¦ 1 <= N <= 3 ¦ answers within ${tolerance}`;
    const withError = (error) =>
      passes(
        lines,
        () => 0.5,
        () => 0.5 + error,
      );
    expect([await withError(9e-7), await withError(2e-6)]).toEqual([true, false]);
  });
});

describe('cells', () => {
  test.each([
    ['“.#”', ['#', '.']],
    ['０ １', [0, 1]],
    ['$ { }', ['$', '{', '}']],
    ['"$²"', ['$', '²']],
    ['0..2 * #', ['#', '*', '0', '1', '2']],
    ['< > ^ v', ['<', '>', '^', 'v']],
    ['N S', ['N', 'S']],
    ['1/2 1e-3', ['1/2', '1e-3']],
    ['0..1 100', [0, 1, 100]],
    ['98..10^{2}', [100, 98, 99]],
    ['98..10**2', [100, 98, 99]],
    ['".#" ¦ border is ‘#’', ['#']],
  ])('of %s', (cells, expected) => {
    const seen = sample(withCells(cells)).flatMap(({ grid }) => grid.toArrays().flat());
    expect([...new Set(seen)].sort()).toEqual(expected);
  });

  test.each([
    ...['‘.’ ‘#’', "'.' '#'", '`.` `#`'].map((cells) => [cells, '`of ".#"`']),
    ...['positive integers', 'lowercase letters', '0 10^9', '0 1e9', '0 10⁹', '$0$ $1$', '0 ≤ a ≤ 9', '0..2 * 5'].map(
      (cells) => [cells, '`of 1..10^9`'],
    ),
    ...['1~100', '1～100', '-5~5', '1~N', '1-N', '0-9', '0 1 … 9', 'A - Z'].map((cells) => [cells, '`of 1..9`']),
    ...['0, 1, 2', '0 , 1', '0，1', '0/1 2', '0 | 1'].map((cells) => [cells, '`of 0 1 2`']),
    ...['1 N', '0..2 * N'].map((cells) => [cells, '`of 1..N`']),
    ...['0.0..1.0', '1..1.000'].map((cells) => [cells, 'a range holds integers']),
    ['"0..9"', '`of "0-9"`'],
    ['"[a-z]"', '`of "0-9"`'],
    ['"0,1"', '`of "01"`'],
    ['0 1 # zero is empty', 'a comment starts with'],
  ])('of %s is refused', (cells, form) => {
    expect(() => define(withCells(cells))).toThrow(form);
  });
});

describe('rows and columns', () => {
  test.each([
    ['0 <= r < N ¦ 0 <= c < M ¦ (r, c) holds 0', '`(r, c) is a cell from 0`'],
    ['0 <= r < N ¦ 0 <= c < M ¦ (r, c) is a cell', '`(r, c) is a cell from 0`'],
    ['0 <= r < N ¦ 0 <= c < M ¦ (1, 1) reaches (r, c) through 0', '`(r, c) is a cell from 0`'],
    ['1 <= r <= N ¦ 1 <= c <= M ¦ (r, c) is a cell from 0', '`(r, c) is a cell`'],
    ['(r, c) is a cell from 0 ¦ (r, 1) holds 0', 'write r + 1'],
  ])('%s is refused', (rules, form) => {
    expect(() => define(`${BOARD} ¦ ${rules}`)).toThrow(form);
  });

  test.each([
    ['0 <= r < N ¦ 0 <= c < M ¦ (r, c) is a cell from 0 ¦ (r, c) holds 0', 0],
    ['0 <= r < N ¦ 0 <= c < M ¦ (r + 1, c + 1) holds 0', 0],
    ['1 <= r <= N ¦ 1 <= c <= M ¦ (r, c) holds 0', 1],
  ])('%s counts from %d', (rules, base) => {
    const seen = sample(`${BOARD} ¦ ${rules}`);
    expect(Math.min(...seen.map(({ r }) => r))).toBe(base);
    expect(seen.filter(({ grid, r, c }) => grid.at(r - base, c - base) !== 0)).toEqual([]);
  });
});

const divisors = ({ N }) => Array.from({ length: N }, (_, below) => below + 1).filter((one) => N % one === 0);
const backwards = (input) => divisors(input).reverse();
const pairs = (numbers) => numbers.map((one) => `${one} ${one + 1}`);
const SMALL = 'N ¦ 1 <= N <= 12';
const CASES = `T cases ¦ ${SMALL} ¦ 1 <= T <= 4`;

/** Ways to print a list. */
const STYLES = {
  'one line': (list) => list.join(' '),
  'a line each': (list) => list.join('\n'),
  pairs: (list) => pairs(list).join('\n'),
  'swapped pairs': (list) => list.map((one) => `${one + 1} ${one}`).join('\n'),
  'count, pairs': (list) => [list.length, ...pairs(list)].join('\n'),
  'pairs, count': (list) => [...pairs(list), list.length].join('\n'),
  'count, a line each': (list) => [list.length, ...list].join('\n'),
  'a line each, count': (list) => [...list, list.length].join('\n'),
  'count, one line': (list) => `${list.length}\n${list.join(' ')}`,
  'one line, count': (list) => `${list.join(' ')}\n${list.length}`,
  'count in the line': (list) => [list.length, ...list].join(' '),
  'count ends the line': (list) => [...list, list.length].join(' '),
};

/** The oracle prints the divisors rising, and the solution falling. */
const inOrders = (lines, right, own) =>
  passes(
    lines,
    (input) => STYLES[right](divisors(input)),
    (input) => STYLES[own](backwards(input)),
  );

describe.each([
  ['one case', SMALL],
  ['several cases', CASES],
])('any order, with %s', (_, layout) => {
  test.each([
    ['answers in any order', 'pairs', 'pairs', true],
    ['answers in any order', 'a line each', 'a line each', true],
    ['answers in any order', 'one line', 'one line', true],
    ['answers in any order', 'count, pairs', 'count, pairs', true],
    ['answers in any order', 'count, one line', 'one line, count', false],
    ['lines in any order', 'a line each', 'a line each', true],
    ['lines in any order', 'pairs', 'pairs', true],
    ['lines in any order', 'pairs', 'swapped pairs', false],
    ['lines in any order', 'one line', 'one line', false],
    ['words in any order', 'one line', 'one line', true],
    ['words in any order', 'a line each', 'a line each', true],
    ['words in any order', 'count, one line', 'count, one line', true],
    ['words in any order', 'count, one line', 'one line, count', false],
    ['lines in any order ¦ words in any order', 'pairs', 'swapped pairs', true],
    ['lines after the first in any order', 'count, a line each', 'count, a line each', true],
    ['lines after the first in any order', 'count, pairs', 'pairs, count', false],
    ['words after the first in any order', 'count in the line', 'count in the line', true],
    ['words after the first in any order', 'count in the line', 'count ends the line', false],
  ])('%s: %s against %s', async (rule, right, own, isRight) => {
    expect(await inOrders(`${layout} ¦ ${rule}`, right, own)).toBe(isRight);
  });

  test.each([
    ['pairs', 'swapped pairs'],
    ['count, pairs', 'pairs, count'],
    ['pairs, count', 'count, pairs'],
    ['count, a line each', 'a line each, count'],
    ['count in the line', 'count ends the line'],
    ['count, one line', 'count, one line'],
  ])('`answers in any order` asks about %s against %s', async (right, own) => {
    await expect(inOrders(`${layout} ¦ answers in any order`, right, own)).rejects.toThrow('which order is free?');
  });
});

describe('any order within a tolerance', () => {
  const answering = (rule, right, own) =>
    passes(
      `N ¦ 1 <= N <= 2 ¦ answers within 0.1 ¦ ${rule} in any order`,
      () => right,
      () => own,
    );

  test.each([
    ['answers', '0.3 0.9\n0.3 0.1', '0.29 0.9\n0.31 0.1', true],
    ['words', '9.99 2 0.5', '0.50 10.0 2', true],
    // The first line of the solution is close to both of the oracle's, and must leave the first to its second line.
    ['lines', '0.50 0.50\n0.55 0.62', '0.49 0.56\n0.58 0.45', true],
    ['lines', '0.50 0.50\n0.55 0.62', '0.49 0.45\n0.58 0.45', false],
    ['lines', '0.1\n0.1\n0.9', '0.1\n0.9\n0.9', false],
  ])('%s: %j against %j', async (rule, right, own, isRight) => {
    expect(await answering(rule, right, own)).toBe(isRight);
  });
});

describe('a promise on the answer', () => {
  const PRODUCTS = 'a b ¦ 1 <= a, b <= 100000 ¦ answer <= 2^31 - 1';

  test.each([
    ['words before it', (product) => `Player1 gets ${product} points`],
    ['lines after it', (product, a) => [product, ...Array(a % 3).fill('0 0')].join('\n')],
  ])('holds in every case, with %s', async (_, print) => {
    const oracle = ({ a, b }) => print(a * b, a);
    const solver = ({ a, b }) => print(Math.imul(a, b), a);
    expect(await passes(`T cases ¦ ${PRODUCTS} ¦ 1 <= T <= 5`, oracle, solver)).toBe(true);
  });

  test('holds for each query', async () => {
    const each = (multiply) => (input) => input.a.map((a, query) => multiply(a, input.b[query]));
    const lines = `Q ¦ Q lines: ${PRODUCTS} ¦ 1 <= Q <= 5`;
    expect(
      await passes(
        lines,
        each((a, b) => a * b),
        each(Math.imul),
      ),
    ).toBe(true);
  });

  const labelled = (
    label,
    product,
  ) => `const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
for (let t = 1; t <= numbers[0]; t++) {
  const [a, b] = numbers.slice(2 * t - 1);
  console.log(\`${label.replace('1', `$\{t}`)}\${${product}}\`);
}`;

  test.each([
    ['#1 ', 'Math.imul(a, b)', 0],
    ['Case #1: ', 'Math.imul(a, b)', 0],
    ['Case 1:\\n', 'Math.imul(a, b)', 0],
    ['#1 ', '(a * b) % 2 ** 30', 1],
  ])('skips the label %j, so %s exits with %d', async (label, product, exitCode) => {
    const cwd = folder({
      'p.grid': `T cases ¦ ${PRODUCTS} ¦ 1 <= T <= 5`.replaceAll(' ¦ ', '\n'),
      'brute.js': labelled(label, 'a * b'),
      'main.js': labelled(label, product),
    });
    const { code, err } = await gridproof('prove p.grid --oracle brute.js --solver main.js --seed 1 --runs 100', {
      cwd,
    });
    expect({ code, err }).toMatchObject({ code: exitCode });
  });
});

testWith('python3')('the command exits with 2, and asks which order is free, for `c r` in place of `r c`', async () => {
  const printing = (place) => `rows, _ = map(int, input().split())
for r in range(1, rows + 1):
    for c, cell in enumerate(input(), 1):
        if cell == '*':
            print(${place})
`;
  const cwd = folder({
    'p.grid': 'N M\ngrid N x M of ".*"\n1 <= N, M <= 5\ncount(*) = 1\nanswers in any order',
    'brute.py': printing('r, c'),
    'main.py': printing('c, r'),
  });
  const { code, err } = await gridproof('prove p.grid --oracle brute.py --solver main.py --seed 1', { cwd });
  expect([code, err]).toEqual([2, expect.stringMatching(/line 5.*which order is free.*`lines in any order`/)]);
});

describe('the size of an input', () => {
  test.each([
    ['T cases ¦ N M ¦ grid N x M of ".#" ¦ T = 100000 ¦ 100 <= N, M <= 1000', 'which has room for 220'],
    ['grid 2000 x 2000 of 0..10^9', 'limit of 16 MB'],
  ])('%s is refused', (lines, message) => {
    expect(() => define(lines)).toThrow(message);
  });
});
