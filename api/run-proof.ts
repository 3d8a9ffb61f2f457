/** Checks every target in turn, and puts the report together. `prove` and the command line both come here. */
import { GridproofError } from '../model/error.ts';
import type { Input } from '../model/input-kind.ts';
import { ignoredFieldNotes, type Problem } from '../model/problem.ts';
import { completeReport, type ProblemReport, type Report } from '../model/report.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { Interrupted } from '../model/subject.ts';
import type { DefinedProblem } from '../properties/define/for-engine.ts';
import { type Progress, startRun } from '../prover/context.ts';
import { isChosen, type Settings } from '../prover/plan.ts';
import { proveSubject, shrinkInput } from '../prover/run.ts';
import type { WorkerPool } from '../runners/worker/pool.ts';
import { readCaseFolder } from '../store/cases.ts';
import { checkOptions, type Options, reportedSettings, toSettings } from './options.ts';
import { identify } from './target/identify.ts';
import { withTarget } from './target/open-target.ts';
import { isOwnSolver, selectTargets, type TargetSpec } from './target/select.ts';
import { regressionsIn, shippedCases, storeFindings } from './target/stored-cases.ts';
import { newPool } from './worker/pool.ts';

/** What the command line adds to the library's options. */
export interface Hooks {
  /** Checks only this input, in place of a search. */
  input?: (problem: Problem) => Input;
  /** Cases to run before all others. */
  first?: (spec: TargetSpec) => readonly StoredCase[];
  /** Where a target's counterexamples go, if not to `regressions`. */
  storeIn?: (spec: TargetSpec) => string | undefined;
  commandFor?: (spec: TargetSpec, seed: number) => string;
  onProgress?: (problem: string, progress: Progress) => void;
}

/** Every file is read before anything runs, so that a damaged one is named at once. */
function readStoredCases(specs: readonly TargetSpec[], options: Options & Hooks): StoredCase[][] {
  if (options.input) return specs.map(() => []);
  const problems = [...new Set(specs.map(({ problem }) => problem))];
  const own = options.cases === undefined ? undefined : readCaseFolder(problems, options.cases);
  return specs.map((spec) => [
    ...(options.first?.(spec) ?? []),
    ...regressionsIn(spec.problem, options.regressions),
    ...(own?.get(spec.problem) ?? []),
    ...shippedCases(spec),
  ]);
}

async function checkTarget(
  spec: TargetSpec,
  stored: StoredCase[],
  pool: WorkerPool,
  settings: Settings,
  options: Options & Hooks,
): Promise<ProblemReport> {
  const input = options.input?.(spec.problem);
  const identity = identify(spec);
  const onProgress = options.onProgress?.bind(undefined, spec.problem.name);
  onProgress?.('building and starting');
  const { name, subject, ...rest } = await withTarget(spec, pool, { ...options, seed: settings.seed }, (target) => {
    const run = startRun({ ...target, onProgress }, settings);
    return input ? shrinkInput(run, input) : proveSubject(run, stored);
  });
  const result = { name, subject, ...identity, ...rest };
  for (const finding of result.findings) finding.command = options.commandFor?.(spec, settings.seed) ?? null;
  const folder = options.storeIn?.(spec) ?? options.regressions;
  if (folder !== undefined && options.store !== false) storeFindings(result, folder);
  return result;
}

function whyNothingRan({ name, subject, laws, findings }: ProblemReport, settings: Settings): string | undefined {
  if (findings.length > 0 || laws.some((law) => law.cases > 0)) return undefined;
  const reasons = laws.filter((law) => isChosen(law.name, settings)).map((law) => `${law.name}: ${law.reason}`);
  const why = settings.shard ? 'this shard has no case: use fewer shards' : reasons.join('; ');
  return `nothing was checked of ${subject} on ${name} (${why})`;
}

/** Whatever keeps a run from checking ends up in the report's `error`. */
export async function runProof(named: readonly (DefinedProblem | string)[], options: Options & Hooks): Promise<Report> {
  const settings = toSettings(options);
  const problems: ProblemReport[] = [];
  const errors: string[] = [];
  const notes: string[] = [];
  const noteError = (thrown: unknown): void => {
    if (thrown instanceof GridproofError) errors.push(thrown.message);
    else if (!(thrown instanceof Interrupted)) throw thrown;
  };
  let pool: WorkerPool | undefined;
  try {
    checkOptions(options);
    const { specs, notes: skipped } = await selectTargets(named, options);
    notes.push(...skipped);
    const stored = readStoredCases(specs, options);
    pool = newPool(options);
    // Each program has the whole time, and the built-in solvers share it.
    const time = settings.time && settings.time / (isOwnSolver(specs[0]) ? specs.length : 1);
    for (const [index, spec] of specs.entries()) {
      if (options.signal?.aborted) {
        notes.push(`${spec.file ?? spec.problem.name} was not reached.`);
        continue;
      }
      const result = await checkTarget(spec, stored[index], pool, { ...settings, time }, options).catch(noteError);
      if (!result) {
        if (errors.length > 0) errors.push(...ignoredFieldNotes(spec.problem));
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
  return completeReport({
    seed: settings.seed,
    interrupted: options.signal?.aborted ?? false,
    error: errors.length > 0 ? errors.join('\n') : null,
    shard: settings.shard ?? null,
    settings: reportedSettings(settings),
    problems,
    notes,
  });
}
