/** Shrinks a failure while it stays over one of the judge's limits. */
import { timeLeft } from '../budget.ts';
import type { Case } from '../cases/case.ts';
import { Stopwatch } from '../clock.ts';
import type { Run } from '../context.ts';
import { hasLateRules, refusals } from '../execute/admit.ts';
import type { FindResult } from '../execute/find-failure.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import type { Reportable } from './confirm.ts';
import { type Failure, isCostly } from './failure.ts';
import type { Limit } from './judge-limits.ts';
import { minimalityOf, runPasses } from './shrink.ts';
import { Shrinker } from './shrinker.ts';

/** A step can cost more than the judge's whole time, so shrinking ends after this many milliseconds. */
const SHRINK_TIME = 6000;

/** Runs the shrinker's candidates up to the first that is legal and clearly over the limit. */
async function findClearlyOver(run: Run, limit: Limit, like: Failure, cases: readonly Case[]): Promise<FindResult> {
  const rest = { unwanted: new Map(), unchecked: new Map(), stoppedAtLimit: false };
  for (const [ran, one] of cases.entries()) {
    const [refusal] = hasLateRules(run) ? await refusals(run, [one.input]) : [];
    if (!refusal && (await limit.isClearlyOver(run, one.input)))
      return { ...rest, ran, failure: { ...like, case: one } };
  }
  return { ...rest, ran: cases.length };
}

/** How far shrinking came. `last` is the confirmed failure of the best input, unless that is the first or was not over. */
export interface ShrunkToLimit {
  readonly shrinker: Shrinker;
  readonly last?: Failure;
  readonly isFinished?: boolean;
}

/** Shrinks a failure while it stays clearly over the limit, and while the result `isWanted`. */
export async function shrinkOverLimit(
  run: Run,
  limit: Limit,
  first: Failure,
  isWanted = (): boolean => true,
): Promise<ShrunkToLimit> {
  const shrinker = new Shrinker(run, { ...first, isOfOneInput: true }, (cases) =>
    findClearlyOver(run, limit, first, cases),
  );
  // A run that passes with a warning has to keep to its time, which includes the two runs that confirm the result.
  const left = first.severity === 'error' ? Infinity : timeLeft(run, 'crossCheck') - 2 * first.ms;
  const isLate = new Stopwatch(run.clock).alarm(Math.min(SHRINK_TIME, left));
  const isFinished = await unlessInterrupted(() => runPasses(shrinker, () => !isWanted() || isLate?.() === true));
  if (shrinker.steps.length === 1 || !isWanted()) return { shrinker, isFinished };
  return { shrinker, isFinished, last: await unlessInterrupted(() => limit.confirm(run, shrinker.best.case.input)) };
}

/**
 * What is reported of a confirmed failure that was shrunk to a limit. Where that was stopped and the shrunk input only
 * goes over the judge's limit, the verdict stays, and the detail speaks of both inputs.
 */
export function toReportable(
  { problem }: Run,
  first: Failure,
  { shrinker, last, isFinished }: ShrunkToLimit,
): Reportable {
  const { kind } = problem;
  const isShrunk = last !== undefined && (last.isOnlyOverLimit === true || isCostly(last.verdict));
  let failure = isShrunk ? last : first;
  if (failure.isOnlyOverLimit && !first.isOnlyOverLimit) {
    const origin = `It was shrunk from a ${kind.sizeName(first.case.input)}, on which it had to be stopped. ${first.detail}`;
    failure = { ...failure, verdict: first.verdict, severity: first.severity, detail: `${failure.detail}\n${origin}` };
  }
  const reached = isFinished && (isShrunk || shrinker.steps.length === 1) ? 'local' : 'cut-short';
  // Inputs that are only just over the limit were passed by, so an input over it is never called the smallest.
  const minimality = failure.isOnlyOverLimit ? reached : minimalityOf(kind, failure.case, reached);
  return { is: 'reportable', failure, steps: isShrunk ? shrinker.steps : [first], minimality, confirmed: true };
}
