/** Oracles from functions and programs. Whatever goes wrong in one is the oracle's fault, never the subject's. */

import { isSameAnswer, type Reply, toReply } from '../model/answer.ts';
import { finishesWithin } from '../model/deadline.ts';
import { cutToDifference } from '../model/difference.ts';
import { GridproofError, messageOf } from '../model/error.ts';
import type { Input, InputKind } from '../model/input-kind.ts';
import { isPromise } from '../model/is-promise.ts';
import { checkPredicateResult } from '../model/predicate-result.ts';
import { type Solver, showInput } from '../model/problem.ts';
import type { Verdict } from '../model/report.ts';
import { endsEarly, type Oracle, type RunOptions, type Subject } from '../model/subject.ts';
import { seconds } from '../model/wording.ts';
import { oneAtATime } from './one-at-a-time.ts';

const TOO_SLOW = 'If it is only slow, give --max-size or a longer --timeout.';
const MAY_BE_ILLEGAL = 'If a judge would never send this input, exclude it with a rule or a --validator.';

/** How a program ended, if not with a crash. */
const ENDINGS: Partial<Record<Verdict, string>> = {
  timeout: 'took too long',
  'memory-limit': 'used too much memory',
  'output-limit': 'printed too much',
};

/** Whose answers an oracle is asked for, where the caller does not say. */
const ANY_SUBJECT = 'the solution';

/** The oracle's fault on one input. `describeFor` says it again with the name of what was to be checked. */
class OracleFault extends GridproofError {
  readonly describeFor: (subject: string) => string;

  constructor(describeFor: (subject: string) => string) {
    super(describeFor(ANY_SUBJECT));
    this.describeFor = describeFor;
  }
}

/** The oracle did not end in time. `withinReach` takes that for slowness where the input is not tiny. */
export class OracleTimeout extends OracleFault {
  readonly input: Input;

  constructor({ describeFor }: Pick<OracleFault, 'describeFor'>, input: Input) {
    super(describeFor);
    this.input = input;
  }
}

/** What was thrown, but an oracle's fault now names the file that was not checked. */
export const namingSubject = (thrown: unknown, file: string | undefined): unknown =>
  thrown instanceof OracleFault && file !== undefined ? new GridproofError(thrown.describeFor(file)) : thrown;

/** `what` is such as "brute.py crashed". */
const faultOn = (kind: InputKind, input: Input, what: string, why: string): OracleFault =>
  new OracleFault(
    (subject) => `${what} on this input, so ${subject} was not checked. ${why}\n${showInput(kind, input)}`,
  );

function callOracle(kind: InputKind, solve: Solver, input: Input): Reply {
  let answer: unknown;
  try {
    answer = solve(kind.copy(input));
  } catch (thrown) {
    throw faultOn(kind, input, 'the oracle crashed', `It threw: ${messageOf(thrown)}`);
  }
  if (isPromise(answer)) throw faultOn(kind, input, 'the oracle gave no answer', `It ${checkPredicateResult(answer)}.`);
  if (answer === undefined || Number.isNaN(answer))
    throw faultOn(
      kind,
      input,
      'the oracle gave no answer',
      `It returned ${answer}: return the answer that the statement asks for.`,
    );
  return toReply(answer);
}

/** Adds to `replies` those for the inputs that are left. */
function callEach(
  kind: InputKind,
  solve: Solver,
  inputs: readonly Input[],
  options?: RunOptions,
  replies: Reply[] = [],
): Reply[] {
  while (replies.length < inputs.length && !endsEarly(replies, options))
    replies.push(callOracle(kind, solve, inputs[replies.length]));
  return replies;
}

function callWithin(
  timeout: number,
  kind: InputKind,
  solve: Solver,
  inputs: readonly Input[],
  options?: RunOptions,
): Reply[] {
  const replies: Reply[] = [];
  while (replies.length < inputs.length && !endsEarly(replies, options)) {
    const before = replies.length;
    finishesWithin(timeout, () => callEach(kind, solve, inputs, options, replies));
    if (replies.length > before) continue;
    const input = inputs[before];
    throw new OracleTimeout(
      faultOn(kind, input, 'the oracle took too long', `It did not end within ${seconds(timeout)}. ${TOO_SLOW}`),
      input,
    );
  }
  return replies;
}

/** An oracle for a worker. It does not watch for a hang, since the main process watches the worker. */
export const workerOracle =
  (kind: InputKind, solve: Solver): Oracle =>
  async (inputs, options) =>
    callEach(kind, solve, inputs, options);

/** `reload` gives a new copy of the function, without the state that it has gathered, where that is possible. */
export function functionOracle(
  kind: InputKind,
  solve: Solver,
  fullTimeout: number,
  reload?: () => Promise<Solver>,
): Oracle {
  let first: { input: Input; reply: Reply } | undefined;
  return async (inputs, { fresh, isTimeUp, timeout = fullTimeout } = {}) => {
    if (fresh && reload) return callWithin(timeout, kind, await reload(), inputs);
    // A function that cannot be reloaded had a fresh state only for its first answer, so that one is asked for again.
    if (fresh && first) {
      const [again] = callWithin(timeout, kind, solve, [first.input]);
      const [before, now] = cutToDifference(first.reply.output, again.output, 100).map((text) => JSON.stringify(text));
      if (!isSameAnswer(again, first.reply))
        throw faultOn(
          kind,
          first.input,
          'the oracle changed its answer',
          `It answered ${before} at first, and ${now} later: it must keep no state.`,
        );
    }
    const replies = callWithin(timeout, kind, solve, inputs, { isTimeUp });
    if (inputs.length > 0) first ??= { input: inputs[0], reply: replies[0] };
    return replies;
  };
}

export function programOracle(kind: InputKind, program: Subject): Oracle {
  const ask: Oracle = async (inputs, options) => {
    let outcomes = await program.answer(inputs, options);
    // The warm runner may be the cause, so an error counts only if it repeats without it. A hang would only repeat.
    const verdict = outcomes.at(-1)?.error?.verdict;
    if (verdict && verdict !== 'timeout' && program.disableWarmRunner?.('it failed under it'))
      outcomes = await program.answer(inputs, options);
    const error = outcomes.at(-1)?.error;
    if (!error) return outcomes;
    const input = inputs[outcomes.length - 1];
    const what = `${program.name} ${ENDINGS[error.verdict] ?? 'crashed'}`;
    const advice = error.verdict === 'timeout' ? ` ${TOO_SLOW}` : `\n${MAY_BE_ILLEGAL}`;
    const fault = faultOn(kind, input, what, `It is the oracle. ${error.detail}${advice}`);
    throw error.verdict === 'timeout' ? new OracleTimeout(fault, input) : fault;
  };
  // A subject that prints much asks for its output limit while the engine may be asking too, so questions take turns.
  return oneAtATime(ask);
}
