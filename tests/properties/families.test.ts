import { expect, test } from 'vitest';
import { chessboard, prove, quadtree } from '../../index.ts';

const hintFor = async (problem, solver) =>
  (await prove(problem, { solver, seed: 1, runs: 100, laws: ['matches-oracle'] })).problems[0].findings[0].resembles;

function compressing({ order = [0, 1, 2, 3], leaf = (digit) => digit, from = 1 }) {
  const code = (grid, top, left, side) => {
    const rows = grid.toArrays().slice(top, top + side);
    const digits = new Set(rows.flatMap((row) => row.slice(left, left + side)));
    if (digits.size === 1) return leaf([...digits][0], side);
    const half = side / 2;
    const quarters = (side >= from ? order : [0, 1, 2, 3]).map((quarter) =>
      code(grid, top + half * (quarter >> 1), left + half * (quarter & 1), half),
    );
    return `(${quarters.join('')})`;
  };
  return (grid) => code(grid, 0, 0, grid.rows);
}

test.each([
  ['quarters-clockwise', { order: [0, 1, 3, 2] }],
  ['quarters-in-another-order', { order: [1, 0, 2, 3] }],
  ['quarters-in-another-order', { order: [3, 2, 1, 0], from: 4 }],
  ['needless-parentheses', { leaf: (digit, side) => (side > 1 ? `(${digit})` : digit) }],
  ['needless-parentheses', { leaf: (digit, side) => (side === 2 ? `(${digit.repeat(4)})` : digit) }],
  [null, { order: [0, 1, 2, 2] }],
  [null, { order: [1, 0, 2, 3], leaf: (digit, side) => (side === 2 ? `(${digit})` : digit) }],
  [null, { leaf: (digit, side) => (side === 4 ? '0' : digit) }],
])('a quadtree solver behaves like %s (%j)', async (name, fault) => {
  expect(await hintFor(quadtree, compressing(fault))).toBe(name);
});

test.each([
  ['best-starts-below-32', (grid) => Math.min(20, chessboard.oracle(grid))],
  ['same-answer-for-every-input', () => 12],
  [null, (grid) => chessboard.oracle(grid) + 1],
])('a chessboard solver behaves like %s', async (name, solver) => {
  expect(await hintFor(chessboard, solver)).toBe(name);
});
