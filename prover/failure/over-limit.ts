/** The judge's limits on time and memory: whether an input is over one, and how to shrink it while it stays so. */
import { haveSameTokens } from '../../model/answer.ts';
import type { Input } from '../../model/input-kind.ts';
import { isRight } from '../../model/problem.ts';

import type { Outcome } from '../../model/subject.ts';
import { figure, seconds } from '../../model/wording.ts';
import { timeLeft } from '../budget.ts';
import { type Case, caseOf } from '../cases/case.ts';
import { Stopwatch } from '../clock.ts';
import type { Run } from '../context.ts';
import { hasLateRules, refusals } from '../execute/admit.ts';
import { type FindResult, findFailure } from '../execute/find-failure.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { makeFailure } from '../execute/run-batch.ts';
import { judgedTime } from '../execute/timings.ts';
import type { Reportable } from './confirm.ts';
import { type Failure, lawOf } from './failure.ts';
import { minimalityOf, runPasses } from './shrink.ts';
import { Shrinker } from './shrinker.ts';

/** A shrunk input takes this many times the limit, so that it is over on the next run too. */
const CLEARLY = 1.25;
/** A step can cost more than the judge's whole time, so shrinking ends after this many milliseconds. */
const SHRINK_TIME = 7000;

/** How Java and Node end when their heap is too small. */
const OUT_OF_HEAP = /OutOfMemoryError|heap out of memory/;

/** The failure of an outcome that is over a limit, unless its answer is wrong: that is for the other checks to find. */
async function overLimit(
  run: Run,
  input: Input,
  outcome: Outcome,
  verdict: Failure['verdict'],
  what: string,
): Promise<Failure | undefined> {
  const { problem } = run;
  const [expected] = await run.oracle([input]);
  if (!haveSameTokens(outcome.output, expected.output) && !(await isRight(problem, input, outcome, expected)))
    return undefined;
  return {
    ...makeFailure(run, run.laws[0], caseOf(problem, input), [outcome], [expected]),
    verdict,
    isOnlyOverLimit: true,
    severity: run.plan.strict ? 'error' : 'warning',
    detail: `It ${expected.isUnknown ? '' : 'is right, but '}${what}.`,
  };
}

/**
 * Runs an input in a fresh process. If that is over the memory allowed, it runs again with a heap within the limit,
 * and the lesser figure counts. So garbage that was only not yet collected is not held against it.
 */
export async function measure({ subject }: Run, input: Input): Promise<Outcome> {
  const options = { fresh: true, measured: true };
  const [usual] = await subject.answer([input], options);
  const { megabytes = 0 } = usual;
  if (usual.error || megabytes <= (subject.allowedMemory ?? Infinity)) return usual;
  const [tight] = await subject.answer([input], { ...options, memoryLimit: subject.allowedMemory });
  return tight.error ? usual : { ...usual, megabytes: Math.min(megabytes, tight.megabytes ?? 0) };
}

/** What `measure` gave for an input. It is run only if that is not known yet. */
async function measureOnce(run: Run, input: Input): Promise<Outcome> {
  const outcome = run.timings.fresh.get(input) ?? (await measure(run, input));
  run.timings.fresh.set(input, outcome);
  return outcome;
}

/** One of the judge's limits. */
export interface Limit {
  /** The failure of an input that is over it in two fresh runs. */
  confirm(run: Run, input: Input): Promise<Failure | undefined>;
  /** Whether an input is so far over it that noise cannot be the cause. Its answer is not looked at. */
  isClearlyOver(run: Run, input: Input): Promise<boolean>;
}

export const TIME: Limit = {
  async confirm(run, input) {
    const allowed = run.subject.allowedTime ?? Infinity;
    const isLate = (outcome: Outcome): boolean => !outcome.error && judgedTime(outcome) > allowed;
    const first = await measureOnce(run, input);
    if (!isLate(first)) return undefined;
    const second = await measure(run, input);
    if (!isLate(second)) {
      // The first run was noise, which must not stand in the report as the worst case.
      run.timings.fresh.set(input, second);
      return undefined;
    }
    const times = [first, second].map((outcome) => seconds(judgedTime(outcome))).join(' and ');
    return overLimit(run, input, first, 'slow', `took ${times}, where the judge allows ${seconds(allowed)}`);
  },
  async isClearlyOver({ subject, plan }, input) {
    // The case is stopped as soon as the result is known.
    const clearly = CLEARLY * (subject.allowedTime ?? Infinity);
    const [outcome] = await subject.answer([input], { fresh: true, timeout: Math.min(plan.timeout, clearly) });
    return (!outcome.error || outcome.error.verdict === 'timeout') && judgedTime(outcome) > clearly;
  },
};

