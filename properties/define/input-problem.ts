/** A problem whose input is a record, and how its functions are fitted to the engine's inputs. */

import { isDeepStrictEqual } from 'node:util';
import type { Description } from '../../input/description/describe.ts';
import type { TypedInput } from '../../input/fields/typed-input.ts';
import type { InputModel } from '../../input/model.ts';
import type { InputRecord } from '../../input/record.ts';
import type { Values } from '../../input/values.ts';
import { type Answer, answerText } from '../../model/answer.ts';
import { GridproofError, messageOf } from '../../model/error.ts';
import type { Input, Scale } from '../../model/input-kind.ts';
import { isPromise } from '../../model/is-promise.ts';
import { type Law, MATCHES_ORACLE } from '../../model/law.ts';
import type { Problem, ProblemParts, SolverFunction } from '../../model/problem.ts';
import type { Random } from '../../model/random.ts';
import { refuseAllButJson } from '../../model/value-text.ts';
import type { RelatedValues } from '../shared/laws.ts';
import { mapValues } from './user-callbacks.ts';

/** A problem whose input is a record of type `R`. Make one with `defineProblem`. It has a description or fields. */
export interface InputProblem<R = InputRecord, In = unknown> extends Omit<ProblemParts<R>, 'oracle'> {
  /** As its definition had it, so that another definition can start from `{ ...problem }`. */
  readonly input: In;
  readonly oracle?: ProblemParts<R>['oracle'];
  readonly description?: Description;
  readonly fields?: TypedInput;
  readonly legal?: (input: R) => boolean;
  readonly make?: (random: Random, scale: Scale) => Partial<R>;
}

export function isInputProblem(value: unknown): value is InputProblem {
  const { description, fields } = Object(value) as InputProblem;
  return typeof (description ?? fields)?.model === 'object';
}

/** What differs between a description and typed fields. */
export interface InputForm {
  readonly model: InputModel;
  /** The engine's fields that the form decides. */
  readonly own: Pick<Problem, 'kind' | 'description' | 'call' | 'check' | 'checksByRules' | 'brokenPromise'>;
  /** What is compared of a function's answer for one case, if not the answer as a judge would take it. */
  toCompared?(answer: Answer): Answer;
  casesOf(input: Input): readonly Values[];
  /** What the user's functions get, for each case. */
  recordsOf(input: Input): InputRecord[];
  /** The input whose only case is a record from the user's function `who`. */
  inputOf(record: unknown, who: string): Input;
  /** An input of one case, with other values in that case. */
  withValues(input: Input, values: Values): Input;
}

/** Converts what the user's function `who` returned. `convert` throws an Error that says what that should be. */
export function returnedBy<T>(who: string, convert: () => T): T {
  try {
    return convert();
  } catch (wanted) {
    if (wanted instanceof GridproofError) throw wanted;
    throw new GridproofError(`the definition is faulty: \`${who}\` must return ${messageOf(wanted)}`);
  }
}

/** A function answers one case. The answers of several are printed one below the other. */
function adaptSolver({ own, recordsOf, toCompared }: InputForm, solve: SolverFunction<InputRecord>): SolverFunction {
  function joined(answers: readonly Answer[]): Answer {
    if (own.call) refuseAllButJson(answers);
    // A missing answer must not turn into the text "undefined", which would hide a faulty oracle.
    const missing = (answers as readonly unknown[]).indexOf(undefined);
    if (toCompared && missing < 0 && !Number.isNaN(answers[0])) return toCompared(answers[0]);
    return answers.length === 1 || missing >= 0 ? answers[Math.max(0, missing)] : answers.map(answerText).join('\n');
  }
  return (input) => {
    const answers = recordsOf(input).map((record) => solve(record));
    return answers.some(isPromise) ? Promise.all(answers).then(joined) : joined(answers);
  };
}

/**
 * A record that `related` made from `original`, such that none of its changes is lost: a law that compares an input
 * with itself always holds. A list is in the record twice, by its own name and by those of its values.
 */
function withChanges(model: InputModel, original: InputRecord, related: InputRecord): InputRecord {
  if (typeof related !== 'object' || related === null || related.toArrays) return related;
  const unknown = Object.keys(related).find((name) => !(name in original));
  if (unknown !== undefined)
    throw new GridproofError(
      `\`related\` returns \`${unknown}\`, but the input has only ${Object.keys(original).join(', ')}`,
    );
  const changed = { ...related };
  const isKept = (name: string): boolean => isDeepStrictEqual(related[name], original[name]);
  for (const { name, variables } of model.lists) {
    if (name === undefined || related[name] === undefined || isKept(name)) continue;
    if (variables.every((variable) => isKept(variable.name)))
      for (const variable of variables) delete changed[variable.name];
  }
  return changed;
}

/** A law speaks of one case, so it applies to inputs that have only one. */
function adaptLaw(form: InputForm, law: Law<InputRecord> & { relatedValues?: RelatedValues }): Law {
  const { model, casesOf, recordsOf, inputOf, withValues } = form;
  const { name, statement, grids, applies, given, related, relatedValues, read, holds, inspect } = law;
  const record = (input: Input): InputRecord => recordsOf(input)[0];
  const relatedInputs = (input: Input, random: Random, value: unknown): Input[] =>
    relatedValues?.(model, casesOf(input)[0], random).map((values) => withValues(input, values)) ??
    [related?.(record(input), random, value) ?? []]
      .flat()
      .map((other) => inputOf(withChanges(model, record(input), other), 'related'));
  return {
    name,
    statement,
    grids(generate, random) {
      if (grids)
        return inputOf(
          grids(() => record(generate()), random),
          'grids',
        );
      const input = generate();
      return withValues(input, casesOf(input)[0]);
    },
    applies: (input) => casesOf(input).length === 1 && (applies?.(record(input)) ?? true),
    given: given && ((input, random) => given(record(input), random)),
    related: related && relatedInputs,
    read: read && ((answer, input) => read(answer, record(input))),
    holds:
      holds &&
      ((answer, other, evidence) =>
        holds(answer, other, { ...evidence, input: record(evidence.input), related: evidence.related.map(record) })),
    inspect: inspect && ((internals, input, value) => inspect(internals, record(input), value)),
  };
}

export function inputForEngine(problem: InputProblem, form: InputForm): Problem {
  const { name, aliases, title, timeLimit, memoryLimit, internals, ignoredFields, oracle, solver, doubtful } = problem;
  const adapt = <Solve>(solve: Solve): Solve & SolverFunction =>
    adaptSolver(form, solve as SolverFunction<InputRecord>) as Solve & SolverFunction;
  return {
    ...{ name, aliases, title, timeLimit, memoryLimit, internals, ignoredFields },
    ...form.own,
    adapt,
    oracle: typeof oracle === 'function' ? adapt(oracle) : oracle,
    solver: solver && adapt(solver),
    laws: problem.laws.map((law) => (law.name === MATCHES_ORACLE ? (law as Law) : adaptLaw(form, law))),
    mistakes: problem.mistakes.map(({ name, advice, solve }) => ({ name, advice, solve: adapt(solve) })),
    labels: mapValues(problem.labels, (applies) => (input: Input) => form.recordsOf(input).some(applies)),
    // Of several cases, the one with the greatest value counts.
    targets: mapValues(
      problem.targets,
      (target) => (input: Input, answer: string) =>
        form.recordsOf(input).reduce((most, record) => Math.max(most, target(record, answer)), -Infinity),
    ),
    doubtful: doubtful && ((input) => form.recordsOf(input).some((record) => doubtful(record))),
  };
}
