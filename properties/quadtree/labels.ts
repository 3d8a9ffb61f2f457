import type { Grid } from '../../grid/grid.ts';
import { quadtreeOracle } from '../../oracles/quadtree.ts';
import { oncePerGrid } from '../shared/once-per-grid.ts';
import { depthOf, parseTree, type Tree } from './tree.ts';

const treeOf = oncePerGrid((grid): Tree => parseTree(quadtreeOracle(grid)));

const depthIs =
  (depth: number) =>
  (grid: Grid): boolean =>
    depthOf(treeOf(grid)) === depth;

export const quadtreeLabels: Record<string, (grid: Grid) => boolean> = {
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((depth) => [`the tree has depth ${depth}`, depthIs(depth)])),
  'four equal, mixed quarters': (grid) => {
    const tree = treeOf(grid);
    return Array.isArray(tree) && new Set(tree.map((quarter) => JSON.stringify(quarter))).size === 1;
  },
};
