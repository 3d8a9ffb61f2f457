import type { Grid } from '../grid/grid.ts';

export interface CountedWindow {
  top: number;
  left: number;
  /** The cells to repaint if the upper-left cell is to be white, and if it is to be black. */
  temp1: number;
  temp2: number;
}

/** Every 8×8 window in reading order, with both colourings counted cell by cell. */
export function countWindows(grid: Grid): CountedWindow[] {
  const board = grid.toArrays();
  const windows: CountedWindow[] = [];
  for (let top = 0; top + 8 <= grid.rows; top++) {
    for (let left = 0; left + 8 <= grid.cols; left++) {
      let temp1 = 0;
      let temp2 = 0;
      for (let row = 0; row < 8; row++) {
        for (let col = 0; col < 8; col++) {
          const colour = board[top + row][left + col];
          const likeTheCorner = (row + col) % 2 === 0;
          if (colour !== (likeTheCorner ? 'W' : 'B')) temp1++;
          if (colour !== (likeTheCorner ? 'B' : 'W')) temp2++;
        }
      }
      windows.push({ top, left, temp1, temp2 });
    }
  }
  return windows;
}

/** The fewest cells to repaint, straight from the statement. */
export function chessboardOracle(grid: Grid): number {
  let fewest = Number.POSITIVE_INFINITY;
  for (const { temp1, temp2 } of countWindows(grid)) fewest = Math.min(fewest, temp1, temp2);
  return fewest;
}
