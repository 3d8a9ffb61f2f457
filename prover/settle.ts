import { gridsOf } from '../model/law.ts';
import type { Minimality } from '../model/report.ts';
import { confirm } from './confirm.ts';
import { type Failure, lawOf } from './failure.ts';
import { type Run, unlessInterrupted } from './run.ts';
import { minimalityOf } from './shrinker.ts';
import { inspects } from './trial.ts';

/** `retry`: the warm runner was at fault and is gone. `cleared`: the case passed after all. */
export type Acquittal = 'retry' | 'cleared';

export interface Settled {
  readonly failure: Failure;
  readonly steps: readonly Failure[];
  readonly minimality: Minimality;
  readonly confirmed: boolean;
}

/** Decides what is reported of a shrunk failure, by how its last step fares when it is run afresh. */
export async function settle(run: Run, steps: readonly Failure[], reached?: Minimality): Promise<Settled | Acquittal> {
  const { court, settings } = run;
  const last = steps[steps.length - 1];
  const minimality = minimalityOf(court.problem, last.trial, reached);
  const confirmation = await unlessInterrupted(run, () => confirm(court, last));
  if (!confirmation) return { failure: last, steps, minimality, confirmed: false };
  if (confirmation.is === 'confirmed') {
    const failure = await unlessInterrupted(run, () => withAnswer(run, confirmation.failure));
    return { failure: failure ?? last, steps, minimality, confirmed: true };
  }
  if (confirmation.is === 'unlike') {
    // The shrinker waits only briefly, so it has taken a slow answer for a hang.
    if (last.verdict === 'timeout' && steps.length > 1) return settle(run, steps.slice(0, 1));
    if (court.subject.coolDown?.('a failure under it did not repeat in a fresh process')) return 'retry';
    // An answer that comes just before or just after the time-out is slow, not flaky.
    if (last.verdict === 'timeout' && confirmation.ms > settings.timeout / 3) return 'cleared';
  }
  const failure: Failure = { ...last, verdict: 'flaky', detail: confirmation.detail };
  return { failure, steps, minimality: minimalityOf(court.problem, last.trial), confirmed: false };
}

/** An inspection does not ask for the answer, but the finding shows it. */
async function withAnswer({ court, plan }: Run, failure: Failure): Promise<Failure> {
  if (failure.verdict !== 'broken-law' || !inspects(lawOf(court.problem, failure), plan.inspects)) return failure;
  const outcomes = await court.subject.answer(gridsOf(failure.trial));
  return { ...failure, actual: failure.actual.map((_, index) => outcomes[index]?.output ?? '') };
}
