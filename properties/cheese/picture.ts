import type { Grid } from '../../grid/grid.ts';
import type { CellClass, Drawing } from '../../model/picture.ts';
import { counted } from '../../model/wording.ts';
import { anHourLater, hasCheese, holesOf } from './boards.ts';

export const AIR_AND_CHEESE: CellClass[] = [
  { glyph: '.', label: 'air', tone: 'empty' },
  { glyph: '#', label: 'cheese', tone: 'warm' },
];

const LEGEND: CellClass[] = [
  { glyph: '.', label: 'outside air', tone: 'empty' },
  AIR_AND_CHEESE[1],
  { glyph: 'o', label: 'hole', tone: 'cool' },
  { glyph: '*', label: 'melts now', tone: 'alert' },
];
const [OUTSIDE, CHEESE, HOLE, MELTING] = LEGEND.keys();

/** The board hour by hour. */
export function explainCheese(start: Grid): Drawing {
  const frames: { caption: string; cells: Uint8Array }[] = [];
  let grid = start;
  while (hasCheese(grid)) {
    const later = anHourLater(grid);
    const holes = holesOf(grid);
    const cells = grid.cells.map((cheese, cell) => {
      if (cheese) return later.cells[cell] ? CHEESE : MELTING;
      return holes[cell] ? HOLE : OUTSIDE;
    });
    frames.push({ caption: `hour ${frames.length + 1}`, cells });
    grid = later;
  }
  const caption = frames.length === 0 ? 'no cheese: 0 hours' : `gone in ${counted(frames.length, 'hour')}`;
  return { legend: LEGEND, frames: [...frames, { caption, cells: grid.cells }] };
}
