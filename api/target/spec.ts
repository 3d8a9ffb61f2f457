import type { SolverFunction } from '../../model/problem.ts';
import { splitExport } from '../../runners/languages/source-file.ts';
import type { Options } from '../options.ts';
import type { FoundProblem } from './find-problem.ts';

/** A target as the user names it. With none of these fields, the subject is the problem's own solver. */
export interface TargetSpec extends FoundProblem {
  readonly file?: string;
  readonly command?: string;
  readonly solve?: SolverFunction;
  readonly mistake?: string;
  /** The user named only a folder that holds it. */
  readonly isFromFolder?: boolean;
  /** Options of this target alone, such as the oracle that was found beside it. */
  readonly options?: Pick<Options, 'oracle' | 'checker' | 'validator'>;
}

export interface SelectOptions extends Options {
  /** Keeps only those solutions of a folder on which a save after this time bears. */
  savedSince?: number;
  /** Skips a copy of the oracle even if the user has named it. */
  skipsOracleCopies?: boolean;
}

export const optionsOf = <O extends Options>(spec: TargetSpec, options: O): O => ({ ...options, ...spec.options });

export const isOwnSolver = ({ file, command, solve, mistake }: TargetSpec): boolean =>
  (file ?? command ?? solve ?? mistake) === undefined;

/** Whether the subject is a command or a whole file, and not a function or a named export. */
export const isProgram = ({ file, command }: TargetSpec): boolean =>
  file === undefined ? command !== undefined : splitExport(file).exportName === undefined;

export const subjectName = ({ file, command, solve }: TargetSpec): string =>
  file ?? command ?? (solve ? solve.name || 'function' : 'built-in solver');
