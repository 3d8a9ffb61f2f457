import { GridproofError } from '../grid/error.ts';
import type { Grid } from '../grid/grid.ts';
import { ignoredFieldNotes, type Problem } from '../model/problem.ts';
import { type ProblemReport, type Report, sealReport } from '../model/report.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { Interrupted } from '../model/subject.ts';
import { proveSubject } from '../prover/prove-subject.ts';
import type { Progress } from '../prover/run.ts';
import type { Settings } from '../prover/settings.ts';
import { shrinkInput } from '../prover/shrink-input.ts';
import type { ModulePool } from '../runners/module-pool.ts';
import { readCaseFolder } from '../store/cases.ts';
import { checkOptions } from './check-options.ts';
import { identify } from './identify.ts';
import { newPool } from './jobs.ts';
import { withParties } from './open-subject.ts';
import { type ProveOptions, reportedSettings, settingsOf } from './options.ts';
import { regressionsIn, shippedCases, storeFindings } from './stored-cases.ts';
import { isOwnSolver, type Target, targetsOf } from './targets.ts';

/** What the command line adds to the library's options. */
export interface ProofOptions extends ProveOptions {
  /** Checks only this grid, in place of a search. */
  input?: (problem: Problem) => Grid;
  /** Cases to run before all others. */
  first?: (target: Target) => readonly StoredCase[];
  /** Where a target's counterexamples go, if not to `regressions`. */
  storeIn?: (target: Target) => string | undefined;
  commandFor?: (target: Target, seed: number) => string;
  onProgress?: (problem: string, progress: Progress) => void;
}

/** Every file is read before anything runs, so that a damaged one is named at once. */
function casesOf(targets: readonly Target[], options: ProofOptions): StoredCase[][] {
  if (options.input) return targets.map(() => []);
  const own =
    options.cases === undefined
      ? undefined
      : readCaseFolder([...new Set(targets.map(({ problem }) => problem))], options.cases);
  return targets.map((target) => [
    ...(options.first?.(target) ?? []),
    ...regressionsIn(target.problem, options.regressions),
    ...(own?.get(target.problem) ?? []),
    ...shippedCases(target.problem),
  ]);
}

async function check(
  target: Target,
  cases: StoredCase[],
  pool: ModulePool,
  settings: Settings,
  options: ProofOptions,
): Promise<ProblemReport> {
  const input = options.input?.(target.problem);
  const identity = identify(target);
  const onProgress = options.onProgress?.bind(undefined, target.problem.name);
  onProgress?.('building and starting');
  const { name, subject, ...rest } = await withParties(target, pool, options, (parties) =>
    input
      ? shrinkInput({ ...parties, onProgress }, input, settings)
      : proveSubject({ ...parties, cases, onProgress }, settings),
  );
  const result = { name, subject, ...identity, ...rest };
  for (const finding of result.findings) finding.command = options.commandFor?.(target, settings.seed) ?? null;
  const folder = options.storeIn?.(target) ?? options.regressions;
  if (folder !== undefined && options.store !== false) storeFindings(result, folder);
  return result;
}

function whyNothingRan(
  { name, subject, laws, findings }: ProblemReport,
  { laws: chosen, shard }: Settings,
): string | undefined {
  if (findings.length > 0 || laws.some((law) => law.cases > 0)) return undefined;
  const reasons = laws
    .filter((law) => chosen.length === 0 || chosen.includes(law.name))
    .map((law) => `${law.name}: ${law.reason}`);
  return `nothing was checked of ${subject} on ${name} (${shard ? 'this shard has no case: use fewer shards' : reasons.join('; ')})`;
}

/** Checks every target in turn. Whatever keeps it from checking ends up in the report's `error`. */
export async function runProof(named: readonly (Problem | string)[], options: ProofOptions): Promise<Report> {
  const settings = settingsOf(options);
  const problems: ProblemReport[] = [];
  const errors: string[] = [];
  const notes: string[] = [];
  const noteError = (thrown: unknown): void => {
    if (thrown instanceof GridproofError) errors.push(thrown.message);
    else if (!(thrown instanceof Interrupted)) throw thrown;
  };

  let pool: ModulePool | undefined;
  try {
    checkOptions(options);
    const { targets, notes: skipped } = await targetsOf(named, options);
    notes.push(...skipped);
    const cases = casesOf(targets, options);
    pool = newPool(options);
    // Each program has the whole time, and the built-in solvers share it.
    const time = settings.time && settings.time / (isOwnSolver(targets[0].who) ? targets.length : 1);
    for (const [index, target] of targets.entries()) {
      if (options.signal?.aborted) {
        notes.push(`${target.who.file ?? target.problem.name} was not reached.`);
        continue;
      }
      const result = await check(target, cases[index], pool, { ...settings, time }, options).catch(noteError);
      if (!result) {
        if (errors.length > 0) errors.push(...ignoredFieldNotes(target.problem));
        continue;
      }
      problems.push(result);
      const idle = options.signal?.aborted ? undefined : whyNothingRan(result, settings);
      if (idle) errors.push(idle);
    }
  } catch (thrown) {
    noteError(thrown);
  } finally {
    pool?.close();
  }
  return sealReport({
    seed: settings.seed,
    interrupted: options.signal?.aborted ?? false,
    error: errors.length > 0 ? errors.join('\n') : null,
    shard: settings.shard ?? null,
    settings: reportedSettings(settings),
    problems,
    notes,
  });
}
