import type { Grid } from '../grid/grid.ts';
import type { Space } from '../grid/space.ts';
import type { TextFormat } from '../grid/write.ts';
import type { Answer } from './answer.ts';
import type { Law } from './law.ts';
import type { Drawing } from './picture.ts';
import type { Random } from './random.ts';

export type Solver<S extends string = string> = (grid: Grid<S>) => Answer;

/** Draws one kind of grid into `canvas.cells`. The canvas holds the first symbol, and lacks the border. */
export type Family = (canvas: Grid, random: Random) => void;

/** A feature that is moved through every position and every size. */
export interface Sweep {
  /** The side of the square that the feature takes up. */
  readonly extent: number;
  /** How many ordinary grids one of these costs the oracle. A run takes that many times fewer. */
  readonly cost?: number;
  draw(canvas: Grid, top: number, left: number): void;
}

/** A faulty solver that stands for a mistake that people make. */
export interface Mistake<S extends string = string> {
  readonly name: string;
  /** One sentence on how to mend it. */
  readonly advice: string;
  solve(grid: Grid<S>): Answer;
}

/** Everything that gridproof knows about a problem. Make one with `defineProblem`. */
export interface Problem<S extends string = string> extends Space {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly title: string;
  /** What one grid is called: "board", "image". */
  readonly noun: string;
  readonly blankName: string;
  readonly symbols: readonly S[];
  readonly format: TextFormat;
  /** The longest side that is generated unless `--max-size` says otherwise. */
  readonly generateUpTo: number;
  /** The judge's limit for C and C++, in milliseconds. */
  readonly timeLimit?: number;
  readonly oracle: Solver | { readonly file: string };
  readonly solver?: Solver;
  readonly internals?: unknown;
  /** `matches-oracle` comes first. */
  readonly laws: readonly Law[];
  readonly mistakes: readonly Mistake[];
  readonly families: Readonly<Record<string, Family>>;
  readonly corners: Readonly<Record<string, (canvas: Grid) => void>>;
  readonly sweeps: Readonly<Record<string, Sweep>>;
  readonly labels: Readonly<Record<string, (grid: Grid) => boolean>>;
  readonly doubtful?: (grid: Grid) => boolean;
  readonly check?: (grid: Grid, actual: string, expected: string) => boolean;
  /** The fields of its definition that gridproof does not know. Each run notes them. */
  readonly ignoredFields?: readonly string[];
  /** Draws the grid alone. */
  readonly draw: (grid: Grid) => Drawing;
  /** Draws why the right answer is right. */
  readonly explain?: (grid: Grid, actual?: string) => Drawing;
}

export const isProblem = (value: unknown): value is Problem => Array.isArray((value as Problem | undefined)?.heights);

export const ignoredFieldNotes = ({ ignoredFields = [] }: Problem): string[] =>
  ignoredFields.map((field) => `The definition's ${field} is unknown, and was ignored. Is it misspelled?`);

export function isRight(problem: Problem, grid: Grid, actual: string, expected: string): boolean {
  return actual === expected || (problem.check?.(grid, actual, expected) ?? false);
}
