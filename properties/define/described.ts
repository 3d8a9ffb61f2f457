/** The form of a problem whose input is a description. */

import { recordKind } from '../../generators/record/kind.ts';
import { type Cases, severalCases } from '../../generators/several-cases.ts';
import { brokenPromise, splitByCase } from '../../input/answer-cases.ts';
import { allowsOtherAnswers, askWhichOrder, compareAnswers, orderShownBy } from '../../input/answers.ts';
import { type Description, descriptionFault } from '../../input/description/describe.ts';
import type { Origin } from '../../input/expression.ts';
import { fromRecord, toRecord } from '../../input/record.ts';
import { roomForCases } from '../../input/sizes.ts';
import { toJson } from '../../input/text/json.ts';
import type { Values } from '../../input/values.ts';
import type { Input, InputKind } from '../../model/input-kind.ts';
import { distinct, range } from '../../model/lists.ts';
import type { AskOracle, Problem } from '../../model/problem.ts';
import { seededRandom } from '../../model/random.ts';
import { describedText } from './described-text.ts';
import type { InputForm, InputProblem } from './input-problem.ts';
import { returnedBy } from './input-problem.ts';

type Records = Pick<InputForm, 'casesOf' | 'recordsOf'>;

const SAMPLED_INPUTS = 60;

/** The oracle's answers to some small cases. */
async function sampleAnswers(
  { casesOf }: Records,
  kind: InputKind,
  hasCases: boolean,
  ask: AskOracle,
): Promise<string[]> {
  const random = seededRandom(0);
  const inputs = range(SAMPLED_INPUTS).map((index): Input => {
    const input = kind.generate(index % 2 ? 'small' : 'tiny', random);
    // Equal cases have equal answers, so the output can be split.
    return hasCases ? { cases: casesOf(input).map(() => casesOf(input)[0]) } : input;
  });
  const answers: string[] = [];
  for (const input of distinct(inputs, kind.key)) {
    const output = await ask(input);
    const first = output && splitByCase(output, casesOf(input).length)?.[0];
    if (first) answers.push(first);
  }
  return answers;
}

function adaptCheck(
  form: Records,
  kind: InputKind,
  description: Description,
  check: InputProblem['check'],
): Problem['check'] {
  const { casesOf, recordsOf } = form;
  const { answers } = description;
  if (!check && !allowsOtherAnswers(answers)) return undefined;
  let sampled: Promise<ReturnType<typeof orderShownBy>> | undefined;
  async function settleOrder(
    origin: Origin,
    input: Input,
    actual: string,
    expected: string,
    ask?: AskOracle,
  ): Promise<true> {
    sampled ??= ask && sampleAnswers(form, kind, description.cases !== undefined, ask).then(orderShownBy);
    const order = await sampled;
    const settled = order && { ...answers, ...order, inAnyOrder: undefined };
    if (settled && compareAnswers(settled, casesOf(input), actual, expected) === 'right') return true;
    throw descriptionFault(description, origin, askWhichOrder(actual, expected));
  }
  return (input, actual, expected, ask) => {
    const cases = casesOf(input);
    const verdict = allowsOtherAnswers(answers) ? compareAnswers(answers, cases, actual, expected) : 'wrong';
    if (verdict === 'right') return true;
    if (check) {
      const [own, right] = [actual, expected].map((output) => splitByCase(output, cases.length));
      if (!own || !right) return false;
      const records = recordsOf(input);
      return own.every(
        (text, place) =>
          text === right[place] ||
          (allowsOtherAnswers(answers) && compareAnswers(answers, [cases[place]], text, right[place]) === 'right') ||
          check(records[place], text, right[place]),
      );
    }
    if (verdict === 'unclear' && answers.inAnyOrder)
      return settleOrder(answers.inAnyOrder, input, actual, expected, ask);
    return false;
  };
}

function adaptPromise({ casesOf }: Records, { model, answers }: Description): Problem['brokenPromise'] {
  if (answers.promised.length === 0) return undefined;
  return (input, expected) => brokenPromise(model, answers.promised, casesOf(input), expected)?.origin.text;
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
  return (cases ? severalCases(one, cases, text.several(cases), roomForCases(model)) : one) as InputKind;
}

export function describedForm(problem: InputProblem, description: Description): InputForm {
  const { model, cases, call, text } = description;
  const casesOf = (input: Input): readonly Values[] => (cases ? (input as Cases<Values>).cases : [input as Values]);
  const asOnlyCase = (values: Values): Input => (cases ? { cases: [values] } : values);
  const records = { casesOf, recordsOf: (input: Input) => casesOf(input).map((values) => toRecord(model, values)) };
  const kind = kindOf(problem, description);
  return {
    ...records,
    model,
    own: {
      kind,
      description: text,
      call,
      check: adaptCheck(records, kind, description, problem.check),
      checksByRules: !problem.check,
      brokenPromise: adaptPromise(records, description),
    },
    toCompared: call && toJson,
    inputOf: (record, who) => asOnlyCase(returnedBy(who, () => fromRecord(model, record))),
    withValues: (_, values) => asOnlyCase(values),
  };
}
