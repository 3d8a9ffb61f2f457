import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { grids as arbitraryOf } from '../../generators/grids.ts';
import { cheese, chessboard, defineProblem, Grid, quadtree, readGrid, writeGrid } from '../../index.ts';
import { problems } from '../../properties/problems.ts';
import { ONES } from '../support/ones.ts';

const BOARD = `8 9\n${'WBWBWBWBB\n'.repeat(7)}BBBBWWWWB\n`;
const CHEESE = '5 5\n0 0 0 0 0\n0 1 1 0 0\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n';
const IMAGE = '2\n01\n00\n';

const inRows = (change) => (text) => text.replace(/(?<=\n).+/g, change);
const SAVED_AS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 from PowerShell': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}\n`,
  'outer spaces': (text) => text.replace(/.+/g, '  $& '),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => Buffer.from(text.replace(/ |$/gm, '\u00a0')),
  'no final newline': (text) => text.trimEnd(),
  'a final Ctrl-Z': (text) => `${text}\x1a`,
  'lower case': (text) => text.toLowerCase(),
  'spaced cells': inRows((row) => [...row].join(' ')),
  'unspaced cells': inRows((row) => row.replaceAll(' ', '')),
};

describe.each([
  [chessboard, BOARD],
  [cheese, CHEESE],
  [quadtree, IMAGE],
])('input %#', (problem, clean) => {
  test.each(Object.entries(SAVED_AS))('is the same with %s', (_, save) => {
    expect(writeGrid(problem, readGrid(problem, save(clean)))).toBe(clean);
  });
});

test.each(
  [
    [quadtree, '', 'f: the input is empty'],
    [quadtree, ' \n\n', 'f: the input is empty'],
    [quadtree, '2\n01\n0\n', 'f, line 3, column 2: the row is too short: expected 2 cells, found 1'],
    [quadtree, '2\r\n\r\n011\r\n00', 'f, line 3, column 3: the row is too long: expected 2 cells'],
    [quadtree, '2\n01\n', 'f, line 2, column 3: a row is missing: expected 2 rows, found 1'],
    [quadtree, '2\n01\n00\n 11\n', 'f, line 4, column 2: extra text after the last of 2 rows'],
    [quadtree, '2\n01\n0x\n', 'f, line 3, column 2: wrong character "x": a cell is 0 or 1'],
    [quadtree, '3\n000\n000\n000\n', 'f, line 1, column 1: the side must be a power of two from 1 to 64, found 3'],
    [
      quadtree,
      '2 2\n01\n00\n',
      'f, line 1, column 3: the first line must hold one whole number (the side), found "2 2"',
    ],
    [chessboard, '8 51\n', 'f, line 1, column 3: the number of columns must be from 8 to 50, found 51'],
    [chessboard, '99999999999 8\n', 'f, line 1, column 1: the number of rows must be from 8 to 50, found 99999999999'],
    [chessboard, '8 -8\n', 'f, line 1, column 3: the first line must hold two whole numbers (rows cols), found "8 -8"'],
    [cheese, CHEESE.replace('0 0 1 0 0', '0 0 1 0 1'), 'f, line 4, column 9: the border may hold only 0, found 1'],
    [cheese, Buffer.alloc(16 * 1024 * 1024 + 1, 32), 'f: the input is larger than the limit of 16 MB'],
  ].map(([problem, input, message]) => ({ problem, input, message })),
)('refuses with: $message', ({ problem, input, message }) => {
  expect(() => readGrid(problem, input, 'f')).toThrow(expect.objectContaining({ name: 'GridproofError', message }));
});

test.each(problems)('$name reads back what it writes', (problem) => {
  const readsBack = (grid) => readGrid(problem, writeGrid(problem, grid)).equals(grid);
  expect(fc.check(fc.property(arbitraryOf(problem), readsBack), { seed: 1, numRuns: 50 }).failed).toBe(false);
});

test('symbols may be longer than a character', () => {
  const signs = defineProblem({ ...ONES, symbols: ['0', '1', '-1'] });
  for (const row of ['-1 1 0', '-110', '−1\t1 0'])
    expect(readGrid(signs, `1 3\n${row}`).toArrays()).toEqual([['-1', '1', '0']]);
  const numbers = defineProblem({ ...ONES, symbols: ['0', '1', '10'] });
  expect(readGrid(numbers, '1 2\n10 1').toArrays()).toEqual([['10', '1']]);
  expect(() => readGrid(numbers, '1 2\n101')).toThrow('wrong character "101"');
});

test('letter case matters where it tells symbols apart', () => {
  expect(readGrid(defineProblem({ ...ONES, symbols: ['a', 'A'] }), '1 2\nAa').toArrays()).toEqual([['A', 'a']]);
});

test.each([
  ['cols rows', '3 1\n0 1 1\n'],
  ['none', '0 1 1\n'],
])('the header may be %s', (header, text) => {
  const problem = defineProblem({ ...ONES, format: { header } });
  const grid = Grid.from(['011'], ['0', '1']);
  expect(writeGrid(problem, grid)).toBe(text);
  expect(readGrid(problem, text)).toEqual(grid);
});
