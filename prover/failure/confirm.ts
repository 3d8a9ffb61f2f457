/** Every failure is run again in a new process before it is reported. */
import { inputsOf } from '../../model/law.ts';
import { range } from '../../model/lists.ts';
import type { Minimality } from '../../model/report.ts';
import type { HashOrder, RunOptions } from '../../model/subject.ts';
import { cut } from '../../model/wording.ts';
import { Stopwatch } from '../clock.ts';
import type { Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { type Failure, isAboutAnswers, isCostly, lawOf, type Resolution } from './failure.ts';
import { minimalityOf } from './shrink.ts';

/** A failure that is going to be reported. */
export interface Reportable {
  readonly is: 'reportable';
  readonly failure: Failure;
  /** The way from the first failure to this one. */
  readonly steps: readonly Failure[];
  readonly minimality: Minimality;
  /** False for a flaky failure, and where the run was interrupted first. */
  readonly confirmed: boolean;
}

export type Confirmation =
  | Reportable
  | Exclude<Resolution, { is: 'reported' }>
  /** A case that was taken to hang has ended after all, with this failure. */
  | { readonly is: 'another'; readonly failure: Failure };

/** A program that is wrong every other time passes this many runs unnoticed once in 256. */
const MOST_RUNS = 8;
/** After its second run, a program is not run again once the runs have taken this many milliseconds. */
const REPEAT_TIME = 600;
/** A program that uses sets gets more runs and more time, since few hash seeds may give the other result. */
const MOST_HASH_SEEDS = 32;
const LEAST_HASH_SEEDS = 8;
const HASH_SEED_TIME = 4000;
/** Two seeds are each run this often more before the hash order is blamed. Chance passes that once in 256. */
const REPEATS_PER_SEED = 4;

/** A program's wrong answer is run again this many times in one batch, which --jobs shares out among the cores. */
const RUNS_AT_ONCE = 4;

/** One more run of a failure's case. */
interface Rerun {
  readonly failure: Failure | undefined;
  /** For each of the case's inputs, if the subject has a hash order. */
  readonly hashSeeds?: readonly number[];
}

function describe(failure: Failure | undefined): string {
  if (!failure) return 'was right';
  if (!isAboutAnswers(failure.verdict)) return `ended in a ${failure.verdict}`;
  return `answered ${failure.actual.map((answer) => JSON.stringify(answer)).join(', ')}`;
}

/** Whether two runs of one case ended alike: with no failure, or with one verdict and the same wrong answers. */
function isSameResult(a: Failure | undefined, b: Failure | undefined): boolean {
  if (!a || !b || a.verdict !== b.verdict) return a === b;
  return !isAboutAnswers(a.verdict) || a.actual.every((answer, index) => answer === b.actual[index]);
}

async function rerun(run: Run, original: Failure, options: RunOptions): Promise<Rerun> {
  const { failure } = await findFailure(run, lawOf(run.laws, original), [original.case], options);
  return { failure, hashSeeds: options.hashSeeds };
}

/** Runs a failure's case `count` times, each time under a new hash seed. */
async function rerunOften(run: Run, original: Failure, count: number, timeout?: number): Promise<Rerun[]> {
  const { kind, hashOrder } = run.subject;
  const seeds = range(count).map(
    () => hashOrder && Array(inputsOf(original.case).length).fill(hashOrder.anotherSeed()),
  );
  // A worker takes long to start, and one fresh run is enough to rule out state that it kept between cases.
  const options = { fresh: kind === 'program', hashSeeds: hashOrder && seeds.flat(), timeout, wanted: () => false };
  const { unwanted } = await findFailure(run, lawOf(run.laws, original), Array(count).fill(original.case), options);
  return seeds.map((hashSeeds, place) => ({ failure: unwanted.get(place), hashSeeds }));
}

/** The hash seeds under which a failure was seen. */
function seedsThatFailed(order: HashOrder, { case: one, actual, verdict }: Failure): number[] {
  return inputsOf(one).map(
    (input, index) => order.seedThatGave(input, actual[index], !isAboutAnswers(verdict)) ?? order.anotherSeed(),
  );
}

/** How often a failure is run again: `least` times, and up to `most` times while `time` lasts. */
function countReruns({ subject }: Run, original: Failure): { least: number; most: number; time: number } {
  const isSlowToRun = isCostly(original.verdict) || original.verdict === 'memory-error';
  if (subject.hashOrder?.isLikelyToMatter())
    return { least: isSlowToRun ? 2 : LEAST_HASH_SEEDS, most: MOST_HASH_SEEDS, time: HASH_SEED_TIME };
  const most = isSlowToRun ? 1 : Math.ceil(MOST_RUNS / inputsOf(original.case).length);
  return { least: subject.kind === 'program' ? 2 : most, most, time: REPEAT_TIME };
}

/**
 * Runs a failure's case again, up to the first result that differs from the others. The first run has the hash seeds
 * under which it failed, and each later run has a new one.
 */
async function runAgain(run: Run, original: Failure): Promise<{ first: Rerun; latest: Rerun; firstMs: number }> {
  const { kind, hashOrder } = run.subject;
  const { least, most, time } = countReruns(run, original);
  const stopwatch = new Stopwatch(run.clock);
  const first = await rerun(run, original, {
    fresh: true,
    hashSeeds: hashOrder && seedsThatFailed(hashOrder, original),
  });
  const firstMs = stopwatch.elapsed;
  // Only a quick end under another seed tells a hang that follows the hash order from a program that is slow.
  const timeout = original.verdict === 'timeout' ? run.timings.shortTimeout(0) : undefined;
  let latest = first;
  // A time-out that did not repeat under its own seed was the machine's or the shrinker's, and no seed will bring it back.
  if (isCostly(original.verdict) && !isSameResult(first.failure, original)) return { first, latest, firstMs };
  const isQuick = kind === 'program' && first.failure?.verdict === 'wrong-answer' && firstMs * RUNS_AT_ONCE < time;
  for (let runs = 1; runs < most && isSameResult(first.failure, latest.failure); ) {
    if (runs >= least && stopwatch.elapsed - (timeout === undefined ? 0 : firstMs) >= time) break;
    const reruns = await rerunOften(run, original, isQuick ? Math.min(RUNS_AT_ONCE, most - runs) : 1, timeout);
    latest = reruns.find(({ failure }) => !isSameResult(first.failure, failure)) ?? reruns[0];
    runs += reruns.length;
  }
  return { first, latest, firstMs };
}

/** Whether each of two runs with different results gives its own result again under its own hash seeds. */
async function followsHashOrder(run: Run, original: Failure, reruns: readonly Rerun[]): Promise<boolean> {
  for (const { failure, hashSeeds } of reruns) {
    const repeats = failure && isCostly(failure.verdict) ? 1 : REPEATS_PER_SEED;
    for (let done = 0; done < repeats; done++) {
      const again = await rerun(run, original, { fresh: true, hashSeeds });
      if (!isSameResult(failure, again.failure)) return false;
    }
  }
  return true;
}

function describeHashOrder({ variable }: HashOrder, reruns: readonly Rerun[]): string {
  const [one, other] = reruns.map(
    ({ failure, hashSeeds }) =>
      `${cut(describe(failure), 200)} with ${variable}=${[...new Set(hashSeeds)].join(' and ')}`,
  );
  return (
    `On this input it ${one}, and ${other}. The result depends on the hash order: a set of strings has another ` +
    'order in each process. Sort the set before you take items from it, or break ties by a rule.'
  );
}

/** An inspection does not ask for the answers, but the finding shows them. */
async function withAnswers(run: Run, failure: Failure): Promise<Failure> {
  if (failure.verdict !== 'broken-law' || lawOf(run.laws, failure).kind !== 'internals') return failure;
  const outcomes = await unlessInterrupted(() => run.subject.answer(inputsOf(failure.case)));
  return { ...failure, actual: failure.actual.map((_, index) => outcomes?.[index]?.output ?? '') };
}

/** Decides what is reported of a shrunk failure, by running its last step again. */
export async function confirm(
  run: Run,
  steps: readonly Failure[],
  reached: Minimality,
  ifNoHang = (): Promise<Confirmation> => confirm(run, steps.slice(0, 1), 'cut-short'),
): Promise<Confirmation> {
  const last = steps[steps.length - 1];
  const reportable = (failure: Failure, confirmed: boolean): Reportable => {
    const minimality = minimalityOf(run.problem.kind, last.case, failure.verdict === 'flaky' ? 'cut-short' : reached);
    return { is: 'reportable', failure, steps, minimality, confirmed };
  };
  const flaky = (once: Failure | undefined, again: Failure | undefined): Reportable => {
    const [first, second] = (once ? [once, again] : [again, once]).map((result) => cut(describe(result), 200));
    return reportable(
      { ...last, verdict: 'flaky', detail: `On this input it ${first} once, and ${second} another time.` },
      false,
    );
  };

  const repeated = await unlessInterrupted(() => runAgain(run, last));
  if (!repeated) return last.isSuspected ? { is: 'passed' } : reportable(last, false);
  const { first, latest, firstMs } = repeated;
  const fresh = first.failure;
  if (!isSameResult(fresh, latest.failure)) {
    const { hashOrder } = run.subject;
    if (hashOrder && (await unlessInterrupted(() => followsHashOrder(run, last, [first, latest]))))
      return reportable({ ...last, verdict: 'flaky', detail: describeHashOrder(hashOrder, [first, latest]) }, false);
    return flaky(fresh, latest.failure);
  }
  if (fresh && isSameResult(fresh, last)) return reportable(await withAnswers(run, fresh), true);

  // The fresh runs agree with each other, but not with the failure. That has other causes than flakiness.
  // The shrinker waits only briefly, so it may have taken a slow answer for a hang: go back to the first failure.
  if (last.verdict === 'timeout' && steps.length > 1) return ifNoHang();
  // The search too may have stopped a case too early, for its time or its memory. It does so no more from now on.
  if (last.isSuspected) {
    run.timings.waitsInFull = true;
    if (!fresh) return { is: 'passed' };
    return isCostly(fresh.verdict) ? reportable(fresh, true) : { is: 'another', failure: fresh };
  }
  if (run.subject.disableWarmRunner?.('a failure under it did not repeat in a fresh process'))
    return { is: 'warm-runner-differs' };
  // An answer that comes just before or just after the time-out is slow, not flaky. It may still be wrong.
  if (last.verdict === 'timeout' && firstMs > run.plan.timeout / 3)
    return fresh ? confirm(run, [fresh], 'cut-short') : { is: 'passed' };
  return flaky(last, fresh);
}
