import { anyBox, fill, inset } from '../../generators/random/canvas.ts';
import { area, Grid } from '../../grid/grid.ts';
import { cellAt, crop, paint, wholeOf } from '../../grid/transform.ts';
import type { Box } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { meltingCells, outsideAir } from '../../oracles/cheese.ts';

const LEAST_SIDE = 5;

export const hasCheese = (grid: Grid): boolean => grid.cells.includes(1);

export function anHourLater(grid: Grid): Grid {
  const later = grid.copy();
  for (const { row, col } of meltingCells(grid.toArrays())) later.cells[row * grid.cols + col] = 0;
  return later;
}

/** 1 for each cell of air that is not outside air. */
export function holesOf(grid: Grid): Uint8Array {
  const outside = outsideAir(grid.toArrays());
  return paint(grid, grid.symbols, (row, col) => Number(cellAt(grid, row, col) === 0 && !outside[row][col])).cells;
}

export function withSolidBlock({ rows, cols, symbols }: Grid, random: Random): Grid {
  const board = new Grid(rows, cols, symbols);
  const block = anyBox(inset(wholeOf(board), 1), random, 2);
  fill(board, { ...block, top: block.top + 1, left: block.left + 1 }, 1);
  return board;
}

/** The board's cheese, if that is one solid block of at least 2×2. */
export function solidBlockOf(grid: Grid): Box | undefined {
  const [first, last] = [grid.cells.indexOf(1), grid.cells.lastIndexOf(1)];
  const [top, left] = [Math.floor(first / grid.cols), first % grid.cols];
  const block = { top, left, rows: Math.floor(last / grid.cols) - top + 1, cols: (last % grid.cols) - left + 1 };
  if (block.rows < 2 || block.cols < 2 || crop(grid, block).cells.includes(0)) return undefined;
  return grid.cells.reduce((sum, cell) => sum + cell, 0) === area(block) ? block : undefined;
}

export function sideBySide(left: Grid, right: Grid): Grid {
  const size = { rows: Math.max(left.rows, right.rows), cols: left.cols + right.cols };
  return paint(size, left.symbols, (row, col) =>
    Number((col < left.cols ? left.at(row, col) : right.at(row, col - left.cols)) === '1'),
  );
}

/** Two boards of which this one is the join. Deriving them from it lets all three shrink together. */
export function takenApart(grid: Grid, random: Random): Grid[] | undefined {
  const strip = (left: number, cols: number): Grid => crop(grid, { top: 0, left, rows: grid.rows, cols });
  const cuts = [];
  for (let cut = LEAST_SIDE; cut <= grid.cols - LEAST_SIDE; cut++) {
    if (!hasCheese(strip(cut - 1, 2))) cuts.push(cut);
  }
  if (cuts.length === 0) return undefined;
  const cut = random.pick(cuts);
  const parts = [strip(0, cut), strip(cut, grid.cols - cut)];
  const shorter = random.int(0, 1);
  const lastRow = Math.floor(parts[shorter].cells.lastIndexOf(1) / parts[shorter].cols);
  return parts.with(
    shorter,
    crop(parts[shorter], { ...wholeOf(parts[shorter]), rows: Math.max(LEAST_SIDE, lastRow + 2) }),
  );
}
