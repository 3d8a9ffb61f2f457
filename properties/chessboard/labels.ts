import type { Grid } from '../../grid/grid.ts';
import { cheapestWindows, costOf } from './windows.ts';

export const chessboardLabels: Record<string, (grid: Grid) => boolean> = {
  'the best window is the last one': (grid) => {
    const [{ top, left }] = cheapestWindows(grid);
    return top + left > 0 && top === grid.rows - 8 && left === grid.cols - 8;
  },
  'several windows are best': (grid) => cheapestWindows(grid).length > 1,
  'the best colouring starts black': (grid) => cheapestWindows(grid).every(({ temp1, temp2 }) => temp2 < temp1),
  'the first cell is repainted': (grid) =>
    cheapestWindows(grid).every(({ top, left, temp1, temp2 }) => grid.at(top, left) === (temp1 < temp2 ? 'B' : 'W')),
  'the answer is 0': (grid) => costOf(cheapestWindows(grid)[0]) === 0,
  'the answer is 32': (grid) => costOf(cheapestWindows(grid)[0]) === 32,
};
