import type { Grid } from '../grid/grid.ts';
import type { GridProblem } from '../grid/problem.ts';
import { GridproofError } from '../model/error.ts';
import type { Report } from '../model/report.ts';
import { terminalReport } from '../reports/terminal.ts';
import type { SolverFunction } from '../runners/function.ts';
import type { Options } from './options.ts';
import { refuseUnknownOptions } from './options.ts';

import { runProof } from './run-proof.ts';

/** The options of `prove` for a bare grid with the symbols `S`. */
export type ProveOptions<S extends string = string> = Options<Grid<S>>;

/**
 * Checks a solver against a problem's oracle and laws, and resolves to the report. It prints nothing, and writes
 * only to `options.regressions` and, for programs, to the build cache.
 * @param problem A problem, a built-in one's name, or the path of a module that exports one.
 * @throws GridproofError if it could not check: bad options, a compile error, a faulty definition.
 */
export async function prove<S extends string>(
  problem: GridProblem<S> | string,
  options: ProveOptions<NoInfer<S>> = {},
): Promise<Report> {
  refuseUnknownOptions(options);
  const report = await runProof([problem], options as Options);
  if (report.error !== null) throw new GridproofError(report.error);
  return report;
}

/** What `assertProved` throws. Its message holds the drawn counterexample. */
export class CounterexampleError extends Error {
  override readonly name = 'CounterexampleError';
  declare readonly report: Report;

  constructor(report: Report) {
    super(terminalReport(report));
    // Test runners print an error's enumerable fields, which would bury the picture.
    Object.defineProperty(this, 'report', { value: report });
  }
}

/**
 * Checks a function, and rejects with the drawn counterexample if it fails. The function runs in this process
 * on a copy of each grid, so a hang in it cannot be caught.
 * @example
 * test('melting time', () => assertProved(cheese, (grid) => hoursToMelt(grid.toArrays())));
 */
export async function assertProved<S extends string>(
  problem: GridProblem<S> | string,
  solver: SolverFunction<Grid<NoInfer<S>>>,
  options: Omit<ProveOptions, 'solver' | 'command'> = {},
): Promise<Report> {
  // Without this, a missing import would pass by checking the built-in solver.
  if (typeof solver !== 'function')
    throw new GridproofError(`assertProved needs a function to check, found ${typeof solver}`);
  const report = await prove(problem, { ...options, solver });
  if (!report.ok) throw new CounterexampleError(report);
  return report;
}
