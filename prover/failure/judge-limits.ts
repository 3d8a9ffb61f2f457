/** The judge's limits on time and memory, and whether an input is over one. */
import { haveSameTokens } from '../../model/answer.ts';
import type { Input } from '../../model/input-kind.ts';
import { isRight } from '../../model/problem.ts';
import type { Outcome, Subject } from '../../model/subject.ts';
import { figure, seconds } from '../../model/wording.ts';
import { caseOf } from '../cases/case.ts';
import type { Run } from '../context.ts';
import { makeFailure } from '../execute/run-batch.ts';
import { judgedTime } from '../execute/timings.ts';
import type { Failure } from './failure.ts';

/** A shrunk input takes this many times the limit, so that it is over on the next run too. */
const CLEARLY = 1.25;
/** How often an input is measured again, where the warm runner saw it over the memory allowed and a fresh run did not. */
const MEMORY_RETRIES = 4;

/** How Java and Node end when their heap is too small. */
const OUT_OF_HEAP = /OutOfMemoryError|heap out of memory/;

/** The failure of an outcome that is over a limit, unless its answer is wrong: `checkMeasured` reports that. */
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

/**
 * Whether an input goes clearly over one of the given limits. It is stopped as soon as that is known, and its heap is
 * kept small, so that garbage does not count.
 */
async function isStoppedWithin(
  { subject, plan }: Run,
  input: Input,
  { allowedTime = Infinity, allowedMemory }: Pick<Subject, 'allowedTime' | 'allowedMemory'>,
): Promise<boolean> {
  const memoryCeiling = allowedMemory && CLEARLY * allowedMemory;
  const timeout = Math.min(plan.timeout, CLEARLY * allowedTime);
  const options = { fresh: true, measured: true, timeout, memoryCeiling, memoryLimit: allowedMemory };
  const [outcome] = await subject.answer([input], options);
  const { error, megabytes = 0 } = outcome;
  if (!error) return judgedTime(outcome) > CLEARLY * allowedTime || megabytes > (memoryCeiling ?? Infinity);
  if (error.verdict === 'timeout') return allowedTime < Infinity;
  return allowedMemory !== undefined && (error.verdict === 'memory-limit' || OUT_OF_HEAP.test(error.stderr ?? ''));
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
  isClearlyOver: (run, input) => isStoppedWithin(run, input, { allowedTime: run.subject.allowedTime }),
};

function describeExcessMemory({ subject }: Run, { megabytes = 0 }: Pick<Outcome, 'megabytes'>): string | undefined {
  const { allowedMemory = Infinity } = subject;
  if (megabytes <= allowedMemory) return undefined;
  return `used ${figure(Math.ceil(megabytes))} MB, where the judge allows ${figure(allowedMemory)} MB`;
}

/** A forked case's peak is exact. A fresh process is only looked at, and on a busy machine it can end between two looks. */
async function measureMemory(run: Run, input: Input): Promise<Outcome> {
  const { timings } = run;
  const { heaviest } = timings;
  const wasOver = heaviest?.input === input && !heaviest.countsGarbage && describeExcessMemory(run, heaviest);
  let outcome = await measureOnce(run, input);
  for (let tries = 0; wasOver && tries < MEMORY_RETRIES; tries++) {
    if (outcome.error || describeExcessMemory(run, outcome)) break;
    outcome = await measure(run, input);
    timings.fresh.set(input, outcome);
  }
  return outcome;
}

export const MEMORY: Limit = {
  async confirm(run, input) {
    const outcome = await measureMemory(run, input);
    const excess = outcome.error ? undefined : describeExcessMemory(run, outcome);
    return excess === undefined ? undefined : overLimit(run, input, outcome, 'memory-limit', excess);
  },
  isClearlyOver: (run, input) => isStoppedWithin(run, input, { allowedMemory: run.subject.allowedMemory }),
};

/** Either limit, for a case that had to be stopped. One more run confirms an input, since that case has shown the fault. */
export const TIME_OR_MEMORY: Limit = {
  async confirm(run, input) {
    const { allowedTime = Infinity, allowedMemory: memoryLimit } = run.subject;
    const [outcome] = await run.subject.answer([input], { fresh: true, measured: true, memoryLimit });
    if (outcome.error)
      return makeFailure(run, run.laws[0], caseOf(run.problem, input), [outcome], await run.oracle([input]));
    const excesses = [
      judgedTime(outcome) > allowedTime &&
        `took ${seconds(judgedTime(outcome))}, where the judge allows ${seconds(allowedTime)}`,
      describeExcessMemory(run, outcome),
    ].filter(Boolean);
    return excesses.length > 0 ? overLimit(run, input, outcome, 'slow', excesses.join(', and ')) : undefined;
  },
  isClearlyOver: (run, input) => isStoppedWithin(run, input, run.subject),
};
