/** A case as the user's functions see it: a record of the description's names. */
import { Grid } from '../grid/grid.ts';
import { IntGrid } from '../grid/int-grid.ts';
import { range } from '../model/lists.ts';
import type { Expression } from './expression.ts';
import { type GridField, type InputModel, listOf, type Variable } from './model.ts';
import { cellSetOf, environmentOf, lengthOf, newTable, type Table, type Value, type Values } from './values.ts';

export type InputRecord = Record<string, unknown>;

/** Quoted cells and other symbols give a `Grid`, and numbers an `IntGrid`. A grid with layers is a list of those. */
function toGrid(field: GridField, { layers, rows, cols, cells }: Table): Grid | IntGrid | (Grid | IntGrid)[] {
  const grids = range(layers).map((layer) => {
    const own = cells.subarray(layer * rows * cols, (layer + 1) * rows * cols);
    return field.symbols
      ? new Grid(rows, cols, field.symbols, new Uint8Array(own))
      : new IntGrid(rows, cols, new Float64Array(own));
  });
  return field.layers ? grids : grids[0];
}

/** Every part is a new copy, so a function may change what it gets. */
export function toRecord(model: InputModel, values: Values): InputRecord {
  const record: InputRecord = {};
  const shown = ({ index, labels }: Variable): Value[] =>
    values.columns[index].map((value) => labels?.[value as number] ?? value);
  for (const variable of model.variables) {
    if (variable.role !== 'count')
      record[variable.name] = variable.role === 'scalar' ? shown(variable)[0] : shown(variable);
  }
  for (const list of model.lists) {
    if (list.name === undefined) continue;
    const columns = list.variables.map(shown);
    record[list.name] =
      columns.length === 1
        ? columns[0]
        : range(lengthOf(list, values)).map((item) => columns.map((column) => column[item]));
  }
  for (const [index, grid] of model.grids.entries()) record[grid.name] = toGrid(grid, values.tables[index]);
  return record;
}

/** The rows of a `Grid`, an `IntGrid`, or a list of strings or arrays. */
function rowsOf(value: unknown, name: string): unknown[][] {
  const rows = (value as Partial<Grid> | undefined)?.toArrays?.() ?? value;
  const isRow = (row: unknown): boolean => typeof row === 'string' || Array.isArray(row);
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every(isRow))
    throw new Error(`a record whose \`${name}\` is a grid`);
  return rows.map((row) => [...row]);
}

function columnOf(model: InputModel, variable: Variable, record: InputRecord): unknown[] | undefined {
  const list = listOf(model, variable);
  const own = record[variable.name];
  if (!list) return own === undefined ? undefined : [own];
  const items = list.name === undefined ? undefined : record[list.name];
  if (Array.isArray(own) || !Array.isArray(items)) return Array.isArray(own) ? own : undefined;
  return list.variables.length === 1 ? items : items.map((item) => item?.[list.variables.indexOf(variable)]);
}

/**
 * The values in a record from a user's function. A name that is a side or a length follows from its grid or list,
 * whatever the record says, so a law may change a grid alone. The result may still break a rule.
 * @throws Error that says what the value should be.
 */
export function fromRecord(model: InputModel, value: unknown): Values {
  if (typeof value !== 'object' || value === null) throw new Error("a record of the input's names");
  const record = value as InputRecord;
  const found = model.variables.map((variable) => (variable.role === 'count' ? [] : columnOf(model, variable, record)));
  const setSize = (size: Expression | undefined, count: number | undefined): void => {
    if (size?.op === 'variable' && count !== undefined) found[size.index] = [count];
  };
  for (const list of model.lists) setSize(list.length, found[list.variables[0].index]?.length);
  const stacks = model.grids.map((grid) => {
    const own = record[grid.name];
    const stack = (grid.layers && Array.isArray(own) && own.length > 0 ? own : [own]).map((layer) =>
      rowsOf(layer, grid.name),
    );
    const shape = { layers: stack.length, rows: stack[0].length, cols: stack[0][0].length };
    if (stack.some((rows) => rows.length !== shape.rows || rows.some((row) => row.length !== shape.cols)))
      throw new Error(`a record whose \`${grid.name}\` has rows of one length`);
    for (const side of ['layers', 'rows', 'cols'] as const) setSize(grid[side], shape[side]);
    return { shape, cells: stack.flat(2) };
  });
  const columns = model.variables.map(({ name, index, labels, letters }) => {
    const column = found[index];
    if (!column) throw new Error(`a record with \`${name}\``);
    return column.map((one): Value => labels?.indexOf(String(one)) ?? (letters ? String(one) : Number(one)));
  });
  const tables = model.grids.map((grid, index): Table => {
    const { shape, cells } = stacks[index];
    const numbers = cells.map((cell) => grid.symbols?.indexOf(String(cell)) ?? Number(cell));
    const table = newTable(shape, cellSetOf(grid, environmentOf({ columns })));
    table.cells.set(numbers);
    // A value that the narrow array has changed is illegal. It must stay as it is, so that the check of the rules sees it.
    const fits = numbers.every((number, cell) => table.cells[cell] === number && Number.isInteger(number));
    return fits ? table : { ...shape, cells: new Float64Array(numbers.length).fill(Number.NaN) };
  });
  return { columns, tables };
}
