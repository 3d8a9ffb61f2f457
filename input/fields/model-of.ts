/** Turns the grids, cells and boxes among typed fields into a model, as a description's lines are. */
import { MAX_AREA } from '../../grid/define-space.ts';
import { GridproofError } from '../../model/error.ts';
import { figure } from '../../model/wording.ts';
import { type CellSet, toCellSet } from '../cell-set.ts';
import { atMost, constant, type Origin, variableAt } from '../expression.ts';
import type { GridField, InputModel, Variable } from '../model.ts';
import { ModelBuilder } from '../model-builder.ts';
import { leastVolume, shapeVariables } from '../sizes.ts';
import type { GridsField, PlaceField } from './fields.ts';

/** The names of the variables that hold a cell, and of those that hold a box by its first and its last cell. */
export const PARTS = { cell: ['row', 'col'], box: ['top', 'left', 'bottom', 'right'] } as const;

/** A rule of a field has no line, so its text says it in words. */
const ruleOf = (text: string): Origin => ({ line: 0, column: 0, text });

function limit(builder: ModelBuilder, { index, name }: Variable, least: number, most: number): void {
  const origin = ruleOf(`${least} <= ${name} <= ${most}`);
  builder.addLimit(atMost(constant(least), variableAt(index), origin));
  builder.addLimit(atMost(variableAt(index), constant(most), origin));
}

function addGrid(builder: ModelBuilder, name: string, { space }: GridsField): void {
  const origin = ruleOf(`${name}: grids(…)`);
  function addSide(part: string, sides: readonly number[]): Variable {
    const variable = builder.addVariable(`${name}.${part}`, 'scalar', origin);
    if (space.base !== undefined) variable.choices = sides;
    limit(builder, variable, sides[0], sides[sides.length - 1]);
    return variable;
  }
  const rows = addSide('rows', space.heights);
  const cols = space.square ? rows : addSide('cols', space.widths);
  const [least, most] = 'values' in space ? space.values : [0, space.symbols.length - 1];
  const grid = builder.addGrid({
    name,
    origin,
    rows: variableAt(rows.index),
    cols: variableAt(cols.index),
    cells: [[constant(least), constant(most)]],
    symbols: 'values' in space ? undefined : space.symbols,
    spaced: true,
  });
  if ('values' in space) return;
  if (space.frame > 0)
    grid.rules.push({
      rule: 'border',
      cells: [[0, 0]],
      origin: ruleOf(`the border of ${name} is ${space.symbols[0]}`),
    });
  for (const { symbol, ...count } of space.symbolCounts ?? []) {
    const variable = builder.countOf(grid, [[symbol, symbol]], `count(${space.symbols[symbol]}) in ${name}`, origin);
    limit(builder, variable, count.least, count.most);
  }
}

function heldCells(name: string, grid: GridField, holds: readonly (string | number)[], { space }: GridsField): CellSet {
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
  const grid = builder.grids.find((one) => one.name === item.of);
  if (!grid) {
    const known = Object.keys(grids).join(', ') || 'none';
    throw new GridproofError(
      `\`${name}\` is a ${item.is} of \`${item.of}\`, which must be a field from grids(…) itself, without map or filter. The grids are: ${known}`,
    );
  }
  const origin = ruleOf(`${name} lies within ${grid.name}`);
  const length = field.is === 'list' ? builder.addVariable(`${name}.length`, 'scalar', origin) : undefined;
  const parts = PARTS[item.is].map((part) =>
    builder.addVariable(`${name}.${part}`, length ? 'item' : 'scalar', origin),
  );
  if (length && field.is === 'list') {
    limit(builder, length, field.least, field.most);
    builder.addList(undefined, variableAt(length.index), parts, origin);
  }
  const [top, left, bottom, right] = parts;
  const at = builder.addPoint({ name, row: top, col: left, board: grid, base: 0 }, origin);
  if (item.is === 'box') {
    builder.addPoint({ name, row: bottom, col: right, board: grid, base: 0 }, origin);
    builder.addLimit(atMost(variableAt(top.index), variableAt(bottom.index), ruleOf(`${name} has a row`)));
    builder.addLimit(atMost(variableAt(left.index), variableAt(right.index), ruleOf(`${name} has a column`)));
  } else if (item.holds) {
    const cells = heldCells(name, grid, item.holds, grids[grid.name]);
    grid.rules.push({ rule: 'holds', at, cells, origin: ruleOf(`${name} holds ${item.holds.join(' or ')}`) });
  }
}

/** @throws GridproofError if the fields contradict each other, or allow too large an input. */
export function modelOf(grids: Record<string, GridsField>, places: Record<string, PlaceField>): InputModel {
  const builder = new ModelBuilder();
  for (const [name, field] of Object.entries(grids)) addGrid(builder, name, field);
  for (const [name, field] of Object.entries(places)) addPlace(builder, name, field, grids);
  const { model, contradiction } = builder.finish();
  if (contradiction)
    throw new GridproofError(`no input can meet the rule \`${contradiction.origin.text}\` together with the others`);
  if (shapeVariables(model).some((variable) => leastVolume(model, variable) > MAX_AREA))
    throw new GridproofError(`an input would hold more than the limit of ${figure(MAX_AREA)} cells and values`);
  return model;
}
