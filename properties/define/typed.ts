/** The form of a problem whose input is typed fields. */

import { kindOf } from '../../generators/kind.ts';
import { usualChoices } from '../../generators/usual-choices.ts';
import { choiceOf } from '../../input/columns.ts';
import type { TypedInput } from '../../input/from/fields/typed-input.ts';
import { drawParts } from '../../input/picture.ts';
import type { Values } from '../../input/schema/values.ts';
import { whyIllegal } from '../../input/text/legal-text.ts';
import { MAX_INPUT_BYTES, tooLarge } from '../../input/text/lines.ts';
import { ExactAnswer } from '../../model/answer.ts';
import { decodeData } from '../../model/decode-text.ts';
import { GridproofError, messageOf } from '../../model/error.ts';
import { cut } from '../../model/wording.ts';
import { MAY_FIND_SYMBOL } from './common-parts.ts';
import { type InputForm, type InputProblem, returnedBy } from './input-problem.ts';
import { wrapUserPredicate } from './user-callbacks.ts';

/** The problem's `legal`, and those that `grids` was given, as one rule. Nothing, if there is none. */
function ruleOf({ legal }: InputProblem, fields: TypedInput): ((values: Values) => boolean) | undefined {
  const ofGrids = Object.entries(fields.grids).flatMap(([name, { space }]) =>
    space.legal
      ? [{ name, legal: wrapUserPredicate('legal', space.legal as (grid: unknown) => boolean, MAY_FIND_SYMBOL) }]
      : [],
  );
  if (ofGrids.length === 0 && !legal) return undefined;
  return (values) => {
    const record = fields.toRecord(values);
    return ofGrids.every((own) => own.legal(record[own.name])) && (legal?.(record) ?? true);
  };
}

/** Reads one JSON object. */
function readFields(
  fields: TypedInput,
  legal: ((values: Values) => boolean) | undefined,
  text: string | Uint8Array,
  source: string,
): Values {
  if (text.length > MAX_INPUT_BYTES) throw tooLarge(source);
  const json = typeof text === 'string' ? text : decodeData(text, source);
  let record: object;
  let values: Values;
  try {
    record = JSON.parse(json.trim());
    values = fields.fromRecord(record);
  } catch (thrown) {
    throw new GridproofError(
      `${source}: the input must be ${thrown instanceof SyntaxError ? 'one JSON object: ' : ''}${messageOf(thrown)}`,
    );
  }
  const foreign = fields.model.arbitraries.find((node) => !usualChoices(node).allows(choiceOf(values, node)));
  const unknown = Object.keys(record).find((name) => !fields.names.includes(name));
  const why =
    (foreign && `\`${foreign.name}\` cannot be ${cut(choiceOf(values, foreign).json, 80)}`) ??
    (unknown && `the input has no field \`${unknown}\``) ??
    whyIllegal(fields.model, values, legal)?.why;
  if (why) throw new GridproofError(`${source}: ${why}`);
  return values;
}

export function typedForm(problem: InputProblem, fields: TypedInput): InputForm {
  const { check, make } = problem;
  const { model } = fields;
  const legal = ruleOf(problem, fields);
  const kind = kindOf(model, {
    legal,
    make: make && ((random, scale) => returnedBy('make', () => fields.fromRecord(make(random, scale)))),
    isMadeOnly: make !== undefined && !problem.legal,
    read: (text, source) => readFields(fields, legal, text, source),
    write: (values) => `{${fields.toJsonFields(values).map(([name, json]) => `${JSON.stringify(name)}:${json}`)}}\n`,
    parts: (values) => ({
      pictures: drawParts(model, values).pictures,
      values: fields
        .toJsonFields(values)
        .filter(([name]) => !(name in fields.grids))
        .map(([name, json]) => ({ name, text: cut(json, 200) })),
    }),
    unsatisfiable: () =>
      new GridproofError(
        'the definition is faulty: `legal` rejects nearly every input, or `make` gives none that fits the fields. Loosen `legal`, `counts` or `holds`, or give `make`',
      ),
  });
  return {
    model,
    own: {
      kind,
      check: check && ((input, actual, expected) => check(fields.toRecord(input as Values), actual, expected)),
    },
    toUser: (values) => fields.toRecord(values),
    fromUser: (value) => fields.fromRecord(value),
    toCompared: (answer) => new ExactAnswer(answer),
  };
}
