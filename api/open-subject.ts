import { resolve } from 'node:path';
import { writeGrid } from '../grid/write.ts';
import type { Solver } from '../model/problem.ts';
import { Interrupted, type Oracle, type Subject, stopIfAborted } from '../model/subject.ts';
import { reviveFailure } from '../prover/failure.ts';
import type { Parties } from '../prover/run.ts';
import type { JobResult, Jobs } from '../prover/search.ts';
import { functionSubject } from '../runners/function-subject.ts';
import { ModulePool } from '../runners/module-pool.ts';
import { moduleSubject } from '../runners/module-subject.ts';
import type { ProgramOptions } from '../runners/program-subject.ts';
import { readSource } from '../runners/source-file.ts';
import { modulePath } from './installation.ts';
import type { ModuleName } from './job.ts';
import { probeGrids, withOracle } from './open-oracle.ts';
import { jobsOf, type ProveOptions, settingsOf } from './options.ts';
import { isOwnSolver, type Target } from './targets.ts';

/** A job that is silent for this long loses its chunk to the slower way, which finds the very case. */
const JOB_PATIENCE = 4000;
const MOST_PATIENCE = 30_000;

export const newPool = (options: ProveOptions): ModulePool =>
  new ModulePool(modulePath('api/job'), jobsOf(options), options.signal);

function jobsFor(pool: ModulePool, module: string, { signal, timeout = Infinity }: ProveOptions): Jobs {
  let patience = Math.max(JOB_PATIENCE / 4, Math.min(JOB_PATIENCE, timeout));
  return {
    count: pool.size,
    async run(task, wanted) {
      const reply = await pool.request<JobResult>({ module, task }, patience, wanted).catch((thrown: unknown) => {
        if (!(thrown instanceof Interrupted)) throw thrown;
      });
      stopIfAborted(signal);
      // A solver or an oracle that is only slow would otherwise lose every chunk.
      if (reply?.breakdown?.verdict === 'timeout') patience = Math.min(2 * patience, MOST_PATIENCE);
      if (!reply || reply.breakdown) return undefined;
      return { ...reply.value, failure: reply.value.failure && reviveFailure(reply.value.failure) };
    },
  };
}

async function programOptions({ problem }: Target, oracle: Oracle, options: ProveOptions): Promise<ProgramOptions> {
  const grids = probeGrids(problem, options.maxSize);
  const expected = await oracle(grids);
  return {
    probes: grids.map((grid, index) => ({ input: writeGrid(problem, grid), expected: expected[index] })),
    jobs: jobsOf(options),
    timeout: settingsOf(options).timeout,
    fresh: options.fresh ?? false,
    sanitize: options.sanitize ?? true,
    signal: options.signal,
  };
}

async function open(
  target: Target,
  oracle: Oracle,
  pool: ModulePool,
  options: ProveOptions,
): Promise<{ subject: Subject; jobs?: Jobs }> {
  const { problem, reference, who } = target;
  if (who.file !== undefined || who.command !== undefined) {
    const { commandSubject, fileSubject } = await import('../runners/program-subject.ts');
    const how = await programOptions(target, oracle, options);
    return {
      subject: await (who.file === undefined
        ? commandSubject(who.command ?? '', problem, how)
        : fileSubject(readSource(who.file), problem, how)),
    };
  }
  if (who.solve) return { subject: functionSubject(who.solve.name || 'function', who.solve) };

  const name = who.mistake ?? 'built-in solver';
  if (reference === undefined)
    return { subject: functionSubject(name, problem.solver as Solver, { internals: problem.internals }) };
  const moduleName: ModuleName = {
    reference: target.code === undefined ? reference : resolve(reference),
    mistake: who.mistake,
  };
  const module = JSON.stringify(moduleName);
  const exposesInternals = isOwnSolver(who) && problem.internals !== undefined;
  pool.warmUp();
  return {
    subject: moduleSubject(pool, { name, module, exposesInternals, timeout: settingsOf(options).timeout }),
    // A job runs the oracle itself, which it can only do with a function.
    jobs: typeof problem.oracle === 'function' ? jobsFor(pool, module, options) : undefined,
  };
}

/** Lends out a target's subject and oracle, ready to run, and ends their processes afterwards. */
export function withParties<T>(
  target: Target,
  pool: ModulePool,
  options: ProveOptions,
  use: (parties: Parties & { jobs?: Jobs }) => Promise<T>,
): Promise<T> {
  return withOracle(target.problem, options, async (oracle) => {
    const { subject, jobs } = await open(target, oracle, pool, options);
    try {
      return await use({ problem: target.problem, subject, oracle, jobs, isBuiltIn: isOwnSolver(target.who) });
    } finally {
      subject.close();
    }
  });
}
