import { chessboard } from '../../index.ts';
import { lopsided, testLaws } from '../support/laws.ts';

testLaws(chessboard, {
  'matches-oracle': { solver: lopsided },
  'costs-sum-to-64': {
    internals: ({ windowCosts }) => ({
      windowCosts: (grid) => windowCosts(grid).map((cost) => Math.min(cost, 64 - cost)),
    }),
  },
  'answer-is-0-to-32': { solver: (right) => (grid) => 64 - right(grid) },
  'swapping-colours-keeps-answer': { solver: lopsided },
  'symmetries-keep-answer': { solver: lopsided },
  'one-flip-moves-at-most-1': { solver: (right) => (grid) => 2 * right(grid) },
  'added-line-never-raises': { solver: (right) => (grid) => right(grid) + grid.rows - 8 },
  'repainting-gives-a-chessboard': {
    internals: ({ bestWindow }) => ({ bestWindow: (grid) => ({ ...bestWindow(grid), corner: 'W' }) }),
  },
  'planted-window-bounds-answer': { solver: (right) => (grid) => right(grid) + 1 },
});
