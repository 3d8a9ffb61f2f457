import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDescription } from '../../input/description/describe.ts';
import { GridproofError } from '../../model/error.ts';
import { seededRandom } from '../../model/random.ts';
import { described, mutationsOf, ZOO } from '../support/descriptions.ts';

const GRID = 'N M | grid N x M of 0 1';
const WHOLE = `${GRID} | 1 <= N, M <= 9`;
const withCells = (cells) => `N M | grid N x M of ${cells} | 1 <= N, M <= 9`;
const read = (lines) => readDescription(lines.replaceAll(' | ', '\n'), 'test.grid');

test('a fault is shown with its file, line and column, what was expected, and the nearest form', () => {
  expect(() => read('N M | grid N by M of 0 1')).toThrow(
    'test.grid, line 2, column 8: expected `^` or `x` or `×`, found `by`. The nearest form is `grid N x M of 0 1`\n  grid N by M of 0 1\n         ^',
  );
});

test.each([
  [`${GRID} | 1 <= N <= 9`, '1, column 3', 'M has no greatest value'],
  [`${GRID} | 1 <= n, m <= 9`, '3, column 6', 'Did you mean N?'],
  [`${GRID} | 1 <= N, M <= ?`, '3, column 14', 'in place of this `?`'],
  [`${GRID} | 1 =< N, M =< 9`, '3, column 4', 'The nearest form is `1 <= N, M <= 100`'],
  [`${GRID} | 1 <= N <= 9, M, N <= 5`, '3, column 1', 'on a line of its own'],
  [`${GRID} | 1 <= N, M <= 1e9`, '1, column 1', 'more than the limit of 16,777,216'],
  ['S | S is a word of "ab" | 1 <= length(S) <= 10^9', '1, column 1', 'more than the limit of 16,777,216'],
  ['N | 1 <= N <= 10^18', '1, column 1', 'beyond the limit'],
  [`N | 1 <= N <= ${'('.repeat(40)}1${')'.repeat(40)}`, '2, column 27', 'nested deeper than the limit of 16'],
  [`N | 1 <= N <= ${'1+'.repeat(200)}1`, '2, column 1', 'longer than the limit of 300'],
  [`N${' | N >= 1'.repeat(200)}`, '201, column 1', 'limit of 200 lines'],
  ['N, M', '1, column 5', 'The nearest form is `N M K`'],
  ['3 4 | 0 1 0 1', '1, column 1', 'gridproof init'],
  ['N M | grid N x M', '2, column 11', '`of`'],
  ['T testcases | N | 1 <= T, N <= 5', '1, column 3', 'the nearest form is `T cases`'],
  ['T cases | N | 1 <= N <= 5', '1, column 1', 'T has no greatest value'],
  ['d | d is one of L, R', '2, column 13', 'without commas'],
  [withCells('0 or 1'), '2, column 17', 'only spaces'],
  ...['.#', '01', "'.#'", '".#'].map((cells) => [withCells(cells), '2, column 15', 'in double quotes']),
  ...['0-9', 'A-Z', '[0..9]', '0...9'].map((cells) => [withCells(cells), '2, column 15', 'two dots']),
  ...['0 .. 9', '0 ~ 9', '0 to 9'].map((cells) => [withCells(cells), '2, column 17', 'two dots']),
  [withCells('9..1'), '2, column 1', 'up to another'],
  [`${WHOLE} | border is 2`, '4, column 11', 'has no such cell'],
  [`${WHOLE} | (0, 0) holds 0`, '4, column 1', 'positions count from 1'],
  [`${WHOLE} | (1, 1) reaches (N, M)`, '4, column 22', 'expected `through`'],
  [`${WHOLE} | cells connected`, '4, column 1', '`cells of 1 are connected`'],
  [`${WHOLE} | count(1) >= 100`, '4, column 1', 'no input can meet this rule'],
  [`${WHOLE} | border is 0 | (1, 1) holds 1`, '5, column 1', 'no input can meet this rule'],
  ['N | N lines: u v | 1 <= N <= 20 | 1 <= u < v <= N | v distinct', '5, column 1', 'no input can meet this rule'],
  [`${WHOLE} | time limit 0 s`, '4, column 1', 'above 0'],
  [`${WHOLE} | time limit 1 s | time limit 2 s`, '5, column 1', 'line 4 has said this already'],
  [`${WHOLE} | answers within -1`, '4, column 1', 'at least 0'],
])('%s is refused', (description, place, cause) => {
  expect(() => read(description)).toThrow(`test.grid, line ${place}: `);
  expect(() => read(description)).toThrow(cause);
});

test('a description that is too long is refused', () => {
  expect(() => read(`${WHOLE}${' | // a comment'.repeat(2000)}`)).toThrow('longer than the limit of 20,000');
});

test('rules that clash only in the cells are refused before a run', () => {
  const { kind } = described('grid 1 x 1 of 0 1 | (1, 1) holds 0 | (1, 1) holds 1');
  expect(() => kind.checkRules()).toThrow('line 3, column 1: no input was found that meets this rule');
});

test.each([
  ['1 <= a <= 9, 2 <= b <= 5', [1, 2], [9, 5]],
  ['(1 ≤ a ≤ 1,000, 1 ≤ b ≤ a)', [1, 1], [1000, 1000]],
  ['1 <= a, b | a <= 9, b <= 5', [1, 1], [9, 5]],
  ['−10⁹ ≤ a, b ≤ 2 × 10⁵', [-1e9, -1e9], [2e5, 2e5]],
  ['1 \\le a < b \\leq 5', [1, 2], [4, 5]],
  ['0 <= a, b | 2^a <= 1024 | b^3 <= 1000', [0, 0], [10, 10]],
  ['a^2 <= 50 | 8 <= 2^b < 64', [-7, 3], [7, 5]],
])('the limits %s give their ranges', (limits, least, most) => {
  expect(read(`a b | ${limits}`).model.ranges).toMatchObject({ least, most });
});

test.each([
  ['1 <= a <= 5', 5],
  ['0 <= a < N', 7],
  ['a is one of 1 5 9', 3],
  ['a is a word of "xy" | length(a) = N', 128],
])('a list of distinct items with %s is no longer than %d', (rules, most) => {
  expect(read(`N K | (a)*K | 1 <= N <= 7 | 1 <= K <= 1000 | a distinct | ${rules}`).model.ranges.most[1]).toBe(most);
});

test.each(['end', 'EOF', 'end of file'])('`cases until %s` has no closing line', (words) => {
  expect(read(`cases until ${words} | ${WHOLE}`).cases.form).toBe('end');
});

test('a description means the same as an editor saves it', () => {
  const saved = `\ufeff${WHOLE.replaceAll(' | ', ' \t\r\n\r\n').replace('x', '\u00a0x')} // sides\r\n`;
  const write = ({ kind }) => kind.write(kind.generate('small', seededRandom(1)));
  expect(write(described(saved))).toBe(write(described(WHOLE)));
});

test('any text is a description or gives a clear error', () => {
  const texts = Object.values(ZOO).map((lines) => lines.replaceAll(' | ', '\n'));
  const outcomes = new Set();
  const property = fc.property(mutationsOf(texts), (text) => {
    try {
      readDescription(text, 'test.grid');
      outcomes.add('read');
    } catch (thrown) {
      if (!(thrown instanceof GridproofError)) throw thrown;
      expect(thrown.message).toMatch(/^test\.grid(, line \d+, column \d+:| has no layout)/);
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
  expect(outcomes.size).toBe(2);
});
