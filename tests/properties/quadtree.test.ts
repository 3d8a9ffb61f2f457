import { quadtree } from '../../index.ts';
import { testLaws } from '../support/laws.ts';

const swapLast = (right) => (grid) => right(grid).replace(/0(\)+)$/, '1$1');

testLaws(quadtree, {
  'matches-oracle': { solver: swapLast },
  'decode-encode-round-trip': { solver: swapLast },
  'encode-decode-round-trip': { solver: swapLast },
  'code-is-canonical': {
    solver: (right) => (grid) => (grid.rows > 1 ? right(grid).replace(/^0$/, '(0000)') : right(grid)),
  },
  'doubling-keeps-code': { solver: (right) => (grid) => (grid.rows > 2 ? '0' : right(grid)) },
  'inverting-swaps-digits': { solver: swapLast },
  'quarters-compose': { solver: swapLast },
  'mirroring-permutes-children': { solver: swapLast },
  'transposing-permutes-children': { solver: (right) => (grid) => right(grid).replace('(0100)', '(0001)') },
});
