import { gridsOf, MATCHES_ORACLE } from '../model/law.ts';
import { type Finding, isError, type Minimality } from '../model/report.ts';
import { cellsThatMatter } from './cells-that-matter.ts';
import { type Confirmation, confirm } from './confirm.ts';
import { diagnose } from './diagnose.ts';
import { type Failure, lawOf } from './failure.ts';
import { findingOf } from './finding.ts';
import { judge } from './judge.ts';
import { otherBrokenLaws } from './other-laws.ts';
import { type Run, unlessInterrupted } from './run.ts';
import { hasLeastArea, Shrinker } from './shrinker.ts';
import { inspects, trialOn } from './trial.ts';

/** `retry`: the warm runner was at fault and is gone. `cleared`: the case passed after all. */
export type Conclusion = 'error' | 'warning' | 'retry' | 'cleared';

/** Takes a failure through shrinking, confirming and explaining, and enters it in the ledger. */
export async function investigate(run: Run, failure: Failure): Promise<Conclusion> {
  const { ledger, settings } = run;
  const leading = (await unlessInterrupted(run, () => underOracleLaw(run, failure))) ?? failure;
  const conclusion = ledger.isKnown(leading) && leading !== failure ? undefined : await pursue(run, leading);
  if (leading === failure || conclusion === 'retry' || conclusion === 'cleared') return conclusion as Conclusion;
  if (conclusion === undefined || (settings.keepGoing && failure.verdict === 'broken-law' && !failure.doubtful))
    return pursue(run, failure);
  if (conclusion === 'error') {
    ledger.failedLaws.add(failure.law);
    const finding = ledger.findings[ledger.findings.length - 1];
    if (!finding.alsoBroken.includes(failure.law)) finding.alsoBroken.push(failure.law);
  }
  return conclusion;
}

/** A law that breaks has a wrong answer among its grids, and one grid makes the better counterexample. */
async function underOracleLaw({ court, plan }: Run, failure: Failure): Promise<Failure> {
  if (failure.law === MATCHES_ORACLE || !plan.laws.includes(MATCHES_ORACLE)) return failure;
  if (failure.alone)
    return {
      ...failure,
      law: MATCHES_ORACLE,
      alone: false,
      detail: failure.verdict === 'wrong-answer' ? undefined : failure.detail,
    };
  return (await judge(court, court.problem.laws[0], gridsOf(failure.trial).map(trialOn))).failure ?? failure;
}

async function pursue(run: Run, first: Failure): Promise<Conclusion> {
  const { court, ledger, settings } = run;
  const searchExecutions = court.subject.executions + ledger.otherExecutions;
  const shrinker = new Shrinker(run, first);
  run.announce(`shrinking a failure (${first.verdict})`);
  await unlessInterrupted(run, () => shrinker.shrink());
  run.announce(`confirming a failure (${first.verdict})`);
  let { steps, minimality } = shrinker;
  const unshrunk = (failure: Failure): Minimality =>
    failure.trial.related.length === 0 && hasLeastArea(court.problem, failure.trial.grid) ? 'smallest' : 'cut-short';
  const confirmLast = (): Promise<Confirmation | undefined> =>
    unlessInterrupted(run, () => confirm(court, steps[steps.length - 1]));

  let confirmation = await confirmLast();
  if (confirmation?.is === 'unlike' && first.verdict === 'timeout' && steps.length > 1) {
    // The shrinker waits only briefly, so it has taken a slow answer for a hang.
    steps = [first];
    minimality = unshrunk(first);
    confirmation = await confirmLast();
  }
  let failure = steps[steps.length - 1];
  if (confirmation?.is === 'unlike') {
    if (court.subject.coolDown?.('a failure under it did not repeat in a fresh process')) return 'retry';
    // An answer that comes just before or just after the time-out is slow, not flaky.
    if (failure.verdict === 'timeout' && confirmation.ms > settings.timeout / 3) return 'cleared';
  }
  if (confirmation?.is === 'confirmed')
    failure = (await unlessInterrupted(run, () => withAnswer(run, confirmation.failure))) ?? failure;
  else if (confirmation) {
    failure = { ...failure, verdict: 'flaky', detail: confirmation.detail };
    minimality = unshrunk(failure);
  }

  const finding: Finding = {
    ...findingOf(run, failure, steps),
    minimality,
    searchExecutions,
    shrinkExecutions: shrinker.moveExecutions,
    enumerationExecutions: shrinker.enumerationExecutions,
    confirmed: confirmation?.is === 'confirmed',
  };
  if (finding.confirmed) await unlessInterrupted(run, () => explain(run, finding, steps));
  ledger.remember(first);
  ledger.add(finding);
  return isError(finding) ? 'error' : 'warning';
}

/** An inspection does not ask for the answer, but the finding shows it. */
async function withAnswer({ court, plan }: Run, failure: Failure): Promise<Failure> {
  if (failure.verdict !== 'broken-law' || !inspects(lawOf(court.problem, failure), plan.inspects)) return failure;
  const outcomes = await court.subject.answer(gridsOf(failure.trial));
  return { ...failure, actual: failure.actual.map((_, index) => outcomes[index]?.output ?? '') };
}

async function explain(run: Run, finding: Finding, steps: readonly Failure[]): Promise<void> {
  finding.cellsThatMatter = await cellsThatMatter(run, steps[steps.length - 1]);
  const mistake = await diagnose(run, steps);
  finding.resembles = mistake?.name ?? null;
  finding.advice = mistake?.advice ?? null;
  finding.alsoBroken = await otherBrokenLaws(run, steps);
}
