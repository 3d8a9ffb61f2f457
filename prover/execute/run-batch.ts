/** Runs a batch of one law's cases on the subject. This is the only place where outcomes become failures. */
import { inputsOf } from '../../model/law.ts';
import { isRight } from '../../model/problem.ts';
import type { Outcome, RunOptions } from '../../model/subject.ts';
import { type Case, caseOf } from '../cases/case.ts';
import type { Failure } from '../failure/failure.ts';
import type { LawKind, PlannedLaw } from '../plan.ts';
import type { Target } from '../target.ts';
import { applyLaw } from './apply-law.ts';

export interface Batch {
  /** How many cases ran. An execution with an error, such as a crash, ends a batch early. */
  readonly ran: number;
  /** The failures, by their case's place in the batch. */
  readonly failures: ReadonlyMap<number, Failure>;
}

type BatchRunner = (target: Target, law: PlannedLaw, cases: readonly Case[], options: RunOptions) => Promise<Batch>;

/** A wrong answer on a case, unless its execution ended in an error, which then gives the verdict. */
export function makeFailure(
  { excusesDoubt }: Target,
  law: PlannedLaw,
  one: Case,
  outcomes: readonly Outcome[],
  expected: readonly string[],
): Failure {
  const { error } = outcomes[0];
  return {
    law: law.name,
    case: one,
    verdict: error?.verdict ?? 'wrong-answer',
    severity: one.doubtful && excusesDoubt ? 'warning' : 'error',
    actual: outcomes.map((outcome) => outcome.output),
    expected,
    detail: error?.detail,
    exitStatus: error?.exitStatus,
    ms: Math.max(...outcomes.map((outcome) => outcome.ms ?? 0)),
  };
}

const compareWithOracle: BatchRunner = async (target, law, cases, options) => {
  const inputs = cases.map((one) => one.input);
  const outcomes = await target.subject.answer(inputs, options);
  target.timings?.record(inputs, outcomes);
  const expected = await target.oracle(outcomes.length === inputs.length ? inputs : inputs.slice(0, outcomes.length));
  const failures = new Map<number, Failure>();
  for (let index = 0; index < outcomes.length; index++) {
    const outcome = outcomes[index];
    if (!outcome.error && isRight(target.problem, inputs[index], outcome.output, expected[index])) continue;
    failures.set(index, makeFailure(target, law, cases[index], [outcome], [expected[index]]));
  }
  return { ran: outcomes.length, failures };
};

/** The failure of one case of a law about answers, if it fails. Only then is the oracle asked. */
async function checkCase(
  target: Target,
  law: PlannedLaw,
  one: Case,
  outcomes: Outcome[],
): Promise<Failure | undefined> {
  const inputs = inputsOf(one);
  const failureAt = async (place: number): Promise<Failure> => {
    const single = caseOf(target.problem, inputs[place]);
    const failure = makeFailure(target, law, single, [outcomes[place]], await target.oracle([single.input]));
    return { ...failure, isOfOneInput: true };
  };
  if (outcomes[outcomes.length - 1].error) return failureAt(outcomes.length - 1);
  const outputs = outcomes.map((outcome) => outcome.output);
  const { holds, unreadable, why } = applyLaw(law, one, outputs);
  if (holds) return undefined;
  if (unreadable !== undefined)
    return { ...(await failureAt(unreadable)), detail: `The answer cannot be read: ${why}.` };
  return { ...makeFailure(target, law, one, outcomes, await target.oracle(inputs)), verdict: 'broken-law' };
}

const checkAnswers: BatchRunner = async (target, law, cases, options) => {
  const inputs = cases.flatMap(inputsOf);
  const outcomes = await target.subject.answer(inputs, options);
  target.timings?.record(inputs, outcomes);
  const failures = new Map<number, Failure>();
  let ran = 0;
  for (let first = 0; first < outcomes.length; ran++) {
    const own = outcomes.slice(first, first + 1 + cases[ran].related.length);
    first += own.length;
    const failure = await checkCase(target, law, cases[ran], own);
    if (failure) failures.set(ran, failure);
  }
  return { ran, failures };
};

const inspectInternals: BatchRunner = async (target, law, cases, options) => {
  const outcomes = (await target.subject.inspect?.(law, cases, options)) as Outcome[];
  const failures = new Map<number, Failure>();
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.output === '' && !outcome.error) continue;
    const expected = await target.oracle(inputsOf(cases[index]));
    // An inspection gives a complaint and no answer. `confirm` asks for the answers of the case that is reported.
    const failure = { ...makeFailure(target, law, cases[index], [outcome], expected), actual: expected.map(() => '') };
    const detail = `Inside the solver, ${outcome.output}.`;
    failures.set(index, outcome.error ? failure : { ...failure, verdict: 'broken-law', detail });
  }
  return { ran: outcomes.length, failures };
};

const RUNNERS: Record<LawKind, BatchRunner> = {
  oracle: compareWithOracle,
  answers: checkAnswers,
  internals: inspectInternals,
};

export const runBatch: BatchRunner = (target, law, cases, options) => RUNNERS[law.kind](target, law, cases, options);
