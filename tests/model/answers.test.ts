import { expect, test } from 'vitest';
import { Grid } from '../../index.ts';
import { isSameAnswer, toReply } from '../../model/answer.ts';

class Point {
  row = 1;
  col = 2;
}
const GRID = Grid.from(['01', '10'], ['0', '1']);

// biome-ignore format: one pair a line
test.each([
  [{ row: 1, col: 2 }, { col: 2, row: 1 }],
  [{ row: 1, col: 2 }, new Point()],
  [new Set([1, 2]), new Set([2, 1])],
  [new Map([[1, 2], [3, 4]]), new Map([[3, 4], [1, 2]])],
  [GRID, [[0, 1], [1, 0]]],
  [GRID, '0 1\n1 0'],
  [[1, 2], Int32Array.of(1, 2)],
  [7n, 7],
  [0, -0],
  [null, null],
  [['a ', 'b'], 'a\nb'],
])('%o is the same answer as %o', (a, b) => {
  expect(isSameAnswer(toReply(a), toReply(b))).toBe(true);
});

// biome-ignore format: one pair a line
test.each([
  [[{ row: 0 }], [{ row: -1 }]],
  [{ a: 1 }, { a: '1' }],
  [[1, 2], [[1], [2]]],
  [[[1, 2]], [[1, 2], []]],
  [[['a b']], [['a', 'b']]],
  [[], [[]]],
  [[[[1], 2]], [[1, [2]]]],
  [[null], [undefined]],
  [[''], Array(1)],
  [new Set([1]), new Set([2])],
  [new Map([[1, 2]]), new Map([[2, 1]])],
  [new Date(0), new Date(1)],
  [GRID, GRID.with(0, 0, '1')],
  [2n ** 60n + 1n, 2 ** 60],
  [true, 1],
])('%o is another answer than %o', (a, b) => {
  expect(isSameAnswer(toReply(a), toReply(b))).toBe(false);
});

test.each([[{}], [null], [Infinity], [2 ** 53], [[1, -Infinity]], [[[2 ** 70]]], [[[[1]]]]])(
  '%o has no faithful text',
  (value) => {
    expect(toReply(value).whyNoText).toContain('return');
  },
);

test('an answer that holds itself is still written', () => {
  const loop = { next: null };
  loop.next = loop;
  expect(toReply(loop).output).toBe('{"next": (itself)}');
});
