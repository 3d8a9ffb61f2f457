import { listedSizes } from '../generators/listed/domains.ts';
import type { Grid } from '../grid/grid.ts';
import type { GridMistake, GridProblem, GridSolver } from '../grid/problem.ts';
import type { Values } from '../input/schema/values.ts';
import { answerText } from '../model/answer.ts';
import { formOf } from './grids.ts';

/** Least areas that follow from the size that a fault needs, where enumeration cannot reach. */
const BY_ARGUMENT: Record<string, number> = {
  // Two rows and two columns of windows: with one of either, the least row holds the least entry.
  'chessboard least-row-in-dictionary-order': 9 * 9,
  // A board that is not square, and a second window.
  'chessboard height-and-width-swapped': 8 * 9,
  'chessboard last-row-of-windows-skipped': 9 * 8,
  'chessboard row-kept-in-32-bits': 8 * 33,
  'chessboard fiftieth-row-lost': 50 * 8,
  // Cheese in row 99 or in column 65, and the border beyond it.
  'cheese last-rows-lost': 100 * 5,
  'cheese row-kept-in-64-bits': 5 * 66,
  'quadtree row-kept-in-32-bits': 64 * 64,
  // At N = 32 the longest code has 1,706 characters.
  'quadtree code-buffer-too-short': 64 * 64,
};
/** Every other chessboard mistake is a wrong cost for a single window. */
const ONE_WINDOW = 8 * 8;
const ENUMERATED_AREA = 30;

export function isWrongOn(problem: GridProblem, solve: GridSolver, grid: Grid): boolean {
  try {
    return answerText(solve(grid)) !== answerText((problem.oracle as GridSolver)(grid));
  } catch {
    return true;
  }
}

/** A mistake's least area, where that is known without the shrinker. Doubtful grids count only if no other fails. */
export function leastArea(
  problem: GridProblem,
  { name, solve }: Pick<GridMistake, 'name' | 'solve'>,
): number | undefined {
  const argued = BY_ARGUMENT[`${problem.name} ${name}`];
  if (argued !== undefined || problem.name === 'chessboard') return argued ?? ONE_WINDOW;
  let doubtful: number | undefined;
  const { model, toUser } = formOf(problem);
  for (const { cells, count, inputAt } of listedSizes(model).sizes.filter((size) => size.cells <= ENUMERATED_AREA)) {
    for (let index = 0; index < count; index++) {
      const grid = toUser(inputAt(index) as Values);
      if (!isWrongOn(problem, solve, grid)) continue;
      if (!problem.doubtful?.(grid)) return cells;
      doubtful ??= cells;
    }
  }
  return doubtful;
}
