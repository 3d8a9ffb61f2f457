import { fill } from '../../generators/random/canvas.ts';
import { Grid } from '../../grid/grid.ts';
import { quartersOf, wholeOf } from '../../grid/transform.ts';
import type { Box } from '../../model/picture.ts';

/** A code, parsed: a digit, or four quarters. */
export type Tree = string | Tree[];

/** Needs no side, and shares nothing with `decode`. Throws if the code is malformed. */
export function parseTree(code: string): Tree {
  const open: Tree[][] = [[]];
  for (const character of code) {
    if (character === '(') open.push([]);
    else if (character === '0' || character === '1') open[open.length - 1].push(character);
    else if (character === ')' && open.length > 1 && open[open.length - 1].length === 4) {
      const group = open.pop() as Tree[];
      open[open.length - 1].push(group);
    } else throw new Error('it is no quadtree code');
    if (open.length > 64) throw new Error('it nests too deeply for a quadtree code');
  }
  if (open.length > 1 || open[0].length !== 1) throw new Error('it is no quadtree code');
  return open[0][0];
}

/** The image of a tree, in the size of another. A case is made with this, so a broken `decode` cannot spoil it. */
export function imageOf(tree: Tree, { rows, cols, symbols }: Grid): Grid {
  const image = new Grid(rows, cols, symbols);
  const draw = (part: Tree, box: Box): void => {
    if (typeof part === 'string') fill(image, box, Number(part));
    else for (const [index, quarter] of quartersOf(box).entries()) draw(part[index], quarter);
  };
  draw(tree, wholeOf(image));
  return image;
}

/** The code with the quarters of every group in another order. */
export function reordered(tree: Tree, order: readonly number[]): string {
  return typeof tree === 'string' ? tree : `(${order.map((quarter) => reordered(tree[quarter], order)).join('')})`;
}

export function depthOf(tree: Tree): number {
  return typeof tree === 'string' ? 0 : 1 + Math.max(...tree.map(depthOf));
}
