/** Mutates a list: as a sequence of items or, if its items are different cells of a board, as the shape that they form. */

import { columnOf, environmentOf, numberOf, shapeOf } from '../../input/columns.ts';
import type { InputModel, Point, Repeat, Variable } from '../../input/schema/nodes.ts';
import type { Interval } from '../../input/schema/ranges.ts';
import type { Value, Values } from '../../input/schema/values.ts';
import { range } from '../../model/lists.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { mutateLayer } from './changes.ts';
import type { Material } from './edits.ts';

/** The values of each of a list's variables. They are proposals, which the list's limits may still change. */
export type Items = Map<Variable, readonly Value[]>;

/** A row of numbers within a range, with another length or one change. */
export function mutateRow(
  row: readonly number[],
  length: number,
  values: Interval,
  random: Random,
  material?: Material,
): number[] {
  const layer = { rows: 1, cols: row.length, cells: Float64Array.from(row) };
  return [...mutateLayer(layer, { rows: 1, cols: length }, [values], random, material).cells];
}

export function mutateLetters(letters: readonly string[], word: string, length: number, random: Random): string {
  const places = Array.from(word || letters[0], (letter) => letters.indexOf(letter));
  return mutateRow(places, length, [0, letters.length - 1], random)
    .map((place) => letters[place])
    .join('');
}

/** `columns` has the old values of the list's variables, in their order. */
export function mutateItems(
  { ranges }: InputModel,
  { item: { variables } }: Repeat,
  columns: readonly (readonly Value[])[],
  length: number,
  changes: boolean,
  random: Random,
  material: Material,
): Items {
  const before = columns[0].length;
  const items: Items = new Map(variables.map((variable, place) => [variable, columns[place]]));
  if (before === 0 || (before === length && !changes)) return items;
  const one = random.pick(variables.filter(({ role }) => role !== 'counter'));
  if (before === length && random.chance(0.7)) {
    const [column, item] = [columns[variables.indexOf(one)], random.int(0, length - 1)];
    if (!one.letters)
      return items.set(one, mutateRow(column as number[], length, ranges.intervalOf(one.index), random, material));
    return items.set(
      one,
      column.with(item, mutateLetters(one.letters, String(column[item]), numberOf(column[item]), random)),
    );
  }
  // Whole items are repeated, dropped and put in another order, by mutating the row of their places.
  const places = mutateRow(range(before), length, [0, before - 1], random);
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

/** Nothing, for any other list. `values` has the new board's sides. */
export function asShape(model: InputModel, list: Repeat, old: Values, values: Values): ListedShape | undefined {
  const point = model.points.find(({ row }) => row.within === list);
  if (!point || list.item.descendants.length > 2 || list.distinct.length === 0) return undefined;
  const [before, size] = [old, values].map((one) => shapeOf(point.board, environmentOf(one)));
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
  const [rows, cols] = [columnOf(old, row), columnOf(old, col)];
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
