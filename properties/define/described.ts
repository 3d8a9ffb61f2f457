/** The form of a problem whose input is a description. */

import { recordKind } from '../../generators/record/kind.ts';
import { type Cases, severalCases } from '../../generators/several-cases.ts';
import { answerCheck, brokenPromise } from '../../input/answers.ts';
import type { Description } from '../../input/description/describe.ts';
import { fromRecord, toRecord } from '../../input/record.ts';
import { toJson } from '../../input/text/json.ts';
import type { Values } from '../../input/values.ts';
import type { Input, InputKind } from '../../model/input-kind.ts';
import type { Problem } from '../../model/problem.ts';
import { describedText } from './described-text.ts';
import type { InputForm, InputProblem } from './input-problem.ts';
import { returnedBy } from './input-problem.ts';

type Records = Pick<InputForm, 'casesOf' | 'recordsOf'>;

/** The part of an output that answers each case, where every case has as many lines. Otherwise nothing. */
function splitByCase(output: string, cases: number): string[] | undefined {
  const lines = output.split('\n');
  const each = lines.length / cases;
  if (!Number.isInteger(each)) return undefined;
  return Array.from({ length: cases }, (_, place) => lines.slice(place * each, (place + 1) * each).join('\n'));
}

function adaptCheck(
  { casesOf, recordsOf }: Records,
  description: Description,
  check: InputProblem['check'],
): Problem['check'] {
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

function kindOf({ legal, make }: InputProblem, description: Description): InputKind {
  const { model, cases } = description;
  const isLegal = legal && ((values: Values): boolean => legal(toRecord(model, values)));
  const text = describedText(description, isLegal);
  const one = recordKind(model, {
    ...text.one,
    legal: isLegal,
    make: make && ((random, scale) => returnedBy('make', () => fromRecord(model, make(random, scale)))),
  });
  return (cases ? severalCases(one, cases, text.several(cases)) : one) as InputKind;
}

export function describedForm(problem: InputProblem, description: Description): InputForm {
  const { model, cases, call, text } = description;
  const casesOf = (input: Input): readonly Values[] => (cases ? (input as Cases<Values>).cases : [input as Values]);
  const asOnlyCase = (values: Values): Input => (cases ? { cases: [values] } : values);
  const records = { casesOf, recordsOf: (input: Input) => casesOf(input).map((values) => toRecord(model, values)) };
  return {
    ...records,
    model,
    own: {
      kind: kindOf(problem, description),
      description: text,
      call,
      check: adaptCheck(records, description, problem.check),
      brokenPromise: adaptPromise(records, description),
    },
    toCompared: call && toJson,
    inputOf: (record, who) => asOnlyCase(returnedBy(who, () => fromRecord(model, record))),
    withValues: (_, values) => asOnlyCase(values),
  };
}
