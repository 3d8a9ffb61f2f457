import { gridsOf } from '../model/law.ts';
import { cut } from '../model/wording.ts';
import type { Court } from './court.ts';
import { type Failure, isAboutAnswers, isCostly, lawOf } from './failure.ts';
import { judge } from './judge.ts';

export type Confirmation =
  /** Every run failed in the same way. */
  | { readonly is: 'confirmed'; readonly failure: Failure }
  /** The new runs agree with each other, but not with the first. `ms` is how long one took. */
  | { readonly is: 'unlike' | 'erratic'; readonly detail: string; readonly ms: number };

/** A program that is wrong every other time passes this many runs unnoticed once in 256. */
const MOST_RUNS = 8;
/** Repeats stop once they have taken this long. */
const REPEAT_TIME = 600;

function describe(failure: Failure | undefined): string {
  if (!failure) return 'was right';
  return isAboutAnswers(failure.verdict)
    ? `answered ${failure.actual.map((answer) => JSON.stringify(answer)).join(', ')}`
    : `ended in a ${failure.verdict}`;
}

/** Runs a failure's case again in fresh processes. Only they are witnesses. */
export async function confirm(court: Court, original: Failure): Promise<Confirmation> {
  const law = lawOf(court.problem, original);
  const isProgram = court.subject.kind === 'program';
  const runs =
    isCostly(original.verdict) || original.verdict === 'memory-error'
      ? 1
      : Math.ceil(MOST_RUNS / gridsOf(original.trial).length);
  const start = performance.now();
  const { failure } = await judge(court, law, [original.trial], { fresh: true });
  const ms = performance.now() - start;
  const differs = (is: 'unlike' | 'erratic', a: Failure | undefined, b: Failure | undefined): Confirmation => {
    const detail = `On this input it ${cut(describe(a), 200)} once, and ${cut(describe(b), 200)} another time.`;
    return { is, detail, ms };
  };
  for (let run = 1; run < runs && (!isProgram || run < 2 || performance.now() - start < REPEAT_TIME); run++) {
    // Starting a module's process takes long, and what it keeps between cases has had its fresh run.
    const again = await judge(court, law, [original.trial], { fresh: isProgram });
    if (describe(again.failure) !== describe(failure))
      return differs('erratic', failure ?? again.failure, failure && again.failure);
  }
  return failure && describe(failure) === describe(original)
    ? { is: 'confirmed', failure }
    : differs('unlike', original, failure);
}
