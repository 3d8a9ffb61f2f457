/** An input that is made of typed fields, and the way between it and the record that the user's functions get. */
import type { Arbitrary } from 'fast-check';
import { Choices, isArbitrary } from '../../../model/choice.ts';
import { GridproofError } from '../../../model/error.ts';
import { choiceOf, withColumns } from '../../columns.ts';
import { fromRecord, type InputRecord, toRecord } from '../../record.ts';
import type { GridHooks, InputModel } from '../../schema/nodes.ts';
import type { Values } from '../../schema/values.ts';
import { toJson } from '../../text/json.ts';
import { type Field, type GridsField, isGridsField, type JsonForm, type PlaceField } from './fields.ts';
import { modelOf, PARTS } from './model-of.ts';

/** A field that fast-check generates. */
interface PlainField extends JsonForm {
  readonly name: string;
  readonly choices: Choices;
  readonly holdsGrids: boolean;
}

type Place = Record<string, number>;

const same = (value: unknown): unknown => value;

function plainField(name: string, arbitrary: Arbitrary<unknown>, json: JsonForm | undefined): PlainField {
  const { flatten = same, revive = same } = json ?? {};
  const choices = new Choices(json ? arbitrary.map(flatten, revive) : arbitrary, `the field \`${name}\``);
  return { name, choices, flatten, revive, holdsGrids: json !== undefined };
}

/** A box's size as its last row and column, and back. */
const toCorners = ({ top, left, rows, cols }: Place): Place => ({
  top,
  left,
  bottom: top + rows - 1,
  right: left + cols - 1,
});
const toBox = ({ top, left, bottom, right }: Place): Place => ({
  top,
  left,
  rows: bottom - top + 1,
  cols: right - left + 1,
});

function placeFrom(name: string, field: PlaceField, flat: InputRecord): unknown {
  const { is } = field.is === 'list' ? field.item : field;
  const columns = PARTS[is].map((part) => [flat[`${name}.${part}`]].flat() as number[]);
  const places = columns[0].map((_, item) => {
    const place = Object.fromEntries(PARTS[is].map((part, index) => [part, columns[index][item]]));
    return is === 'box' ? toBox(place) : place;
  });
  return field.is === 'list' ? places : places[0];
}

function placeColumns(name: string, field: PlaceField, value: unknown): [string, unknown][] {
  const { is } = field.is === 'list' ? field.item : field;
  const keys = is === 'box' ? ['top', 'left', 'rows', 'cols'] : PARTS.cell;
  const places = (field.is === 'list' ? value : [value]) as Place[];
  if (!Array.isArray(places) || !places.every((place) => keys.every((key) => typeof place?.[key] === 'number')))
    throw new Error(`a record whose \`${name}\` is ${field.is === 'list' ? 'a list of ' : ''}{ ${keys.join(', ')} }`);
  return PARTS[is].map((part) => {
    const column = places.map((place) => (is === 'box' ? toCorners(place) : place)[part]);
    return [`${name}.${part}`, field.is === 'list' ? column : column[0]];
  });
}

export class TypedInput {
  readonly model: InputModel;
  readonly grids: Record<string, GridsField> = {};
  /** The fields that fast-check generates, in the order of the model's arbitraries. */
  readonly plain: PlainField[] = [];
  private readonly places: Record<string, PlaceField> = {};
  readonly names: readonly string[];

  /**
   * @param guard Wraps a grid's own families, so that what they throw is the definition's fault.
   * @throws GridproofError if a field is faulty.
   */
  constructor(fields: Record<string, Field>, guard: (families: GridHooks['families']) => GridHooks['families']) {
    this.names = Object.keys(fields);
    if (this.names.length === 0) throw new GridproofError('`input` has no field');
    for (const [name, field] of Object.entries(fields)) {
      if (isGridsField(field)) this.grids[name] = { space: { ...field.space, families: guard(field.space.families) } };
      else if (isArbitrary(field)) this.plain.push(plainField(name, field, field.json));
      else if (['cell', 'box', 'list'].includes(field?.is)) this.places[name] = field;
      else
        throw new GridproofError(
          `\`${name}\` in \`input\` must be grids(…), cellOf(…), boxOf(…), listOf(…) or a fast-check arbitrary`,
        );
    }
    this.model = modelOf(
      this.grids,
      this.places,
      Object.fromEntries(this.plain.map(({ name, choices }) => [name, choices])),
    );
  }

  /** Every part is a new copy, so a function may change what it gets. */
  toRecord(values: Values): InputRecord {
    const flat = toRecord(this.model, values);
    for (const [name, field] of Object.entries(this.places)) flat[name] = placeFrom(name, field, flat);
    for (const [index, { name, revive }] of this.plain.entries())
      flat[name] = revive(JSON.parse(choiceOf(values, this.model.arbitraries[index]).json));
    return Object.fromEntries(this.names.map((name) => [name, flat[name]]));
  }

  /** Each field's name and its value as JSON. */
  toJsonFields(input: Values): [name: string, json: string][] {
    const chosen = new Map(this.model.arbitraries.map((node) => [node.name, choiceOf(input, node).json]));
    return Object.entries(this.toRecord(input)).map(([name, value]) => [name, chosen.get(name) ?? toJson(value)]);
  }

  /**
   * The result may still break a rule.
   * @throws Error that says what the value should be.
   */
  fromRecord(value: unknown): Values {
    const record = Object(value) as InputRecord;
    const missing = this.names.find((name) => record[name] === undefined);
    if (missing !== undefined) throw new Error(`a record with \`${missing}\``);
    const columns = Object.entries(this.places).flatMap(([name, field]) => placeColumns(name, field, record[name]));
    return withColumns(
      fromRecord(this.model, { ...record, ...Object.fromEntries(columns) }),
      this.plain.map(({ name, choices, flatten }, index) => [
        this.model.arbitraries[index],
        [choices.of(flatten(record[name]))],
      ]),
    );
  }
}
