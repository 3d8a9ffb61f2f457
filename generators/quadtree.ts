import type { Grid } from '../grid/grid.ts';
import type { Family, Sweep } from '../grid/problem.ts';
import { cellAt, crop, quartersOf, wholeOf } from '../grid/transform.ts';
import type { Random } from '../model/random.ts';
import { fill, put, speckle, squareAt } from './random/canvas.ts';
import { nestedBlocks, sparse, uniform } from './random/families.ts';

export const quadtreeFamilies: Record<string, Family> = {
  nestedBlocks,
  sparse,
  /** Quarters that are equal without being uniform, at any depth. */
  repeatedQuarters(canvas, random) {
    random.pick([nestedBlocks, uniform, sparse])(canvas, random);
    const side = Math.max(1, canvas.rows >> random.int(1, 3));
    const tile = crop(canvas, squareAt(0, 0, side));
    fill(canvas, wholeOf(canvas), (row, col) => cellAt(tile, row % side, col % side));
    speckle(canvas, random, random.pick([0, 0, 1]));
  },
  /** One branch goes all the way down, and everything beside it is uniform. */
  deepBranch(canvas, random) {
    for (let block = wholeOf(canvas); block.rows > 1; block = random.pick(quartersOf(block))) {
      for (const quarter of quartersOf(block)) fill(canvas, quarter, random.int(0, 1));
    }
  },
};

export const quadtreeCorners: Record<string, (canvas: Grid) => void> = {
  'longest-code': (canvas) => fill(canvas, wholeOf(canvas), (row, col) => (row + col) % 2),
};

export const quadtreeSweeps: Record<string, Sweep> = {
  'lone-pixel': { extent: 1, draw: (canvas, row, col) => put(canvas, row, col, 1) },
  'lone-gap': {
    extent: 1,
    draw(canvas, row, col) {
      canvas.cells.fill(1);
      put(canvas, row, col, 0);
    },
  },
};

/** A canonical code for an image of the given side, drawn without any image. */
export function canonicalCode(side: number, random: Random, splitting = 0.95): string {
  if (side === 1 || !random.chance(splitting)) return random.pick(['0', '1']);
  const parts = [0, 1, 2, 3].map(() => canonicalCode(side / 2, random, 0.6)).join('');
  return parts === '0000' || parts === '1111' ? parts[0] : `(${parts})`;
}
