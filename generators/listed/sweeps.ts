import { area, type Grid } from '../../grid/grid.ts';
import type { GridProblem, Sweep } from '../../grid/problem.ts';
import { blanksOf, greatestSize, insideOf } from '../../grid/space.ts';
import type { SweepList } from '../../model/input-kind.ts';
import type { Size } from '../../model/picture.ts';
import { seededRandom, seedFrom } from '../../model/random.ts';
import { fromCanvas, withoutBorder } from '../random/canvas.ts';
import { meetCounts } from '../random/meet-counts.ts';
import { type CountedPattern, countSweeps } from './count-sweeps.ts';

/** The cells between two marks of a lattice. With two, no cell lies beside more than one mark. */
export const LATTICE_GAP = 2;

/**
 * Visits every pair below (height, width) once, diagonal by diagonal. The first diagonal meets every row and,
 * in a square, every column; the others are spread by the seed, so that a short prefix is a fair sample.
 */
function pairAt(index: number, height: number, width: number, seed: number): [number, number] {
  const row = index % height;
  const diagonal = Math.floor(index / height);
  const shift = diagonal === 0 ? 0 : 1 + ((diagonal + seed + row * 37) % (width - 1));
  return [height - 1 - row, width - 1 - ((row + shift) % width)];
}

/** Draws the blank grid, with the next symbol in one cell and in every `period`th row and column from there on. */
function drawMarks(problem: GridProblem, canvas: Grid, top: number, left: number, period: number): void {
  const { rows, cols, cells, symbols } = canvas;
  const size = { rows: rows + 2 * problem.frame, cols: cols + 2 * problem.frame };
  cells.set(withoutBorder(problem, blanksOf(problem, size)[0]).cells);
  for (let row = top; row < rows; row += period) {
    for (let col = left; col < cols; col += period)
      cells[row * cols + col] = (cells[row * cols + col] + 1) % symbols.length;
  }
}

/** A feature at every position of the greatest size, and in the last corner of every size. */
function featureSweeps(problem: GridProblem, { extent, cost = 1, draw }: Sweep, seed: number): SweepList<Grid>[] {
  const { heights, widths, square } = problem;
  const greatest = greatestSize(problem);
  const inside = insideOf(problem, greatest);
  const down = Math.max(0, inside.rows - extent + 1);
  const across = Math.max(0, inside.cols - extent + 1);
  const atPosition = (index: number): Grid =>
    fromCanvas(problem, greatest, (canvas) => draw(canvas, ...pairAt(index, down, across, seed)));
  const atSize = (index: number): Grid => {
    const [height, width] = square ? [index, index] : pairAt(index, heights.length, widths.length, seed);
    const size = { rows: heights[height], cols: widths[width] };
    return fromCanvas(problem, size, (canvas) => draw(canvas, canvas.rows - extent, canvas.cols - extent));
  };
  return [
    { through: 'positions', cost, count: down * across, inputAt: atPosition },
    { through: 'sizes', cost, count: heights.length * (square ? 1 : widths.length), inputAt: atSize },
  ];
}

/** A few grids that together have a mark at every position of the greatest size, however large that is. */
function latticeSweep(problem: GridProblem): SweepList<Grid> {
  const period = 1 + LATTICE_GAP;
  const inputAt = (index: number): Grid =>
    fromCanvas(problem, greatestSize(problem), (canvas) =>
      drawMarks(problem, canvas, Math.floor(index / period), index % period, period),
    );
  return { through: 'lattices', cost: 1, count: period ** 2, inputAt };
}

/** The least legal size with room for a pattern, or the nearest to that. */
function sizeFor({ heights, widths, square }: GridProblem, pattern: CountedPattern): Size {
  const atLeast = (sides: readonly number[], wish: number): number =>
    sides.find((side) => side >= wish) ?? sides[sides.length - 1];
  const [rows, cols] = [heights, widths].map((sides) => atLeast(sides, pattern.side));
  if (square) return { rows, cols };
  return rows <= cols
    ? { rows, cols: atLeast(widths, pattern.otherSide(rows)) }
    : { rows: atLeast(heights, pattern.otherSide(cols)), cols };
}

/** The sweeps of the problem's own features, or else of one cell, and then the lattices and the counts. */
export function sweepsOf(problem: GridProblem, runSeed: number): SweepList<Grid>[] {
  // The user's seed may be negative, or too large to add to.
  const seed = seedFrom(runSeed);
  const own = Object.values(problem.sweeps);
  const loneMark: Sweep = { extent: 1, draw: (canvas, row, col) => drawMarks(problem, canvas, row, col, Infinity) };
  return [
    ...(own.length > 0 ? own : [loneMark]).flatMap((sweep) => featureSweeps(problem, sweep, seed)),
    latticeSweep(problem),
    ...countSweeps(area(insideOf(problem, greatestSize(problem))), problem.symbols.length, (pattern) =>
      fromCanvas(problem, sizeFor(problem, pattern), pattern.draw),
    ),
  ].map((sweep) => ({
    ...sweep,
    inputAt(index) {
      const grid = sweep.inputAt(index);
      return grid && meetCounts(problem, grid, seededRandom(index));
    },
  }));
}
