import { squareAt } from '../../generators/random/canvas.ts';
import type { Grid } from '../../grid/grid.ts';
import type { CellClass, Drawing } from '../../model/picture.ts';
import { counted } from '../../model/wording.ts';
import { cheapestWindows, costOf } from './windows.ts';

export const COLOURS: CellClass[] = [
  { glyph: 'W', label: 'white', tone: 'empty' },
  { glyph: 'B', label: 'black', tone: 'solid' },
];
const REPAINT = COLOURS.length;

/** The best window, and the cells to repaint in it. */
export function explainChessboard(grid: Grid): Drawing {
  const [best] = cheapestWindows(grid);
  const { top, left } = best;
  const corner = best.temp1 <= best.temp2 ? 0 : 1;
  const cells = grid.cells.slice();
  for (let row = 0; row < 8; row++) {
    for (let col = 0; col < 8; col++) {
      const cell = (top + row) * grid.cols + left + col;
      if (cells[cell] !== (row + col + corner) % 2) cells[cell] = REPAINT;
    }
  }
  const caption =
    `The best window starts at row ${top + 1}, column ${left + 1}. ` +
    `With a ${COLOURS[corner].label} corner it has ${counted(costOf(best), 'cell')} to repaint.`;
  return {
    legend: [...COLOURS, { glyph: '*', label: 'repaint', tone: 'alert' }],
    frames: [{ caption, cells, boxes: [{ ...squareAt(top, left, 8), focus: true }] }],
  };
}
