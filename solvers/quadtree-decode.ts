import { Grid } from '../grid/grid.ts';
import { GridproofError } from '../model/error.ts';

const SIDES = [1, 2, 4, 8, 16, 32, 64];

/**
 * The N×N image that a quadtree code stands for, in O(N²). A code that splits a uniform block is accepted.
 * @throws GridproofError if the code is malformed, with the place counted from 1.
 */
export function decode(code: string, size: number): Grid<'0' | '1'> {
  if (!SIDES.includes(size)) throw new GridproofError(`N must be a power of two from 1 to 64, found ${size}`);
  const image = new Grid(size, size, ['0', '1'] as const);
  let at = 0;

  const refuse = (expected: string): never => {
    const found = at < code.length ? JSON.stringify(code[at]) : 'the end';
    throw new GridproofError(`malformed code at character ${at + 1}: expected ${expected}, found ${found}`);
  };

  const readBlock = (first: number, side: number): void => {
    if (code[at] === '1') {
      for (let row = 0; row < side; row++) image.cells.fill(1, first + row * size, first + row * size + side);
    } else if (code[at] === '(' && side > 1) {
      at++;
      const half = side / 2;
      for (const offset of [0, half, half * size, half * size + half]) readBlock(first + offset, half);
      if (code[at] !== ')') refuse('")"');
    } else if (code[at] !== '0') {
      refuse(side > 1 ? '0, 1 or "("' : '0 or 1 for a single pixel');
    }
    at++;
  };

  readBlock(0, size);
  if (at < code.length) refuse('the end');
  return image;
}
