/** Turns typed fields into a model, as a description's lines are. */
import { MAX_AREA } from '../../../grid/space.ts';
import type { Choices } from '../../../model/choice.ts';
import { GridproofError } from '../../../model/error.ts';
import { figure } from '../../../model/wording.ts';
import { holdsCells } from '../../rules/holds.ts';
import { ModelBuilder } from '../../schema/builder.ts';
import { type CellSet, toCellSet } from '../../schema/cell-set.ts';
import { atMost, ruleCalled, variableAt } from '../../schema/expression.ts';
import type { GridNode, InputModel } from '../../schema/nodes.ts';
import { leastVolume, sizeVariables } from '../../schema/sizes.ts';
import { addBounded, addGridSpace, finishFields } from '../grid-space.ts';
import type { GridsField, PlaceField } from './fields.ts';

/** The names of the variables that hold a cell, and of those that hold a box by its first and its last cell. */
export const PARTS = { cell: ['row', 'col'], box: ['top', 'left', 'bottom', 'right'] } as const;

function heldCells(name: string, grid: GridNode, holds: readonly (string | number)[], { space }: GridsField): CellSet {
  const [least, most] = 'values' in space ? space.values : [0, Infinity];
  const values = holds.map((one) => grid.symbols?.indexOf(String(one)) ?? Number(one));
  if (values.length === 0 || !values.every((value) => Number.isInteger(value) && value >= least && value <= most))
    throw new GridproofError(
      `\`${name}\` must hold ${JSON.stringify(holds)}, but not all of those are cells of \`${grid.name}\``,
    );
  return toCellSet(values.map((value) => [value, value]));
}

function addPlace(builder: ModelBuilder, name: string, field: PlaceField, grids: Record<string, GridsField>): void {
  const item = field.is === 'list' ? field.item : field;
  const grid = builder.root.grids.find((one) => one.name === item.of);
  if (!grid) {
    const known = Object.keys(grids).join(', ') || 'none';
    throw new GridproofError(
      `\`${name}\` is a ${item.is} of \`${item.of}\`, which must be a field from grids(…) itself, without map or filter. The grids are: ${known}`,
    );
  }
  const origin = ruleCalled(`${name} lies within ${grid.name}`);
  const length =
    field.is === 'list' ? addBounded(builder, `the length of ${name}`, field.least, field.most) : undefined;
  const list = length && builder.addRepeat({ form: 'lines', length: variableAt(length.index), origin });
  const parts = PARTS[item.is].map((part) => builder.addVariable(`${name}.${part}`, origin, list));
  list?.item.layout.push(parts);
  const [top, left, bottom, right] = parts;
  const at = builder.addPoint({ name, row: top, col: left, board: grid, base: 0 }, origin);
  if (item.is === 'box') {
    builder.addPoint({ name, row: bottom, col: right, board: grid, base: 0 }, origin);
    builder.addLimit(atMost(variableAt(top.index), variableAt(bottom.index), ruleCalled(`${name} has a row`)));
    builder.addLimit(atMost(variableAt(left.index), variableAt(right.index), ruleCalled(`${name} has a column`)));
  } else if (item.holds) {
    const cells = heldCells(name, grid, item.holds, grids[grid.name]);
    holdsCells({ builder, grid, origin: ruleCalled(`${name} holds ${item.holds.join(' or ')}`) }, { at, cells });
  }
}

/** @throws GridproofError if the fields contradict each other, or allow too large an input. */
export function modelOf(
  grids: Record<string, GridsField>,
  places: Record<string, PlaceField>,
  arbitraries: Record<string, Choices>,
): InputModel {
  const builder = new ModelBuilder();
  for (const [name, { space }] of Object.entries(grids))
    addGridSpace(builder, space, { families: space.families, blanks: space.blanks }, true, name);
  for (const [name, field] of Object.entries(places)) addPlace(builder, name, field, grids);
  for (const [name, choices] of Object.entries(arbitraries)) builder.addArbitrary(name, choices);
  const model = finishFields(builder);
  if (sizeVariables(model).some((variable) => leastVolume(model, variable) > MAX_AREA + model.nodes.length))
    throw new GridproofError(`an input would hold more than the limit of ${figure(MAX_AREA)} cells and values`);
  return model;
}
