/** The form of a problem whose input is typed fields. */

import { type TypedRules, typedKind } from '../../generators/typed/kind.ts';
import { modelKind } from '../../generators/typed/model-kind.ts';
import { type UsualChoices, usualChoices } from '../../generators/typed/usual-choices.ts';
import { Grid } from '../../grid/grid.ts';
import { MAX_INPUT_BYTES, tooLarge } from '../../grid/read.ts';
import { crop } from '../../grid/transform.ts';
import type { TypedInput, TypedValues } from '../../input/fields/typed-input.ts';
import { describeViolation, findViolation } from '../../input/legality.ts';
import { toRecord } from '../../input/record.ts';
import type { Values } from '../../input/values.ts';
import { ExactAnswer } from '../../model/answer.ts';
import { decodeData } from '../../model/decode-text.ts';
import { GridproofError, messageOf } from '../../model/error.ts';
import type { InputKind } from '../../model/input-kind.ts';
import { cut } from '../../model/wording.ts';
import { MAY_FIND_SYMBOL } from './common-parts.ts';
import { type InputForm, type InputProblem, returnedBy } from './input-problem.ts';
import { wrapUserCallbacks, wrapUserPredicate } from './user-callbacks.ts';

/** The rules that `grids` was given as `legal`, as one rule. Nothing, if there is none. */
function gridsRule({ grids, model }: TypedInput): ((values: Values) => boolean) | undefined {
  const rules = Object.entries(grids).flatMap(([name, { space }]) =>
    space.legal
      ? [{ name, legal: wrapUserPredicate('legal', space.legal as (grid: unknown) => boolean, MAY_FIND_SYMBOL) }]
      : [],
  );
  if (rules.length === 0) return undefined;
  return (values) => {
    const record = toRecord(model, values);
    return rules.every(({ name, legal }) => legal(record[name]));
  };
}

/** Fills each grid that has `families` from one of them, at the size that it has. Nothing, if no grid has any. */
function familyDrawer({ grids, model }: TypedInput): TypedRules['redraw'] {
  const drawn = model.grids.flatMap(({ name }, index) => {
    const { space } = grids[name];
    if ('values' in space) return [];
    const families = Object.values(wrapUserCallbacks('family', space.families));
    return families.length > 0 ? [{ index, space, families }] : [];
  });
  if (drawn.length === 0) return undefined;
  return (values, random) => {
    const tables = [...values.tables];
    for (const { index, space, families } of drawn) {
      const { rows, cols, cells } = tables[index];
      const canvas = new Grid(rows - 2 * space.frame, cols - 2 * space.frame, space.symbols);
      random.pick(families)(canvas, random);
      tables[index] = { ...tables[index], cells: cells.slice() };
      tables[index].cells.set(crop(canvas, { top: -space.frame, left: -space.frame, rows, cols }, 0).cells);
    }
    return { ...values, tables };
  };
}

/** Why a record from a file is no legal input, leaving `legal` aside. */
function whyNoInput(
  fields: TypedInput,
  usual: readonly UsualChoices[],
  record: object,
  input: TypedValues,
): string | undefined {
  const violation = findViolation(fields.model, input.values);
  if (violation) return describeViolation(violation);
  const foreign = fields.plain.findIndex((_, index) => !usual[index].allows(input.choices[index]));
  if (foreign >= 0) return `\`${fields.plain[foreign].name}\` cannot be ${cut(input.choices[foreign].json, 80)}`;
  const known = fields.toRecord(input);
  const unknown = Object.keys(record).find((name) => !(name in known));
  return unknown && `the input has no field \`${unknown}\``;
}

function typedInputKind({ legal, make }: InputProblem, fields: TypedInput): InputKind<TypedValues> {
  const usual = fields.plain.map(({ choices }) => usualChoices(choices));
  function read(text: string | Uint8Array, source: string): TypedValues {
    if (text.length > MAX_INPUT_BYTES) throw tooLarge(source);
    const refuse = (why: string): never => {
      throw new GridproofError(`${source}: ${why}`);
    };
    const json = typeof text === 'string' ? text : decodeData(text, source);
    let record: object;
    let input: TypedValues;
    try {
      record = JSON.parse(json.trim());
      input = fields.fromRecord(record);
    } catch (thrown) {
      return refuse(
        `the input must be ${thrown instanceof SyntaxError ? 'one JSON object: ' : ''}${messageOf(thrown)}`,
      );
    }
    const why = whyNoInput(fields, usual, record, input);
    return why ? refuse(why) : kind.isLegal(input) ? input : refuse("it breaks the problem's rule `legal`");
  }
  const kind = typedKind(modelKind(fields.model, gridsRule(fields)), {
    input: fields,
    usual,
    legal: legal && ((input) => legal(fields.toRecord(input))),
    make: make && ((random, scale) => returnedBy('make', () => fields.fromRecord(make(random, scale)))),
    redraw: familyDrawer(fields),
    isMadeOnly: make !== undefined && !legal,
    read,
  });
  return kind;
}

export function typedForm(problem: InputProblem, fields: TypedInput): InputForm {
  const { check } = problem;
  return {
    model: fields.model,
    own: {
      kind: typedInputKind(problem, fields) as InputKind,
      check: check && ((input, actual, expected) => check(fields.toRecord(input as TypedValues), actual, expected)),
    },
    toCompared: (answer) => new ExactAnswer(answer),
    casesOf: (input) => [(input as TypedValues).values],
    recordsOf: (input) => [fields.toRecord(input as TypedValues)],
    inputOf: (record, who) => returnedBy(who, () => fields.fromRecord(record)),
    withValues: (input, values) => ({ ...input, values }),
  };
}
