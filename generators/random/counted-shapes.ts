/** Shapes with an exact number of cells, regions, holes or steps, for the counts at which a small integer overflows. */
import { area, type Grid } from '../../grid/grid.ts';
import type { Family } from '../../grid/problem.ts';
import { fill, put, squareAt } from './canvas.ts';
import { ground } from './families.ts';

/** Around the limits of 8 and 16 bits, the likeliest first. One more is there because n cells are n − 1 steps. */
export const BOUNDARY_COUNTS = [256, 65_536, 255, 65_535, 257, 65_537, 128, 32_768];

export interface CountedShape {
  /** How many cells of the canvas it needs for each thing that it counts. */
  readonly cellsEach: number;
  /** Draws `count` things on a canvas of one symbol, or as many as fit. */
  draw(canvas: Grid, count: number, ink: number): void;
}

/** Equal squares in reading order, one cell apart. Those of side 3 have a hole. */
const squaresOf = (side: 1 | 3): CountedShape => ({
  cellsEach: (side + 1) ** 2,
  draw(canvas, count, ink) {
    const [background] = canvas.cells;
    let drawn = 0;
    for (let top = 0; top + side <= canvas.rows; top += side + 1) {
      for (let left = 0; left + side <= canvas.cols && drawn < count; left += side + 1, drawn++) {
        fill(canvas, squareAt(top, left, side), ink);
        if (side === 3) put(canvas, top + 1, left + 1, background);
      }
    }
  },
});

/**
 * A corridor from the first cell, down the left edge and along the bottom, with detours to the right that bring it to
 * `count` cells. It ends in the last cell if rows + columns − 1 is as odd or even as `count`, and otherwise beside it.
 */
function drawCorridor(canvas: Grid, count: number, ink: number): void {
  const { rows, cols } = canvas;
  let [row, col, drawn] = [0, 0, 1];
  put(canvas, 0, 0, ink);
  function walk(down: number, across: number, steps: number): void {
    for (let step = 0; step < steps && drawn < count; step++, drawn++) {
      row += down;
      col += across;
      put(canvas, row, col, ink);
    }
  }
  // A detour takes four rows, and adds twice its width.
  for (let missing = Math.ceil((count - (rows + cols - 1)) / 2); missing > 0 && row + 4 < rows; missing -= cols - 1) {
    const width = Math.min(missing, cols - 1);
    walk(0, 1, width);
    walk(1, 0, 2);
    walk(0, -1, width);
    walk(1, 0, 2);
  }
  walk(1, 0, rows - 1 - row);
  walk(0, 1, cols - 1);
}

export const COUNTED_SHAPES = {
  regions: squaresOf(1),
  corridor: { cellsEach: 2, draw: drawCorridor },
  cells: { cellsEach: 1, draw: (canvas, count, ink) => void canvas.cells.fill(ink, 0, count) },
  holes: squaresOf(3),
} satisfies Record<string, CountedShape>;

/** One of the shapes with a boundary count, or with any count where the canvas has no room for those. */
export const boundaryCount: Family = (canvas, random) => {
  const ink = ground(canvas, random);
  const { cellsEach, draw } = random.pick<CountedShape>(Object.values(COUNTED_SHAPES));
  const room = Math.ceil(area(canvas) / cellsEach);
  const fitting = BOUNDARY_COUNTS.filter((count) => count <= room);
  draw(canvas, fitting.length > 0 ? random.pick(fitting) : random.int(1, room), ink);
};
