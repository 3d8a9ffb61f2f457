import { expect, test } from 'vitest';
import { decode } from '../../solvers/quadtree-decode.ts';

test.each([
  ['', 2, 'character 1: expected 0, 1 or "(", found the end'],
  ['2', 2, 'character 1: expected 0, 1 or "(", found "2"'],
  ['(010)', 2, 'character 5: expected 0 or 1 for a single pixel, found ")"'],
  ['(0101', 2, 'character 6: expected ")", found the end'],
  ['(01010)', 2, 'character 6: expected ")", found "0"'],
  ['(0101)1', 2, 'character 7: expected the end, found "1"'],
  ['(0101)', 1, 'character 1: expected 0 or 1 for a single pixel, found "("'],
  ['(0(0011)01)', 2, 'character 3: expected 0 or 1 for a single pixel, found "("'],
])('decode refuses %j at N = %i', (code, size, where) => {
  expect(() => decode(code, size)).toThrow(`malformed code at ${where}`);
});

test.each([0, 3, 128, 1.5])('decode refuses N = %d', (size) => {
  expect(() => decode('0', size)).toThrow(`N must be a power of two from 1 to 64, found ${size}`);
});

test('decode accepts a code that splits a uniform block', () => {
  expect(
    decode('((1111)0(0010)0)', 4)
      .toArrays()
      .map((row) => row.join('')),
  ).toEqual(['1100', '1100', '0000', '1000']);
});
