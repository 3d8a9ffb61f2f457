import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDescription } from '../../input/from/description/describe.ts';
import { adviceFor, SORTS } from '../../input/from/description/forms.ts';
import { parseDescription } from '../../input/from/description/parse.ts';
import { GridproofError } from '../../model/error.ts';
import { seededRandom } from '../../model/random.ts';
import { described, mutationsOf, ZOO } from '../support/descriptions.ts';

const GRID = 'N M | grid N x M of 0 1';
const WHOLE = `${GRID} | 1 <= N, M <= 9`;
const withCells = (cells) => `N M | grid N x M of ${cells} | 1 <= N, M <= 9`;
const read = (lines) => readDescription(lines.replaceAll(' | ', '\n'), 'test.grid');

test('a fault is shown with its file, line and column, what was expected, and the nearest form', () => {
  expect(() => read('N M | grid N by M of 0 1')).toThrow(
    'test.grid, line 2, column 8: expected `x` or `×`, found `by`. The nearest form is `grid N x M of 0 1`\n  grid N by M of 0 1\n         ^',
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

const LISTED = 'N M K | grid N x M of ".#S" | K lines: x y';
const LIMITS = '1 <= N, M, K, x, y <= 9';
/** Lines are joined by ¦ here, since | stands between shapes. */
const readLines = (lines) => readDescription(lines.replaceAll(' ¦ ', '\n'), 'test.grid');
const withLayout = (line) => readLines(`${LISTED.replaceAll('|', '¦')} ¦ ${line} ¦ ${LIMITS}`);
const withRule = (line) => readLines(`${LISTED.replaceAll('|', '¦')} ¦ ${LIMITS} ¦ ${line}`);

test.each(SORTS.flatMap(({ forms }) => forms.map(([example]) => example)))('the form %s is read', (example) => {
  expect(parseDescription(example, 'test.grid')).toHaveLength(1);
});

test.each([
  ['N % 2 == 0', 'N is even'],
  ['N is an odd number', 'N is odd'],
  ['N is divisible by 4', 'N is a multiple of 5'],
  ['N is between 1 and 100', '1 <= N, M <= 100'],
  ['sum of N <= 200000', 'sum(N * M) <= 10^6'],
  ['the total number of cells over all cases is at most 10^6', 'sum(N * M) <= 10^6'],
  ['x is non-decreasing', 'x sorted'],
  ['x sortd', 'x sorted'],
  ['x unique', 'x distinct'],
  ['x, y are different', 'a, b, c all different'],
  ['no two points are equal', '(r, c) distinct'],
  ['rows are sorted in ascending order', 'rows sorted'],
  ['colums sorted', 'columns sorted'],
  ['grid is connected', 'cells of 1 are connected'],
  ['grid is symetric', 'grid is symmetric'],
  ['exactly one S', 'count(S) = 1'],
  ['S appears exactly once', 'count(S) = 1'],
  ['every row has at least one #', 'count(#) >= 1 in each row'],
  ['(x, y) is not #', '(r, c) does not hold #'],
  ['grid[1][1] = .', '(1, 1) holds 0'],
  ['first row is .', 'row 1 holds 0'],
  ['changing # to . never increases the answer', 'changing 1 to 0 never raises the answer'],
  ['changing # to . never decreases the answer', 'changing 1 to 0 never lowers the answer'],
  ['call f(grid, (x, y))', 'call f(maze, [r, c])'],
])('the rule %s leads to %s', (line, form) => {
  expect(() => withRule(line)).toThrow(`he nearest form is \`${form}`);
});

test.each([
  ['repeat K times', 'K times:'],
  ['K times', 'K times:'],
  ['K queries: a b', 'K lines: x y'],
  ['1 a b or 2 a', 'Q lines: 1 x y | 2 x'],
  ['K lines: U a b, Q a', 'Q lines: 1 x y | 2 x'],
  ['K lines: k followed by k pairs', 'M lines: k (r c)*k'],
  ['N lines as i (a)*i', 'N lines as i: (x)*i'],
  ['a1 a2 ... aN', '(x)*N'],
  ['gird N x M of 0 1', 'grid N x M of 0 1'],
  ['N rows with M characters', 'grid N x M of 0 1'],
  ['blank line after every layer', 'blank line after each layer'],
  ['exactly one S', 'count(S) = 1'],
])('the layout line %s leads to %s', (line, form) => {
  expect(() => withLayout(line)).toThrow(`he nearest form is \`${form}`);
});

test.each([
  ['N is prime', 'Rules about a value'],
  ['gcd(N, M) = 1', 'Rules about a value'],
  ['M is not a multiple of 3', 'Rules about a value'],
  ['rows are sorted in descending order', 'Rules about the grid'],
  ['no two # are adjacent', 'Rules about the grid'],
  ['the edges form a tree', 'Rules about a list'],
  ['print any answer', 'Lines about the answer'],
])('no form is near %s, so its sort is shown below the line', (line, title) => {
  expect(() => withRule(line)).toThrow(new RegExp(`No form is near this line.\n  .+\n +\\^\n${title}:\n`));
  expect(adviceFor(line)).toContain('`--validator FILE`');
});

test.each([
  ['K ¦ K times: ¦ a b', '2, column 1', 'indent them'],
  ['K ¦ K times: ¦   a ¦ \tb', '4, column 2', 'mix tabs and spaces'],
  ['N ¦ 1 <= N <= 3 ¦ a b', '3, column 1', 'move this line above line 2'],
  ['N ¦ 1 <= N <= 3 ¦ sum(N) <= 5', '3, column 1', 'N is a single value'],
  ['N ¦ 1 <= N <= 3 ¦ N sorted', '3, column 1', 'only a name in a list'],
  ['N ¦ (x)*N ¦ 1 <= x_i <= 3', '3, column 6', 'Did you mean x?'],
  ['N ¦ N lines: (x)*i', '2, column 14', '`N lines as i: …`'],
  ['N ¦ N lines as i: x ¦ (y)*i', '3, column 1', 'the counter of another list'],
  ['N ¦ N lines: push a | pop ¦ 1 <= N, a <= 3', '2, column 10', 'has quotes'],
  ['N ¦ N lines: 1 a b or 2 a', '2, column 21', '`|` between them'],
  ['grid 2 x 2 of 0 1 ¦ blank line after each layer', '2, column 1', 'three sides'],
  ['grid 2 x 2 x 2 of 0 1 ¦ blank line after each layer ¦ blank line between layers', '3, column 1', 'keep one'],
  ['grid 2 x 2 of 0 1 ¦ row 0 holds 1', '2, column 1', 'count from 1'],
  ['grid 2 x 2 of 0 1 ¦ changing 5 to 0 never raises the answer', '2, column 10', 'no grid has such a cell'],
  ['call f(grid, [r, c]) ¦ grid 2 x 2 of 0 1', '1, column 15', 'a value by a line `r`'],
  ['call f([grid]) ¦ grid 2 x 2 of 0 1', '1, column 8', 'only single values'],
])('%s is refused', (description, place, cause) => {
  expect(() => readLines(description)).toThrow(`test.grid, line ${place}: `);
  expect(() => readLines(description)).toThrow(cause);
});

test('a block may be indented with tabs', () => {
  const { model } = readLines('K ¦ K times: ¦ \ta ¦ \ta times: ¦ \t\tb ¦ c ¦ 1 <= K, a, b, c <= 3');
  expect(model.variables.map(({ name }) => name)).toEqual(['K', 'c']);
});

test.each([
  ['0 1', '１ to ０', ['1', '0']],
  ['".#"', '‘#’ to “.”', ['#', '.']],
  ['"$²"', '$ to ²', ['$', '²']],
])('the cells of a law may be pasted: %s, %s', (cells, change, symbols) => {
  expect(read(`grid 2 x 2 of ${cells} | changing ${change} never raises the answer`).laws[0].symbols).toEqual(symbols);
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
  expect(read(`cases until ${words} | ${WHOLE}`).model.repeats[0].closing).toBe('');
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
