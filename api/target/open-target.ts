/** Builds and starts what a TargetSpec names. */

import { resolve } from 'node:path';
import type { Solver } from '../../model/problem.ts';
import type { Oracle, Subject } from '../../model/subject.ts';
import type { Run } from '../../prover/context.ts';
import type { Target } from '../../prover/target.ts';
import { functionSubject } from '../../runners/function.ts';
import type { WorkerPool } from '../../runners/worker/pool.ts';
import { workerSubject } from '../../runners/worker/subject.ts';
import { type Options, toSettings } from '../options.ts';
import { chunkWorkers, type ModuleName } from '../worker/pool.ts';
import { askingOracle } from './asking-oracle.ts';
import { type Helpers, withHelpers } from './open-helpers.ts';
import { withOracle } from './open-oracle.ts';
import { type OpeningOptions, programOptions } from './program-options.ts';
import { isOwnSolver, type TargetSpec } from './spec.ts';

/** So many milliseconds of trying out the programs do not count towards --time. */
const FREE_PROBE_TIME = 500;

/** A worker that runs whole chunks has only the problem's own functions, and none of the programs that flags add. */
const runsInWorkers = ({ problem }: TargetSpec, { checker, validator, generator }: Options): boolean =>
  typeof problem.oracle === 'function' && (checker ?? validator ?? generator) === undefined;

async function openSubject(
  spec: TargetSpec,
  oracle: Oracle,
  pool: WorkerPool,
  options: OpeningOptions,
): Promise<Pick<Run, 'subject' | 'workers'>> {
  const { problem, reference, file, command, solve, mistake } = spec;
  if (file !== undefined) {
    const { openFile } = await import('./open-file.ts');
    const { subject, module } = await openFile({ ...spec, file }, oracle, pool, options);
    const runsChunks = module !== undefined && runsInWorkers(spec, options);
    return { subject, workers: runsChunks ? chunkWorkers(pool, module, options) : undefined };
  }
  if (command !== undefined) {
    const { commandSubject } = await import('../../runners/program/command-subject.ts');
    return { subject: await commandSubject(command, problem, await programOptions(problem, options, oracle)) };
  }
  if (solve) return { subject: functionSubject(solve.name || 'function', problem.adapt(solve)) };

  const name = mistake ?? 'built-in solver';
  const { solver, internals } = problem;
  if (reference === undefined) return { subject: functionSubject(name, solver as Solver, { internals }) };
  const moduleName: ModuleName = { reference: spec.isBuiltIn ? reference : resolve(reference), mistake };
  const module = JSON.stringify(moduleName);
  const exposesInternals = isOwnSolver(spec) && internals !== undefined;
  pool.warmUp();
  return {
    subject: workerSubject(pool, { name, module, exposesInternals, timeout: toSettings(options).timeout }),
    workers: runsInWorkers(spec, options) ? chunkWorkers(pool, module, options) : undefined,
  };
}

/** Calls `use` with a target that is ready to run, and ends its processes afterwards. */
export function withTarget<T>(
  spec: TargetSpec,
  pool: WorkerPool,
  options: Options,
  use: (target: Target & Pick<Run, 'workers'> & Pick<Helpers, 'helperNotes'>, oracleProgram?: Subject) => Promise<T>,
): Promise<T> {
  // A problem's own solver defines the answer for a doubtful input, so it is not excused there.
  const excusesDoubt = !isOwnSolver(spec) && !options.strict;
  const clock = (): number => performance.now();
  return withHelpers(spec.problem, options, ({ valid, tryChecker, ...helpers }) => {
    const start = clock();
    return withOracle(spec, { ...options, valid }, async ({ oracle, reach, program, probeReplies }) => {
      await tryChecker(oracle);
      const opened = await openSubject(spec, oracle, pool, { ...options, valid, probeReplies });
      const buildTime = (opened.subject.buildTime ?? 0) + (program?.buildTime ?? 0);
      const probeTime = Math.max(0, clock() - start - buildTime - FREE_PROBE_TIME);
      const problem = askingOracle(
        helpers.problem,
        oracle,
        async (input) =>
          spec.problem.kind.longestSide(input) <= (options.maxSize ?? Infinity) && (valid?.accepts(input) ?? true),
      );
      try {
        return await use(
          { ...helpers, ...opened, problem, oracle, reach, excusesDoubt, signal: options.signal, clock, probeTime },
          program,
        );
      } finally {
        opened.subject.close();
      }
    });
  });
}
