/** A problem whose input is a description, and how its functions are fitted to the engine's inputs. */

import { recordKind } from '../../generators/record/kind.ts';
import { type Cases, severalCases } from '../../generators/several-cases.ts';
import { answerCheck, brokenPromise } from '../../input/answers.ts';
import type { Description } from '../../input/description/describe.ts';
import { fromRecord, type InputRecord, toRecord } from '../../input/record.ts';
import { toJson } from '../../input/text/json.ts';
import type { Values } from '../../input/values.ts';
import { type Answer, answerText } from '../../model/answer.ts';
import { GridproofError, messageOf } from '../../model/error.ts';
import type { Input, InputKind, Scale } from '../../model/input-kind.ts';
import type { Law } from '../../model/law.ts';
import type { Problem, ProblemParts, SolverFunction } from '../../model/problem.ts';
import type { Random } from '../../model/random.ts';
import { describedText } from './described-text.ts';
import { mapValues } from './user-callbacks.ts';

/** A problem whose input is a record of type `R`. Make one with `defineProblem`. */
export interface InputProblem<R = InputRecord> extends Omit<ProblemParts<R>, 'oracle'> {
  readonly oracle?: ProblemParts<R>['oracle'];
  readonly description: Description;
  readonly legal?: (input: R) => boolean;
  readonly make?: (random: Random, scale: Scale) => Partial<R>;
}

export const isInputProblem = (value: unknown): value is InputProblem =>
  typeof (value as InputProblem | undefined)?.description?.model === 'object';

/** The way between the engine's inputs and the records, one for each case, that the user's functions get. */
interface Records {
  casesOf(input: Input): readonly Values[];
  recordsOf(input: Input): InputRecord[];
  /** The input whose only case is a record from the user's function `who`. */
  inputOf(record: unknown, who: string): Input;
}

function valuesFrom({ model }: Description, record: unknown, who: string): Values {
  try {
    return fromRecord(model, record);
  } catch (wanted) {
    throw new GridproofError(`the definition is faulty: \`${who}\` must return ${messageOf(wanted)}`);
  }
}

function recordsFor(description: Description): Records {
  const casesOf = (input: Input): readonly Values[] =>
    description.cases ? (input as Cases<Values>).cases : [input as Values];
  return {
    casesOf,
    recordsOf: (input) => casesOf(input).map((values) => toRecord(description.model, values)),
    inputOf(record, who) {
      const values = valuesFrom(description, record, who);
      return description.cases ? { cases: [values] } : values;
    },
  };
}

/** A function answers one case. The answers of several are printed one below the other. */
function adaptSolver(
  { recordsOf }: Records,
  { call }: Description,
  solve: SolverFunction<InputRecord>,
): SolverFunction {
  function joined(answers: readonly Answer[]): Answer {
    // A missing answer must not turn into the text "undefined", which would hide a faulty oracle.
    const missing = answers.findIndex((answer) => answer === undefined);
    if (call && missing < 0) return toJson(answers[0]);
    return answers.length === 1 || missing >= 0 ? answers[Math.max(0, missing)] : answers.map(answerText).join('\n');
  }
  return (input) => {
    const answers = recordsOf(input).map((record) => solve(record));
    return answers.some((answer) => answer instanceof Promise) ? Promise.all(answers).then(joined) : joined(answers);
  };
}

/** A law speaks of one case, so it applies to inputs that have only one. */
function adaptLaw({ casesOf, recordsOf, inputOf }: Records, law: Law<InputRecord>): Law {
  const { name, statement, grids, applies, given, related, read, holds, inspect } = law;
  const record = (input: Input): InputRecord => recordsOf(input)[0];
  return {
    name,
    statement,
    grids: (generate, random) => inputOf(grids?.(() => record(generate()), random) ?? record(generate()), 'grids'),
    applies: (input) => casesOf(input).length === 1 && (applies?.(record(input)) ?? true),
    given: given && ((input, random) => given(record(input), random)),
    related:
      related &&
      ((input, random, value) =>
        [related(record(input), random, value) ?? []].flat().map((other) => inputOf(other, 'related'))),
    read: read && ((answer, input) => read(answer, record(input))),
    holds:
      holds &&
      ((answer, other, evidence) => {
        const input = record(evidence.input);
        return holds(answer, other, { ...evidence, input, grid: input, related: evidence.related.map(record) });
      }),
    inspect: inspect && ((internals, input, value) => inspect(internals, record(input), value)),
  };
}

/** The part of an output that answers each case, where every case has as many lines. Otherwise nothing. */
function splitByCase(output: string, cases: number): string[] | undefined {
  const lines = output.split('\n');
  const each = lines.length / cases;
  if (!Number.isInteger(each)) return undefined;
  return Array.from({ length: cases }, (_, place) => lines.slice(place * each, (place + 1) * each).join('\n'));
}

function adaptCheck({ casesOf, recordsOf }: Records, { description, check }: InputProblem): Problem['check'] {
  const described = answerCheck(description.answers);
  if (!check && !described) return undefined;
  return (input, actual, expected) => {
    const [own, right] = [actual, expected].map((output) => splitByCase(output, casesOf(input).length));
    if (!own || !right) return described?.(actual, expected) ?? false;
    const records = check && recordsOf(input);
    return own.every(
      (text, place) =>
        text === right[place] ||
        described?.(text, right[place]) ||
        (records && check(records[place], text, right[place])),
    );
  };
}

function adaptPromise({ casesOf }: Records, { answers }: Description): Problem['brokenPromise'] {
  if (answers.promised.length === 0) return undefined;
  return (input, expected) => {
    const cases = casesOf(input);
    const parts = splitByCase(expected, cases.length) ?? [expected];
    return parts.map((answer, place) => brokenPromise(answers, cases[place], answer)).find(Boolean)?.origin.text;
  };
}

function kindOf({ description, legal, make }: InputProblem): InputKind {
  const { model, cases } = description;
  const isLegal = legal && ((values: Values): boolean => legal(toRecord(model, values)));
  const text = describedText(description, isLegal);
  const one = recordKind(model, {
    ...text.one,
    legal: isLegal,
    make: make && ((random, scale) => valuesFrom(description, make(random, scale), 'make')),
  });
  return (cases ? severalCases(one, cases, text.several(cases)) : one) as InputKind;
}

export function describedForEngine(problem: InputProblem): Problem {
  const { name, aliases, title, timeLimit, internals, ignoredFields, description, oracle, solver, doubtful } = problem;
  const records = recordsFor(description);
  const adapt = <Solve>(solve: Solve): Solve & SolverFunction =>
    adaptSolver(records, description, solve as SolverFunction<InputRecord>) as Solve & SolverFunction;
  const [matchesOracle, ...laws] = problem.laws;
  return {
    ...{ name, aliases, title, timeLimit, internals, ignoredFields },
    kind: kindOf(problem),
    description: description.text,
    call: description.call,
    adapt,
    oracle: typeof oracle === 'function' ? adapt(oracle) : oracle,
    solver: solver && adapt(solver),
    laws: [matchesOracle as Law, ...laws.map((law) => adaptLaw(records, law))],
    mistakes: problem.mistakes.map((mistake) => ({ ...mistake, solve: adapt(mistake.solve) })),
    labels: mapValues(problem.labels, (applies) => (input: Input) => records.recordsOf(input).some(applies)),
    doubtful: doubtful && ((input) => records.recordsOf(input).some((record) => doubtful(record))),
    check: adaptCheck(records, problem),
    brokenPromise: adaptPromise(records, description),
  };
}
