/** The way from a failure to a finding: shrink it, confirm it, explain it, and build the finding. */

import { inputsOf } from '../../model/law.ts';
import { failureKey, withBrokenLaws } from '../../model/report.ts';

import { caseOf } from '../cases/case.ts';
import { countExecutions, type Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { findOracleLaw } from '../plan.ts';
import { explain } from './explain.ts';
import { type Failure, isCostly, type Resolution } from './failure.ts';
import { buildFinding } from './finding.ts';
import { shrinkAndConfirm } from './shrink-and-confirm.ts';

export async function processFailure(run: Run, failure: Failure): Promise<Resolution> {
  const simpler = await unlessInterrupted(() => findWrongAnswer(run, failure));
  if (!simpler || run.state.hasSeen(simpler)) return resolve(run, failure);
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

async function resolve(run: Run, first: Failure): Promise<Resolution> {
  const searchExecutions = countExecutions(run);
  const { result, shrinker } = await shrinkAndConfirm(run, first);
  if (result.is === 'another') return resolve(run, result.failure);
  if (result.is !== 'reportable') return result;

  const explanation = await explain(run, result);
  const executions = { search: searchExecutions, ...shrinker.executions };
  const finding = buildFinding(run.problem, result, executions, explanation);
  // A suspected case may have ended at the other limit, and a real failure of its own sort is then still to be looked for.
  const key = failureKey(first.isSuspected && isCostly(finding.verdict) ? finding : first);
  return { is: 'reported', findings: [{ key, finding, otherCases: explanation.brokenLaws ?? {} }] };
}
