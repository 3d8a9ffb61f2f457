import { GridproofError } from '../grid/error.ts';
import { area } from '../grid/grid.ts';
import { MATCHES_ORACLE } from '../model/law.ts';
import type { Minimality } from '../model/report.ts';
import { stopIfAborted } from '../model/subject.ts';
import { firstFailure } from '../prover/first-failure.ts';
import { proveSubject } from '../prover/prove-subject.ts';
import type { ModulePool } from '../runners/module-pool.ts';
import { checkOptions } from './check-options.ts';
import { newPool } from './jobs.ts';
import { withParties } from './open-subject.ts';
import { type ProveOptions, settingsOf } from './options.ts';
import { findProblems, type Target } from './targets.ts';

export interface MistakeResult {
  problem: string;
  name: string;
  caught: boolean;
  /** The laws that catch it, each in a run of its own. */
  laws: string[];
  /** The shrunk counterexample, and the executions before the first failure. */
  input: string | null;
  area: number | null;
  minimality: Minimality | null;
  executions: number;
}

/** The oracle's law has the full run. Each other law gets this many grids. */
const RUNS_OF_OTHER_LAWS = 128;

function tryMistake(target: Target, pool: ModulePool, options: ProveOptions): Promise<MistakeResult> {
  return withParties(target, pool, options, async (parties) => {
    const { problem, subject } = parties;
    const assignment = { ...parties, cases: [] };
    // A warning counts as caught, and as an error it also ends the run.
    const settings = settingsOf({ ...options, strict: true });
    const { findings, executions } = await proveSubject(assignment, { ...settings, laws: [MATCHES_ORACLE] });
    stopIfAborted(options.signal);
    const finding = findings.at(0);
    const laws = finding ? [MATCHES_ORACLE] : [];
    for (const { name } of problem.laws.slice(1)) {
      if (await firstFailure(assignment, { ...settings, laws: [name], runs: RUNS_OF_OTHER_LAWS })) laws.push(name);
    }
    return {
      problem: problem.name,
      name: subject.name,
      caught: laws.length > 0,
      laws,
      input: finding?.input ?? null,
      area: finding ? area(finding.picture) : null,
      minimality: finding?.minimality ?? null,
      executions: finding?.searchExecutions ?? executions,
    };
  });
}

/** Runs the suite, without any stored case, against each known mistake of the named problems. */
export async function* tryMistakes(named: readonly string[], options: ProveOptions): AsyncGenerator<MistakeResult> {
  checkOptions(options);
  const found = await findProblems(named);
  const bare = found.find(({ problem }) => problem.mistakes.length === 0);
  if (bare) throw new GridproofError(`nothing was checked: ${bare.problem.name} has no known mistakes`);
  const targets = found.flatMap((one) => one.problem.mistakes.map(({ name }) => ({ ...one, who: { mistake: name } })));
  const pool = newPool(options);
  try {
    const running: Promise<MistakeResult>[] = [];
    for (const target of targets) {
      running.push(tryMistake(target, pool, options));
      // It is awaited in its turn, and may fail before that.
      running[running.length - 1].catch(() => {});
      if (running.length >= pool.size) yield await (running.shift() as Promise<MistakeResult>);
    }
    for (const result of running) yield await result;
  } finally {
    pool.close();
  }
}
