import type { Grid } from '../../grid/grid.ts';
import type { Family, GridLaw, Sweep, TextFormat } from '../../grid/problem.ts';
import type { SpaceDefinition } from '../../grid/space.ts';
import type { Scale } from '../../model/input-kind.ts';
import type { Law } from '../../model/law.ts';
import type { CellClass, Drawing } from '../../model/picture.ts';
import type { Mistake, Solver } from '../../model/problem.ts';
import type { Random } from '../../model/random.ts';

/** The fields that any definition may have. `I` is what its functions get. */
export interface CommonDefinition<I> {
  /** In kebab-case. It names the problem's folder of regressions. */
  name: string;
  /** Other names, such as the judge's number. */
  aliases?: readonly string[];
  title?: string;
  /** The right answer, found in the plainest way: a function, or a program in any supported language. */
  oracle?: Solver<I> | { file: string | URL };
  /** For problems with several right answers: whether `actual`, which is not the oracle's, is right too. */
  check?: (input: I, actual: string, expected: string) => boolean;
  /** The solver that is checked when no other is named. */
  solver?: Solver<I>;
  /** What `solver` exposes to laws that `inspect` it. */
  internals?: unknown;
  /** Laws besides `matches-oracle`. */
  laws?: readonly Law<I>[];
  mistakes?: readonly Mistake<I>[];
  /** Legal inputs about which the statement is silent. A program's failure on one is a warning. */
  doubtful?: (input: I) => boolean;
  /** The judge's limit for C and C++, in milliseconds. Without it, no program is called `slow`. */
  timeLimit?: number;
  /** The same for memory, in megabytes. */
  memoryLimit?: number;
  /** Properties to count among the generated inputs. */
  labels?: Record<string, (input: I) => boolean>;
  /** Numbers to make as great as possible, since faults hide where they are. `answer` is the solver's, as text. */
  targets?: Record<string, (input: I, answer: string) => number>;
}

/** What `defineProblem` needs for one bare grid: a name, size limits, symbols and an oracle. All else has a default. */
export type ProblemDefinition<S extends string = string> = SpaceDefinition<S> &
  Omit<CommonDefinition<Grid<NoInfer<S>>>, 'laws' | 'labels' | 'oracle'> & {
    oracle: NonNullable<CommonDefinition<Grid<NoInfer<S>>>['oracle']>;
    /** Laws besides `matches-oracle`, which every problem has. */
    laws?: readonly GridLaw[];
    /** Properties to count among the generated grids. */
    labels?: Record<string, (grid: Grid) => boolean>;
    /** By default the first line is `rows cols`, or the side of a square grid, and cells are spaced. */
    format?: Partial<TextFormat>;
    /** The longest side to generate, if that is less than the limit. */
    generateUpTo?: number;
    /** Sorts of grid to generate beside the common ones. */
    families?: Record<string, Family>;
    /** More corner cases. Each is drawn in the least and the greatest sizes. */
    corners?: Record<string, (canvas: Grid) => void>;
    /** Features to sweep, in place of a single changed cell. */
    sweeps?: Record<string, Sweep>;
    /** What a grid and a blank grid are called in reports: "board", "a chessboard". */
    noun?: string;
    blankName?: string;
    /** How each symbol is drawn, in the order of `symbols`. */
    legend?: readonly CellClass[];
    /** Draws why the right answer is right. `actual` is the subject's answer, if it gave one. */
    explain?: (grid: Grid, actual?: string) => Drawing;
  };

/** The same with laws in place of an oracle. */
export type LawsDefinition<S extends string = string> = SpaceDefinition<S> &
  Omit<ProblemDefinition<NoInfer<S>>, keyof SpaceDefinition | 'oracle'> & {
    oracle?: undefined;
    laws: readonly GridLaw[];
  };

/** What `defineProblem` needs for any other input. Its functions get a record of type `R`, for one case. */
export interface InputDefinition<R, In = string> extends CommonDefinition<R> {
  /** A description, which is the text of a `.grid` file, or a record of typed fields. */
  input: In;
  /** Any further rule. Inputs that break it are never run, and are refused when they are read. */
  legal?: (input: R) => boolean;
  /**
   * Makes a whole input, for a promise that no rule can state. With `legal`, its inputs run beside the generated
   * ones. Without, they are the only ones, since any other might break the promise.
   */
  make?: (random: Random, scale: Scale) => Partial<R>;
}
