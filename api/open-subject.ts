import { resolve } from 'node:path';
import type { Solver } from '../model/problem.ts';
import type { Oracle, Subject } from '../model/subject.ts';
import type { Parties } from '../prover/run.ts';
import type { Jobs } from '../prover/search.ts';
import { functionSubject } from '../runners/function-subject.ts';
import type { ModulePool } from '../runners/module-pool.ts';
import { moduleSubject } from '../runners/module-subject.ts';
import { readSource } from '../runners/source-file.ts';
import type { ModuleName } from './job.ts';
import { jobsFor } from './jobs.ts';
import { withOracle } from './open-oracle.ts';
import { type ProveOptions, settingsOf } from './options.ts';
import { programOptions } from './program-options.ts';
import { isOwnSolver, type Target } from './targets.ts';

async function open(
  target: Target,
  oracle: Oracle,
  pool: ModulePool,
  options: ProveOptions,
): Promise<{ subject: Subject; jobs?: Jobs }> {
  const { problem, reference, who } = target;
  if (who.file !== undefined) {
    const { fileSubject } = await import('../runners/file-subject.ts');
    return {
      subject: await fileSubject(readSource(who.file), problem, await programOptions(problem, options, oracle)),
    };
  }
  if (who.command !== undefined) {
    const { commandSubject } = await import('../runners/command-subject.ts');
    return { subject: await commandSubject(who.command, problem, await programOptions(problem, options)) };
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
