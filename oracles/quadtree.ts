import type { Grid } from '../grid/grid.ts';

function isUniform(image: string[][], top: number, left: number, side: number): boolean {
  for (let row = top; row < top + side; row++) {
    for (let col = left; col < left + side; col++) {
      if (image[row][col] !== image[top][left]) return false;
    }
  }
  return true;
}

function compress(image: string[][], top: number, left: number, side: number): string {
  if (isUniform(image, top, left, side)) return image[top][left];
  const half = side / 2;
  const upperLeft = compress(image, top, left, half);
  const upperRight = compress(image, top, left + half, half);
  const lowerLeft = compress(image, top + half, left, half);
  const lowerRight = compress(image, top + half, left + half, half);
  return `(${upperLeft}${upperRight}${lowerLeft}${lowerRight})`;
}

/** The image's quadtree code, straight from the statement. */
export function quadtreeOracle(grid: Grid): string {
  return compress(grid.toArrays(), 0, 0, grid.rows);
}
