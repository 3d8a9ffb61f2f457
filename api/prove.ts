import type { Grid } from '../grid/grid.ts';
import type { LawsProblem } from '../grid/problem.ts';
import { GridproofError } from '../model/error.ts';
import type { SolverFunction } from '../model/problem.ts';
import type { Report } from '../model/report.ts';
import type { DefinedProblem } from '../properties/define/for-engine.ts';
import type { InputProblem } from '../properties/define/input-problem.ts';
import { terminalReport } from '../reports/terminal.ts';
import type { Options } from './options.ts';
import { refuseUnknownOptions } from './options.ts';
import { runProof } from './run-proof.ts';
import { findProblem } from './target/find-problem.ts';
import { unitTestCode } from './unit-test-code.ts';

/** The options of `prove` for a bare grid with the symbols `S`. */
export type ProveOptions<S extends string = string> = Options<Grid<S>>;

/**
 * Checks a solver against a problem's oracle and laws, and resolves to the report. It prints nothing, and writes
 * only to `options.regressions` and, for programs, to the build cache.
 * @param problem A problem, a built-in one's name, or the path of a module that exports one.
 * @throws GridproofError if it could not check: bad options, a compile error, a faulty definition.
 */
export function prove<R>(problem: InputProblem<R>, options?: Options<NoInfer<R>>): Promise<Report>;
export function prove<S extends string>(
  problem: LawsProblem<S> | string,
  options?: ProveOptions<NoInfer<S>>,
): Promise<Report>;
export async function prove(problem: object | string, options: Options<never> = {}): Promise<Report> {
  refuseUnknownOptions(options);
  const report = await runProof([problem as DefinedProblem], options as Options);
  if (report.error !== null) throw new GridproofError(report.error);
  return report;
}

type AssertOptions = Omit<Options, 'solver' | 'command'>;

/** What `assertProved` throws. Its message holds the drawn counterexample. */
export class CounterexampleError extends Error {
  override readonly name = 'CounterexampleError';
  declare readonly report: Report;

  /** `code` rebuilds the counterexample. */
  constructor(report: Report, code = '') {
    super(`${terminalReport(report)}${code}`);
    // Test runners print an error's enumerable fields, which would bury the picture.
    Object.defineProperty(this, 'report', { value: report });
  }

  /** vitest prints hidden fields too, unless an error says what it consists of. */
  toJSON(): { name: string; message: string } {
    return { name: this.name, message: this.message };
  }
}

/**
 * Checks a function, and rejects with the drawn counterexample if it fails. The function runs in this process
 * on a copy of each input, so a hang in it cannot be caught.
 * @example
 * test('melting time', () => assertProved(cheese, (grid) => hoursToMelt(grid.toArrays())));
 */
export function assertProved<R>(
  problem: InputProblem<R>,
  solver: SolverFunction<NoInfer<R>>,
  options?: AssertOptions,
): Promise<Report>;
export function assertProved<S extends string>(
  problem: LawsProblem<S> | string,
  solver: SolverFunction<Grid<NoInfer<S>>>,
  options?: AssertOptions,
): Promise<Report>;
export async function assertProved(
  problem: object | string,
  solver: SolverFunction<never>,
  options: AssertOptions = {},
): Promise<Report> {
  // Without this, a missing import would pass by checking the built-in solver.
  if (typeof solver !== 'function')
    throw new GridproofError(`assertProved needs a function to check, found ${typeof solver}`);
  const report = await prove(problem as InputProblem, { ...options, solver: solver as SolverFunction });
  if (report.ok) return report;
  const found = await findProblem(problem as DefinedProblem);
  throw new CounterexampleError(report, await unitTestCode(found.problem, report));
}
