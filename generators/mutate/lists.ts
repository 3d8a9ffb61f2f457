/** Mutates a list: as a sequence of items or, if its items are different cells of a board, as the shape that they form. */
import type { InputModel, ListField, Point, Variable } from '../../input/model.ts';
import type { Interval } from '../../input/ranges.ts';
import { environmentOf, shapeOf, type Value, type Values } from '../../input/values.ts';
import { range } from '../../model/lists.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { mutateLayer } from './changes.ts';

/** The values of each of a list's variables. They are wishes, which the list's limits may still change. */
export type Items = Map<Variable, readonly Value[]>;

/** `columns` has the old values of the list's variables, in their order. */
export function mutateItems(
  { ranges }: InputModel,
  { variables }: ListField,
  columns: readonly (readonly Value[])[],
  length: number,
  changes: boolean,
  random: Random,
): Items {
  const before = columns[0].length;
  const items: Items = new Map(variables.map((variable, place) => [variable, columns[place]]));
  if (before === 0 || (before === length && !changes)) return items;
  const mutateRow = (row: readonly number[], values: Interval): number[] => [
    ...mutateLayer(
      { rows: 1, cols: before, cells: Float64Array.from(row) },
      { rows: 1, cols: length },
      [values],
      random,
    ).cells,
  ];
  const one = random.pick(variables);
  if (before === length && !one.letters && random.chance(0.5))
    return items.set(one, mutateRow(items.get(one) as number[], [ranges.least[one.index], ranges.most[one.index]]));
  // Whole items are repeated, dropped and put in another order, by mutating the row of their places.
  const places = mutateRow(range(before), [0, before - 1]);
  return new Map(variables.map((variable, column) => [variable, places.map((place) => columns[column][place])]));
}

/** A list of different cells, and its board's old and new size. */
export interface ListedShape {
  readonly point: Point;
  readonly before: Size;
  readonly size: Size;
}

/** On a board with more cells than this for each item, so few items form no shape. */
const MOST_CELLS_PER_ITEM = 50;

/** Nothing, for any other list. `columns` has the new board's sides. */
export function asShape(
  model: InputModel,
  list: ListField,
  old: Values,
  columns: Values['columns'],
): ListedShape | undefined {
  const point = model.points.find(({ row, col }) => list.variables.includes(row) && list.variables.includes(col));
  if (!point || list.variables.length > 2 || list.distinct.length === 0) return undefined;
  const [before, size] = [old, { columns }].map((values) => shapeOf(point.board, environmentOf(values)));
  const most = MOST_CELLS_PER_ITEM * model.ranges.of(list.length)[1];
  return [before, size].every(({ rows, cols }) => rows * cols > 0 && rows * cols <= most)
    ? { point, before, size }
    : undefined;
}

export function mutateShape(
  { point, before, size }: ListedShape,
  old: Values,
  changes: boolean,
  random: Random,
): Items {
  const { row, col, base } = point;
  const [rows, cols] = [old.columns[row.index], old.columns[col.index]];
  const items = (...lines: (readonly Value[])[]): Items =>
    new Map([row, col].map((variable, side) => [variable, lines[side]]));
  if (!changes && before.rows === size.rows && before.cols === size.cols) return items(rows, cols);
  const layer = { rows: before.rows, cols: before.cols, cells: new Uint8Array(before.rows * before.cols) };
  for (const item of rows.keys())
    layer.cells[(Number(rows[item]) - base) * before.cols + Number(cols[item]) - base] = 1;
  const { cells } = mutateLayer(layer, size, [[0, 1]], random);
  const listed = range(cells.length).filter((cell) => cells[cell] === 1);
  return items(
    listed.map((cell) => base + Math.floor(cell / size.cols)),
    listed.map((cell) => base + (cell % size.cols)),
  );
}
