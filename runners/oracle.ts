import { type Answer, answerText } from '../model/answer.ts';
import { finishesWithin } from '../model/deadline.ts';
import { GridproofError, messageOf } from '../model/error.ts';
import type { Input, InputKind } from '../model/input-kind.ts';
import type { Solver } from '../model/problem.ts';
import type { Oracle, Subject } from '../model/subject.ts';
import { seconds } from '../model/wording.ts';

const MOST_SHOWN_VALUES = 150;
const TOO_SLOW = 'If it is only slow, set `generateUpTo`, or give --max-size or a longer --timeout.';

function faultyOracle(kind: InputKind, input: Input, what: string): GridproofError {
  const shown = kind.countValues(input) <= MOST_SHOWN_VALUES ? `\n${kind.write(input).trimEnd()}` : '';
  return new GridproofError(`the definition is faulty: the oracle fails on a ${kind.sizeName(input)}. ${what}${shown}`);
}

function callOracle(kind: InputKind, solve: Solver, input: Input): string {
  let answer: Answer;
  try {
    answer = solve(kind.copy(input));
  } catch (thrown) {
    throw faultyOracle(kind, input, `It threw: ${messageOf(thrown)}`);
  }
  const isAnswer = typeof answer === 'object' ? Array.isArray(answer) : answer !== undefined && !Number.isNaN(answer);
  if (!isAnswer) throw faultyOracle(kind, input, `It returned ${answer}, which is no answer.`);
  return answerText(answer);
}

/** Without `timeout` a hang is not caught here, which suits a worker: the main process watches that. */
export function functionOracle(kind: InputKind, solve: Solver, timeout?: number): Oracle {
  if (timeout === undefined) return async (inputs) => inputs.map((input) => callOracle(kind, solve, input));
  return async (inputs) => {
    const answers: string[] = [];
    while (answers.length < inputs.length) {
      const before = answers.length;
      finishesWithin(timeout, () => {
        while (answers.length < inputs.length) answers.push(callOracle(kind, solve, inputs[answers.length]));
      });
      if (answers.length === before)
        throw faultyOracle(kind, inputs[before], `It did not end within ${seconds(timeout)}. ${TOO_SLOW}`);
    }
    return answers;
  };
}

export function programOracle(kind: InputKind, program: Subject): Oracle {
  return async (inputs) => {
    let outcomes = await program.answer(inputs);
    if (outcomes.at(-1)?.error && program.disableWarmRunner?.('it failed under it'))
      outcomes = await program.answer(inputs);
    return outcomes.map(({ output, error }, index) => {
      if (error)
        throw faultyOracle(kind, inputs[index], `${error.detail}${error.verdict === 'timeout' ? ` ${TOO_SLOW}` : ''}`);
      if (output === '') throw faultyOracle(kind, inputs[index], 'It printed nothing.');
      return output;
    });
  };
}
