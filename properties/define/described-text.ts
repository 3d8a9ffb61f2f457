/** Reading and writing the inputs of a description, and its message for rules that no input meets. */

import { tryCase } from '../../generators/record/generate.ts';
import type { RecordRules } from '../../generators/record/kind.ts';
import type { Cases } from '../../generators/several-cases.ts';
import { type Description, descriptionFault } from '../../input/description/describe.ts';
import { evaluate } from '../../input/expression.ts';
import { describeViolation, findViolation, type Violation } from '../../input/legality.ts';
import type { CaseRule, InputModel } from '../../input/model.ts';
import { MOST_BYTES, textExpression } from '../../input/sizes.ts';
import { readArguments, writeArguments } from '../../input/text/json.ts';
import { Lines } from '../../input/text/lines.ts';
import { readCase, readCases, refuseExtraText } from '../../input/text/read.ts';
import { writeCase, writeCases } from '../../input/text/write.ts';
import { environmentOf, type Values } from '../../input/values.ts';
import { GridproofError } from '../../model/error.ts';
import type { InputValues } from '../../model/input-kind.ts';
import { seededRandom } from '../../model/random.ts';

const TRIES = 50;
/** JSON's quotes, commas and brackets make a text at most this many times as long. */
const JSON_GROWTH = 4;

/** Names a rule that the cases which could be built break. */
function unsatisfiable(description: Description, model: InputModel): GridproofError {
  const random = seededRandom(0);
  const built = Array.from({ length: TRIES }, () => tryCase(model, 'tiny', random, () => true) ?? []).flat();
  const violations = built.map((values) => findViolation(model, values));
  if (violations.includes(undefined)) {
    return new GridproofError(
      'the definition is faulty: `legal` rejects nearly every input, or `make` gives none that obeys the description. State the rule in the description, or give `make`',
    );
  }
  const last = [...model.limits, ...model.lists.flatMap((list) => [...list.limits, ...list.distinct])].sort(
    (a, b) => b.origin.line - a.origin.line,
  )[0];
  const { origin } = (violations[0] as Violation | undefined) ?? last;
  return descriptionFault(description, origin, 'no input was found that meets this rule together with the others');
}

export function describedText(description: Description, isLegal: ((values: Values) => boolean) | undefined) {
  const { model, call } = description;
  function readLegal(lines: Lines): Values {
    const values = call ? readArguments(model, call, lines) : readCase(model, lines);
    const violation = findViolation(model, values);
    const why = violation
      ? describeViolation(violation)
      : isLegal?.(values) === false && "it breaks the problem's rule `legal`";
    if (why) throw lines.caseError(why, description.cases !== undefined);
    return values;
  }
  function readWhole<I>(text: string | Uint8Array, source: string, read: (lines: Lines) => I): I {
    const lines = new Lines(text, source);
    const input = read(lines);
    refuseExtraText(lines);
    return input;
  }
  const text = textExpression(model, 'widest');
  const surelyFitting = MOST_BYTES / (call ? JSON_GROWTH : 1);
  /** To write a case takes long, so that is done only if its sizes leave a doubt. A word of a list counts as longest. */
  function fits(values: Values): boolean {
    const sizes = environmentOf(values).map((size, index) =>
      model.variables[index].role === 'scalar' ? size : model.ranges.most[index],
    );
    return evaluate(text, sizes) <= surelyFitting || Buffer.byteLength(one.write(values)) <= MOST_BYTES;
  }
  const one: Omit<RecordRules, 'legal' | 'make'> = {
    read: (text, source) => readWhole(text, source, readLegal),
    write: (values) => (call ? writeArguments(model, call, values) : writeCase(model, values)),
    fits: model.ranges.of(text)[1] > surelyFitting ? fits : undefined,
    unsatisfiable: (limited) => unsatisfiable(description, limited),
  };
  const several = (rule: CaseRule): Pick<InputValues<Cases<Values>>, 'read' | 'write'> => ({
    read: (text, source) =>
      readWhole(text, source, (lines) => ({ cases: readCases(rule, lines, () => readLegal(lines)) })),
    write: ({ cases }) => writeCases(rule, cases.map(one.write)),
  });
  return { one, several };
}
