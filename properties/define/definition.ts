import type { SpaceDefinition } from '../../grid/define-space.ts';
import type { Grid } from '../../grid/grid.ts';
import type { Family, GridLaw, GridMistake, GridSolver, Sweep } from '../../grid/problem.ts';
import type { TextFormat } from '../../grid/write.ts';
import type { CellClass, Drawing } from '../../model/picture.ts';

/** What `defineProblem` needs: a name, size limits, symbols and an oracle. All else has a default. */
export type ProblemDefinition<S extends string = string> = SpaceDefinition<S> & {
  /** In kebab-case. It names the problem's folder of regressions. */
  name: string;
  /** Other names, such as the judge's number. */
  aliases?: readonly string[];
  title?: string;
  /** By default the first line is `rows cols`, or the side of a square grid, and cells are spaced. */
  format?: Partial<TextFormat>;
  /** The right answer, found in the plainest way: a function, or a program in any supported language. */
  oracle: GridSolver<NoInfer<S>> | { file: string | URL };
  /** For problems with several right answers: whether `actual`, which is not the oracle's, is right too. */
  check?: (grid: Grid<NoInfer<S>>, actual: string, expected: string) => boolean;
  /** The solver that is checked when no other is named. */
  solver?: GridSolver<NoInfer<S>>;
  /** What `solver` exposes to laws that `inspect` it. */
  internals?: unknown;
  /** Laws besides `matches-oracle`, which every problem has. */
  laws?: readonly GridLaw[];
  mistakes?: readonly GridMistake<NoInfer<S>>[];
  /** Legal grids about which the statement is silent. A program's failure on one is a warning. */
  doubtful?: (grid: Grid<NoInfer<S>>) => boolean;
  /** The longest side to generate, if that is less than the limit. */
  generateUpTo?: number;
  /** The judge's limit for C and C++, in milliseconds. Without it, no program is called `slow`. */
  timeLimit?: number;
  /** Kinds of grid to generate beside the common ones. */
  families?: Record<string, Family>;
  /** More corner cases. Each is drawn in the least and the greatest sizes. */
  corners?: Record<string, (canvas: Grid) => void>;
  /** Features to sweep, in place of a single changed cell. */
  sweeps?: Record<string, Sweep>;
  /** Properties to count among the generated grids. */
  labels?: Record<string, (grid: Grid) => boolean>;
  /** What a grid and a blank grid are called in reports: "board", "a chessboard". */
  noun?: string;
  blankName?: string;
  /** How each symbol is drawn, in the order of `symbols`. */
  legend?: readonly CellClass[];
  /** Draws why the right answer is right. `actual` is the subject's answer, if it gave one. */
  explain?: (grid: Grid, actual?: string) => Drawing;
};
