/** The way from a failure to a finding: shrink it, confirm it, explain it, and build the finding. */

import { inputsOf } from '../../model/law.ts';
import { failureKey, withBrokenLaws } from '../../model/report.ts';
import { timeLeft } from '../budget.ts';
import { caseOf } from '../cases/case.ts';
import { countExecutions, type Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { findOracleLaw } from '../plan.ts';
import { checkOracle } from './check-oracle.ts';
import { type AnotherFailure, confirm, type Reportable } from './confirm.ts';
import { explain } from './explain.ts';
import type { Failure, Resolution } from './failure.ts';
import { buildFinding } from './finding.ts';
import { limitOf, shrinkOverLimit } from './over-limit.ts';
import { shrink } from './shrink.ts';
import { Shrinker } from './shrinker.ts';

/** A case that may only be slow is shrunk for at most this many milliseconds before the full time-out decides. */
const SUSPECTED_SHRINK_TIME = 4000;
/** A case that has taken this many more megabytes than any other, when it is stopped, is no idle loop. */
const GROWN_MEMORY = 32;

export async function processFailure(run: Run, failure: Failure): Promise<Resolution> {
  const simpler = await unlessInterrupted(() => findWrongAnswer(run, failure));
  if (!simpler || run.state.seenFailures.includes(failureKey(simpler))) return resolve(run, failure);
  const resolution = await resolve(run, simpler);
  if (resolution.is !== 'reported') return resolution;

  // With --keep-going the broken law gets a finding of its own too. Otherwise it is only listed.
  if (run.plan.keepGoing && failure.verdict === 'broken-law' && !failure.case.doubtful) {
    const own = await resolve(run, failure);
    return own.is === 'reported' ? { ...own, findings: [...resolution.findings, ...own.findings] } : own;
  }
  const [entry] = resolution.findings;
  const listed = entry.finding.severity === 'error' ? [failure.law] : [];
  return { ...resolution, findings: [{ ...entry, finding: withBrokenLaws(entry.finding, listed) }] };
}

/**
 * Where another law than the oracle's fails, one of its inputs has a wrong answer. That input alone makes the
 * better counterexample, so this finds its failure under the oracle's law.
 */
async function findWrongAnswer(run: Run, failure: Failure): Promise<Failure | undefined> {
  const oracleLaw = findOracleLaw(run.laws);
  if (!oracleLaw || failure.law === oracleLaw.name || failure.isOnlyOverLimit) return undefined;
  if (failure.isOfOneInput) {
    const detail = failure.verdict === 'wrong-answer' ? undefined : failure.detail;
    return { ...failure, law: oracleLaw.name, isOfOneInput: false, detail };
  }
  const cases = inputsOf(failure.case).map((input) => caseOf(run.problem, input));
  return (await findFailure(run, oracleLaw, cases, { wanted: (one) => !one.onlyWhiteSpace })).failure;
}

/** Whether each step of the usual shrinking would have to fill the memory. The judge's limit is reached much sooner. */
function fillsMemory({ subject, timings }: Run, { verdict, isSuspected, megabytes = 0 }: Failure): boolean {
  const hasGrown = isSuspected === true && megabytes > (timings.heaviest?.megabytes ?? Infinity) + GROWN_MEMORY;
  return subject.allowedMemory !== undefined && (verdict === 'memory-limit' || hasGrown);
}

async function shrinkAndConfirm(
  run: Run,
  shrinker: Shrinker,
): Promise<Reportable | AnotherFailure | Exclude<Resolution, { is: 'reported' }>> {
  const [first] = shrinker.steps;
  if (first.isOnlyOverLimit)
    return { is: 'reportable', failure: first, steps: [first], minimality: 'cut-short', confirmed: true };

  run.onProgress(`shrinking a failure (${first.verdict})`);
  const time = first.isSuspected ? Math.min(SUSPECTED_SHRINK_TIME, timeLeft(run, 'crossCheck')) : Infinity;
  const reached = fillsMemory(run, first) ? undefined : await unlessInterrupted(() => shrink(run, shrinker, time));

  run.onProgress(`confirming a failure (${first.verdict})`);
  await unlessInterrupted(() => checkOracle(run, shrinker.best));
  return confirm(run, shrinker.steps, reached ?? 'cut-short');
}

async function resolve(run: Run, first: Failure): Promise<Resolution> {
  const searchExecutions = countExecutions(run);
  const usual = new Shrinker(run, first);
  const result = await shrinkAndConfirm(run, usual);
  if (result.is === 'another') return resolve(run, result.failure);
  if (result.is !== 'reportable') return result;

  // What takes too much time or memory, and could not be shrunk as it is, is shrunk down to the judge's limit.
  const isUnshrunk = result.confirmed && result.steps.length === 1 && result.minimality === 'cut-short';
  const limit = isUnshrunk ? limitOf(run, result.failure) : undefined;
  const { reportable, shrinker } = limit
    ? await shrinkOverLimit(run, limit, result.failure)
    : { reportable: result, shrinker: usual };

  const explanation = await explain(run, reportable);
  const executions = { search: searchExecutions, ...shrinker.executions };
  const finding = buildFinding(run.problem, reportable, executions, explanation);
  // A suspected hang may have ended at the memory's ceiling, and a real one is then still to be looked for.
  const key = failureKey(first.isSuspected && finding.verdict === 'memory-limit' ? finding : first);
  return { is: 'reported', findings: [{ key, finding, otherCases: explanation.brokenLaws ?? {} }] };
}
