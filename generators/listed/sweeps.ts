import type { Grid } from '../../grid/grid.ts';
import type { GridProblem, Sweep } from '../../grid/problem.ts';
import { blanksOf, greatestSize, insideOf } from '../../grid/space.ts';
import { cellAt, wholeOf } from '../../grid/transform.ts';
import type { InputList } from '../../model/input-kind.ts';
import { seededRandom, seedFrom } from '../../model/random.ts';
import { fill, fromCanvas, put, withoutBorder } from '../random/canvas.ts';
import { meetCounts } from '../random/meet-counts.ts';

interface SweepList extends InputList<Grid> {
  readonly cost: number;
}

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

function loneMark(problem: GridProblem): Sweep {
  return {
    extent: 1,
    draw(canvas, row, col) {
      const size = { rows: canvas.rows + 2 * problem.frame, cols: canvas.cols + 2 * problem.frame };
      const blank = withoutBorder(problem, blanksOf(problem, size)[0]);
      fill(canvas, wholeOf(canvas), (down, across) => cellAt(blank, down, across));
      put(canvas, row, col, (cellAt(blank, row, col) + 1) % canvas.symbols.length);
    },
  };
}

/** Each feature at every position of the greatest size, and in the last corner of every size. */
export function sweepsOf(problem: GridProblem, runSeed: number): SweepList[] {
  // The user's seed may be negative, or too large to add to.
  const seed = seedFrom(runSeed);
  const { heights, widths, square } = problem;
  const greatest = greatestSize(problem);
  const inside = insideOf(problem, greatest);
  const own = Object.values(problem.sweeps);
  return (own.length > 0 ? own : [loneMark(problem)]).flatMap(({ extent, cost = 1, draw }): SweepList[] => {
    const down = Math.max(0, inside.rows - extent + 1);
    const across = Math.max(0, inside.cols - extent + 1);
    const positions = (index: number): Grid =>
      fromCanvas(problem, greatest, (canvas) => draw(canvas, ...pairAt(index, down, across, seed)));
    const sizes = (index: number): Grid => {
      const [height, width] = square ? [index, index] : pairAt(index, heights.length, widths.length, seed);
      const size = { rows: heights[height], cols: widths[width] };
      return fromCanvas(problem, size, (canvas) => draw(canvas, canvas.rows - extent, canvas.cols - extent));
    };
    const counted = (make: typeof sizes) => (index: number) => meetCounts(problem, make(index), seededRandom(index));
    return [
      { cost, count: down * across, inputAt: counted(positions) },
      { cost, count: heights.length * (square ? 1 : widths.length), inputAt: counted(sizes) },
    ];
  });
}
