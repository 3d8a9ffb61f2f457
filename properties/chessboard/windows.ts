import { type CountedWindow, countWindows } from '../../oracles/chessboard.ts';
import { oncePerGrid } from '../shared/once-per-grid.ts';

export const costOf = ({ temp1, temp2 }: CountedWindow): number => Math.min(temp1, temp2);

/** The windows that the oracle finds cheapest, in reading order. */
export const cheapestWindows = oncePerGrid((grid): CountedWindow[] => {
  const windows = countWindows(grid);
  const least = Math.min(...windows.map(costOf));
  return windows.filter((window) => costOf(window) === least);
});
