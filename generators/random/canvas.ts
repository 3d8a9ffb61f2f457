import type { Grid } from '../../grid/grid.ts';
import type { Box, Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';

/** Sets a cell. One that lies outside the canvas is ignored, here and in all that follows. */
export function put(canvas: Grid, row: number, col: number, symbol: number): void {
  if (row >= 0 && col >= 0 && row < canvas.rows && col < canvas.cols) canvas.cells[row * canvas.cols + col] = symbol;
}

/** Fills a box. A function gets each cell's place within the box. */
export function fill(canvas: Grid, box: Box, symbol: number | ((row: number, col: number) => number)): void {
  for (let row = 0; row < box.rows; row++) {
    for (let col = 0; col < box.cols; col++) {
      put(canvas, box.top + row, box.left + col, typeof symbol === 'number' ? symbol : symbol(row, col));
    }
  }
}

/** Fills the outermost `thickness` cells of a box, all round. */
export function outline(canvas: Grid, box: Box, thickness: number, symbol: number): void {
  const [rows, cols] = [Math.min(thickness, box.rows), Math.min(thickness, box.cols)];
  for (const top of [box.top, box.top + box.rows - rows]) fill(canvas, { ...box, top, rows }, symbol);
  for (const left of [box.left, box.left + box.cols - cols]) fill(canvas, { ...box, left, cols }, symbol);
}

export function inset({ top, left, rows, cols }: Box, by: number): Box {
  return { top: top + by, left: left + by, rows: rows - 2 * by, cols: cols - 2 * by };
}

export const squareAt = (top: number, left: number, side: number): Box => ({ top, left, rows: side, cols: side });

/** A box of the given size anywhere on the canvas, often against an edge. */
export function placeBox(canvas: Size, { rows, cols }: Size, random: Random): Box {
  const place = (room: number): number => (random.chance(0.4) ? random.pick([0, room]) : random.int(0, room));
  return { top: place(canvas.rows - rows), left: place(canvas.cols - cols), rows, cols };
}

export function anyBox(canvas: Size, random: Random, leastSide = 1): Box {
  const side = (most: number): number => random.int(Math.min(leastSide, most), most);
  return placeBox(canvas, { rows: side(canvas.rows), cols: side(canvas.cols) }, random);
}

export const anySymbol = (canvas: Grid, random: Random): number => random.int(0, canvas.symbols.length - 1);

/** Changes `count` cells, the first and the last more often than others. A cell may be hit twice. */
export function speckle(canvas: Grid, random: Random, count: number): void {
  const { cells, symbols } = canvas;
  for (let speck = 0; speck < count; speck++) {
    const cell = random.chance(0.1) ? random.pick([0, cells.length - 1]) : random.int(0, cells.length - 1);
    cells[cell] = (cells[cell] + random.int(1, symbols.length - 1)) % symbols.length;
  }
}

export const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;
