/** Every failure is run again in a new process before it is reported. */
import { inputsOf } from '../../model/law.ts';
import type { Minimality } from '../../model/report.ts';
import { cut } from '../../model/wording.ts';
import { Stopwatch } from '../clock.ts';
import type { Run } from '../context.ts';
import { findFailure } from '../execute/find-failure.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { type Failure, isAboutAnswers, isCostly, lawOf, type Resolution } from './failure.ts';
import { minimalityOf } from './shrink.ts';

/** A failure that is going to be reported. */
export interface Standing {
  readonly is: 'standing';
  readonly failure: Failure;
  /** The way from the first failure to this one. */
  readonly steps: readonly Failure[];
  readonly minimality: Minimality;
  /** False for a flaky failure, and where the run was interrupted first. */
  readonly confirmed: boolean;
}

/** A program that is wrong every other time passes this many runs unnoticed once in 256. */
const MOST_RUNS = 8;
/** After its second run, a program is not run again once the runs have taken this many milliseconds. */
const REPEAT_TIME = 600;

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

/** The results of running a failure's case again, up to the first that differs from the others. */
async function runAgain(run: Run, original: Failure): Promise<{ results: (Failure | undefined)[]; firstMs: number }> {
  const law = lawOf(run.laws, original);
  const isProgram = run.subject.kind === 'program';
  const isSlowToRun = isCostly(original.verdict) || original.verdict === 'memory-error';
  const runs = isSlowToRun ? 1 : Math.ceil(MOST_RUNS / inputsOf(original.case).length);
  const stopwatch = new Stopwatch(run.clock);
  const results = [(await findFailure(run, law, [original.case], { fresh: true })).failure];
  const firstMs = stopwatch.elapsed;
  while (results.length < runs && isSameResult(results[0], results.at(-1))) {
    if (isProgram && results.length >= 2 && stopwatch.elapsed >= REPEAT_TIME) break;
    // A worker takes long to start, and one fresh run is enough to rule out state that it kept between cases.
    results.push((await findFailure(run, law, [original.case], { fresh: isProgram })).failure);
  }
  return { results, firstMs };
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
): Promise<Standing | Exclude<Resolution, { is: 'reported' }>> {
  const last = steps[steps.length - 1];
  const standing = (failure: Failure, confirmed: boolean): Standing => {
    const minimality = minimalityOf(run.problem.kind, last.case, failure.verdict === 'flaky' ? 'cut-short' : reached);
    return { is: 'standing', failure, steps, minimality, confirmed };
  };
  const flaky = (once: Failure | undefined, again: Failure | undefined): Standing => {
    const [first, second] = (once ? [once, again] : [again, once]).map((result) => cut(describe(result), 200));
    return standing(
      { ...last, verdict: 'flaky', detail: `On this input it ${first} once, and ${second} another time.` },
      false,
    );
  };

  const repeated = await unlessInterrupted(() => runAgain(run, last));
  if (!repeated) return standing(last, false);
  const { results, firstMs } = repeated;
  const [fresh] = results;
  if (!isSameResult(fresh, results.at(-1))) return flaky(fresh, results.at(-1));
  if (fresh && isSameResult(fresh, last)) return standing(await withAnswers(run, fresh), true);

  // The fresh runs agree with each other, but not with the failure. There are three innocent causes.
  // The shrinker waits only briefly, so it may have taken a slow answer for a hang: go back to the first failure.
  if (last.verdict === 'timeout' && steps.length > 1) return confirm(run, steps.slice(0, 1), 'cut-short');
  if (run.subject.disableWarmRunner?.('a failure under it did not repeat in a fresh process'))
    return { is: 'warm-runner-differs' };
  // An answer that comes just before or just after the time-out is slow, not flaky.
  if (last.verdict === 'timeout' && firstMs > run.plan.timeout / 3) return { is: 'passed' };
  return flaky(last, fresh);
}
