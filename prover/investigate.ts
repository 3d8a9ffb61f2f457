import { gridsOf, MATCHES_ORACLE } from '../model/law.ts';
import { type Finding, isError } from '../model/report.ts';
import { cellsThatMatter } from './cells-that-matter.ts';
import { Descent } from './descent.ts';
import { diagnose } from './diagnose.ts';
import type { Failure } from './failure.ts';
import { findingOf } from './finding.ts';
import { judge } from './judge.ts';
import { otherBrokenLaws } from './other-laws.ts';
import { type Run, unlessInterrupted } from './run.ts';
import { type Acquittal, settle } from './settle.ts';
import { shrink } from './shrinker.ts';
import { trialOn } from './trial.ts';

export type Conclusion = 'error' | 'warning' | Acquittal;

/** Takes a failure through shrinking, confirming and explaining, and enters it in the ledger. */
export async function investigate(run: Run, failure: Failure): Promise<Conclusion> {
  const { ledger, settings } = run;
  const simpler = await unlessInterrupted(run, () => underOracleLaw(run, failure));
  if (!simpler || ledger.isKnown(simpler)) return pursue(run, failure);

  const conclusion = await pursue(run, simpler);
  if (conclusion === 'retry' || conclusion === 'cleared') return conclusion;
  const getsOwnFinding = settings.keepGoing && failure.verdict === 'broken-law' && !failure.doubtful;
  if (getsOwnFinding) return pursue(run, failure);
  if (conclusion === 'error') ledger.addToLatest(failure.law);
  return conclusion;
}

/** Another law that breaks has a wrong answer among its grids, and one grid makes the better counterexample. */
async function underOracleLaw({ court, plan }: Run, failure: Failure): Promise<Failure | undefined> {
  if (failure.law === MATCHES_ORACLE || !plan.laws.includes(MATCHES_ORACLE)) return undefined;
  if (!failure.alone) return (await judge(court, court.problem.laws[0], gridsOf(failure.trial).map(trialOn))).failure;
  const detail = failure.verdict === 'wrong-answer' ? undefined : failure.detail;
  return { ...failure, law: MATCHES_ORACLE, alone: false, detail };
}

async function pursue(run: Run, first: Failure): Promise<Conclusion> {
  const { court, ledger } = run;
  const searchExecutions = court.subject.executions + ledger.otherExecutions;
  const descent = new Descent(run, first);
  run.announce(`shrinking a failure (${first.verdict})`);
  const reached = await unlessInterrupted(run, () => shrink(court, descent));
  run.announce(`confirming a failure (${first.verdict})`);
  const settled = await settle(run, descent.steps, reached);
  if (typeof settled === 'string') return settled;

  const { failure, steps, minimality, confirmed } = settled;
  const finding: Finding = {
    ...findingOf(run, failure, steps),
    minimality,
    confirmed,
    searchExecutions,
    shrinkExecutions: descent.executions.moves,
    enumerationExecutions: descent.executions.enumeration,
  };
  if (confirmed) await unlessInterrupted(run, () => explain(run, finding, steps));
  ledger.remember(first);
  ledger.add(finding);
  return isError(finding) ? 'error' : 'warning';
}

async function explain(run: Run, finding: Finding, steps: readonly Failure[]): Promise<void> {
  finding.cellsThatMatter = await cellsThatMatter(run, steps[steps.length - 1]);
  const mistake = await diagnose(run, steps);
  finding.resembles = mistake?.name ?? null;
  finding.advice = mistake?.advice ?? null;
  finding.alsoBroken = await otherBrokenLaws(run, steps);
}
