import type { Grid } from '../grid/grid.ts';
import { type Answer, answerText } from '../model/answer.ts';
import type { Law, Trial } from '../model/law.ts';
import type { Outcome, Subject } from '../model/subject.ts';

/** A solver that may take its time. */
export type SolverFunction<S extends string = string> = (grid: Grid<S>) => Answer | Promise<Answer>;

export interface FunctionOptions {
  internals?: unknown;
  /** Counts it as a crash if the function changes its copy of the grid. */
  mustKeepInput?: boolean;
}

const CHANGED_INPUT: Outcome = { output: '', breakdown: { verdict: 'crash', detail: 'It changed its input grid.' } };

function thrownBy(thrown: unknown): Outcome {
  const lines = String((thrown as Error | undefined)?.stack ?? thrown).split('\n');
  const firstFrame = lines.findIndex((line) => /^\s+at /.test(line));
  const detail = `It threw ${lines.slice(0, firstFrame < 0 ? undefined : firstFrame + 1).join('\n')}`;
  return { output: '', breakdown: { verdict: 'crash', detail } };
}

/** Runs a function in this process, on a copy of each grid. A hang cannot be caught here. */
export function functionSubject(
  name: string,
  solve: SolverFunction,
  { internals, mustKeepInput }: FunctionOptions = {},
): Subject {
  let executions = 0;

  async function runEach(
    grids: readonly Grid[],
    run: (copy: Grid, index: number) => ReturnType<SolverFunction>,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    try {
      for (let index = 0; index < grids.length; index++) {
        executions++;
        const copy = grids[index].copy();
        const answer = run(copy, index);
        const output = answerText(answer instanceof Promise ? await answer : answer);
        if (mustKeepInput && !copy.equals(grids[index])) return [...outcomes, CHANGED_INPUT];
        outcomes.push({ output });
      }
    } catch (thrown) {
      outcomes.push(thrownBy(thrown));
    }
    return outcomes;
  }

  const inspect = (law: Law, trials: readonly Trial[]): Promise<Outcome[]> =>
    runEach(
      trials.map((trial) => trial.grid),
      (copy, index) => law.inspect?.(internals, copy, trials[index].given) ?? '',
    );

  return {
    name,
    kind: 'function',
    notes: [],
    get executions() {
      return executions;
    },
    answer: (grids) => runEach(grids, (copy) => solve(copy)),
    inspect: internals === undefined ? undefined : inspect,
    close() {},
  };
}
