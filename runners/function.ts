import { toReply } from '../model/answer.ts';
import type { Input, InputKind } from '../model/input-kind.ts';
import { isPromise } from '../model/is-promise.ts';
import type { Law, LawInputs } from '../model/law.ts';
import type { SolverFunction } from '../model/problem.ts';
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

/** Runs a function in this process, on a copy of each input. A hang cannot be caught here. */
export function functionSubject(
  kind: InputKind,
  name: string,
  solve: SolverFunction,
  { internals, mustKeepInput }: FunctionOptions = {},
): Subject {
  let executions = 0;

  async function runEach(
    inputs: readonly Input[],
    options: RunOptions | undefined,
    run: (copy: Input, index: number) => ReturnType<SolverFunction>,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    try {
      for (let index = 0; index < inputs.length && !endsEarly(outcomes, options); index++) {
        executions++;
        const copy = kind.copy(inputs[index]);
        const answer = run(copy, index);
        const reply = toReply(isPromise(answer) ? await answer : answer);
        if (mustKeepInput && !kind.equals(copy, inputs[index])) return [...outcomes, CHANGED_INPUT];
        outcomes.push(reply);
      }
    } catch (thrown) {
      if (thrown instanceof IncomparableAnswer) throw thrown;
      outcomes.push(thrownBy(thrown));
    }
    return outcomes;
  }

  const inspect = (law: Law, cases: readonly LawInputs[], options?: RunOptions): Promise<Outcome[]> =>
    runEach(
      cases.map((one) => one.input),
      options,
      (copy, index) => law.inspect?.(internals, copy, cases[index].given) ?? '',
    );

  return {
    name,
    kind: 'function',
    notes: [],
    get executions() {
      return executions;
    },
    answer: (inputs, options) => runEach(inputs, options, (copy) => solve(copy)),
    inspect: internals === undefined ? undefined : inspect,
    close() {},
  };
}