export const MEMORY: Limit = {
  async confirm(run, input) {
    const allowed = run.subject.allowedMemory ?? Infinity;
    const outcome = await measureOnce(run, input);
    const { megabytes = 0 } = outcome;
    if (outcome.error || megabytes <= allowed) return undefined;
    const what = `used ${figure(Math.ceil(megabytes))} MB, where the judge allows ${figure(allowed)} MB`;
    return overLimit(run, input, outcome, 'memory-limit', what);
  },
  async isClearlyOver({ subject }, input) {
    // The case is stopped as soon as the result is known. Its heap is kept small, so that garbage does not count.
    const memoryLimit = subject.allowedMemory ?? Infinity;
    const memoryCeiling = CLEARLY * memoryLimit;
    const [{ error, megabytes = 0 }] = await subject.answer([input], {
      fresh: true,
      measured: true,
      memoryLimit,
      memoryCeiling,
    });
    return error ? error.verdict === 'memory-limit' || OUT_OF_HEAP.test(error.stderr ?? '') : megabytes > memoryCeiling;
  },
};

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

/** The judge's limit that a failure is over, if the judge has one. */
export function limitOf({ subject }: Run, { verdict }: Failure): Limit | undefined {
  if (verdict === 'memory-limit') return subject.allowedMemory === undefined ? undefined : MEMORY;
  return (verdict === 'timeout' || verdict === 'slow') && subject.allowedTime !== undefined ? TIME : undefined;
}

/**
 * The failure of the input that `first` was shrunk to. Where `first` was stopped and this one only goes over the
 * judge's limit, it keeps the verdict of `first`, and its detail speaks of both inputs.
 */
async function confirmShrunk(run: Run, limit: Limit, first: Failure, shrunk: Case): Promise<Failure | undefined> {
  if (first.isOnlyOverLimit) return limit.confirm(run, shrunk.input);
  const { failure } = await findFailure(run, lawOf(run.laws, first), [shrunk], { fresh: true });
  if (failure?.verdict === first.verdict) return failure;
  const over = await limit.confirm(run, shrunk.input);
  const origin = `This input was shrunk from a ${run.kind.sizeName(first.case.input)}, where it was stopped`;
  const { law, verdict, severity, isOfOneInput } = first;
  return (
    over && { ...over, law, verdict, severity, isOfOneInput, detail: `${over.detail}\n${origin}: ${first.detail}` }
  );
}

/** Shrinks a confirmed failure while it stays clearly over the limit. If the result is not confirmed, the first stands. */
export async function shrinkOverLimit(
  run: Run,
  limit: Limit,
  first: Failure,
): Promise<{ reportable: Reportable; shrinker: Shrinker }> {
  run.onProgress(`shrinking a failure (${first.verdict})`);
  const shrinker = new Shrinker(run, { ...first, isOfOneInput: true }, (cases) =>
    findClearlyOver(run, limit, first, cases),
  );
  // A run that passes with a warning has to keep to its time, which includes the two runs that confirm the result.
  const left = first.severity === 'error' ? Infinity : timeLeft(run, 'crossCheck') - 2 * first.ms;
  const time = Math.min(SHRINK_TIME, left);
  const isFinished = await unlessInterrupted(() => runPasses(shrinker, new Stopwatch(run.clock), time));
  const isShrunk = shrinker.steps.length > 1;
  const last = isShrunk ? await unlessInterrupted(() => confirmShrunk(run, limit, first, shrinker.best.case)) : first;

  const failure = last ?? first;
  const reached = last && isFinished ? 'local' : 'cut-short';
  // Inputs that are only just over the limit were passed by, so an input over it is never called the smallest.
  const minimality = failure.isOnlyOverLimit ? reached : minimalityOf(run.problem.kind, failure.case, reached);
  const steps = last ? shrinker.steps : [first];
  return { reportable: { is: 'reportable', failure, steps, minimality, confirmed: true }, shrinker };
}
