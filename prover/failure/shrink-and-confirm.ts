/** Chooses how a failure is shrunk: step by step as it is or, where each step would cost seconds, down to the judge's limits. */
import type { Subject } from '../../model/subject.ts';
import { timeLeft } from '../budget.ts';
import type { Run } from '../context.ts';
import { unlessInterrupted } from '../execute/interrupt.ts';
import { checkOracle, restsOnUnsoundOracle } from './check-oracle.ts';
import { type Confirmation, confirm } from './confirm.ts';
import { type Failure, isCostly } from './failure.ts';
import { MEMORY, TIME, TIME_OR_MEMORY } from './judge-limits.ts';
import { shrinkOverLimit, toReportable } from './over-limit.ts';
import { shrink } from './shrink.ts';
import { Shrinker } from './shrinker.ts';

/** A case that may only be slow is shrunk for at most this many milliseconds before the full time-out decides. */
const SUSPECTED_SHRINK_TIME = 4000;
/** A stopped case that used this many more megabytes than any other is taken to fill the memory. */
const GROWN_MEMORY = 16;

export interface Shrunk {
  readonly result: Confirmation;
  readonly shrinker: Shrinker;
}

const hasJudgeLimit = ({ allowedTime, allowedMemory }: Subject): boolean =>
  (allowedTime ?? allowedMemory) !== undefined;

/** Whether each step of the usual shrinking would have to fill the memory. The judge's limit is reached much sooner. */
function fillsMemory({ subject, timings }: Run, { verdict, isSuspected, megabytes = 0 }: Failure): boolean {
  const hasGrown = isSuspected === true && megabytes > (timings.heaviest?.megabytes ?? Infinity) + GROWN_MEMORY;
  return subject.allowedMemory !== undefined && (verdict === 'memory-limit' || hasGrown);
}

/** The same run, whose cases may run while others do. */
function aside(run: Run): Run {
  const answer: Subject['answer'] = (inputs, options) => run.subject.answer(inputs, { ...options, aside: true });
  return { ...run, subject: Object.create(run.subject, { answer: { value: answer } }) };
}

/** To confirm a case that has to be stopped takes a whole time-out, so it is shrunk to the judge's limits meanwhile. */
async function confirmWhileShrinking(run: Run, first: Failure): Promise<Shrunk> {
  let isWanted = true;
  const confirming = confirm(aside(run), [first], 'cut-short').then((result) => {
    isWanted = result.is === 'reportable' && result.confirmed && isCostly(result.failure.verdict);
    return result;
  });
  const shrinking = shrinkOverLimit(run, TIME_OR_MEMORY, first, () => isWanted);
  await Promise.allSettled([confirming, shrinking]);
  const [result, shrunk] = [await confirming, await shrinking];
  const isShrunk = isWanted && result.is === 'reportable';
  return { result: isShrunk ? toReportable(run, result.failure, shrunk) : result, shrinker: shrunk.shrinker };
}

export async function shrinkAndConfirm(run: Run, first: Failure): Promise<Shrunk> {
  run.onProgress(`shrinking a failure (${first.verdict})`);
  if (first.isOnlyOverLimit) {
    const shrunk = await shrinkOverLimit(run, first.verdict === 'slow' ? TIME : MEMORY, first);
    return { result: toReportable(run, first, shrunk), shrinker: shrunk.shrinker };
  }
  if (fillsMemory(run, first)) return confirmWhileShrinking(run, first);

  const shrinker = new Shrinker(run, first);
  const time = first.isSuspected ? Math.min(SUSPECTED_SHRINK_TIME, timeLeft(run, 'crossCheck')) : Infinity;
  const reached = await unlessInterrupted(() => shrink(run, shrinker, time));

  run.onProgress(`confirming a failure (${first.verdict})`);
  if (await unlessInterrupted(() => restsOnUnsoundOracle(run, shrinker.best)))
    return { result: { is: 'beyond-oracle' }, shrinker };
  const shrinkToLimits = async (): Promise<Confirmation> => (await confirmWhileShrinking(run, first)).result;
  const ifNoHang = hasJudgeLimit(run.subject) ? shrinkToLimits : undefined;
  const result = await confirm(run, shrinker.steps, reached ?? 'cut-short', ifNoHang);
  if (result.is !== 'passed') await unlessInterrupted(() => checkOracle(run, shrinker.best));
  return { result, shrinker };
}
