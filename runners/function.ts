import { toReply } from '../model/answer.ts';
import type { Input } from '../model/input-kind.ts';
import { isPromise } from '../model/is-promise.ts';
import type { Law, LawInputs } from '../model/law.ts';
import { ChangedInput, type SolverFunction } from '../model/problem.ts';
import { endsEarly, type Outcome, type RunOptions, type Subject } from '../model/subject.ts';
import { IncomparableAnswer } from '../model/value-text.ts';

interface FunctionOptions {
  internals?: unknown;
  /** Counts it as a crash if the function changes its copy of the input. */
  mustKeepInput?: boolean;
}

const CHANGED_INPUT: Outcome = { output: '', error: { verdict: 'crash', detail: 'It changed its input.' } };

function thrownBy(thrown: unknown): Outcome {
  const lines = String((thrown as Error | undefined)?.stack ?? thrown).split('\n');
  const firstFrame = lines.findIndex((line) => /^\s+at /.test(line));
  const detail = `It threw ${lines.slice(0, firstFrame < 0 ? undefined : firstFrame + 1).join('\n')}`;
  return { output: '', error: { verdict: 'crash', detail } };
}

/** Runs a function in this process. A hang cannot be caught here. */
export function functionSubject(
  name: string,
  solve: SolverFunction,
  { internals, mustKeepInput }: FunctionOptions = {},
): Subject {
  let executions = 0;

  async function runEach(
    inputs: readonly Input[],
    options: RunOptions | undefined,
    run: (input: Input, index: number) => ReturnType<SolverFunction>,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    try {
      for (let index = 0; index < inputs.length && !endsEarly(outcomes, options); index++) {
        executions++;
        const answer = run(inputs[index], index);
        outcomes.push(toReply(isPromise(answer) ? await answer : answer));
      }
    } catch (thrown) {
      if (thrown instanceof IncomparableAnswer) throw thrown;
      outcomes.push(thrown instanceof ChangedInput ? CHANGED_INPUT : thrownBy(thrown));
    }
    return outcomes;
  }

  const inspect = (law: Law, cases: readonly LawInputs[], options?: RunOptions): Promise<Outcome[]> =>
    runEach(
      cases.map((one) => one.input),
      options,
      (input, index) => law.inspect?.(internals, input, cases[index].given) ?? '',
    );

  return {
    name,
    kind: 'function',
    notes: [],
    get executions() {
      return executions;
    },
    answer: (inputs, options) => runEach(inputs, options, (input) => solve(input, mustKeepInput)),
    inspect: internals === undefined ? undefined : inspect,
    close() {},
  };
}
