/** The values of one case. They are never changed once they are complete, so inputs may share parts. */
import { sum } from '../model/lists.ts';
import { type CellSet, toCellSet } from './cell-set.ts';
import { type Environment, evaluate, evaluateCount } from './expression.ts';
import { type Board, boardsOf, type GridField, type InputModel, type ListField, type Position } from './model.ts';

export interface Shape {
  readonly layers: number;
  readonly rows: number;
  readonly cols: number;
}

/** The cells of a grid: layer after layer, and row after row. */
export interface Table extends Shape {
  readonly cells: Int8Array | Int32Array | Float64Array;
}

/** An integer, a label's place, or a word. */
export type Value = number | string;

export interface Values {
  /** For each variable, its one value or its value in each item. */
  readonly columns: readonly (readonly Value[])[];
  /** For each of the model's grids. */
  readonly tables: readonly Table[];
}

/** A value as limits see it. */
export const numberOf = (value: Value): number => (typeof value === 'string' ? value.length : value);

/** The scalars' values. The other variables are filled in by whoever needs them. */
export const environmentOf = ({ columns }: Pick<Values, 'columns'>): Environment =>
  columns.map((column) => numberOf(column[0] ?? 0));

export const lengthOf = (list: ListField, { columns }: Pick<Values, 'columns'>): number =>
  columns[list.variables[0].index].length;

/** Puts one item's values into the environment. */
export function enterItem(
  environment: Environment,
  list: ListField,
  { columns }: Pick<Values, 'columns'>,
  item: number,
): void {
  for (const { index } of list.variables) environment[index] = numberOf(columns[index][item]);
}

export const shapeOf = ({ layers, rows, cols }: Board, environment: Environment): Shape => ({
  layers: layers ? evaluateCount(layers, environment) : 1,
  rows: evaluateCount(rows, environment),
  cols: evaluateCount(cols, environment),
});

export const volumeOf = ({ layers, rows, cols }: Shape): number => layers * rows * cols;

export const cellSetOf = ({ cells }: GridField, environment: Environment): CellSet =>
  toCellSet(cells.map(([least, most]) => [Math.ceil(evaluate(least, environment)), evaluateCount(most, environment)]));

/** A table of zeros, in the narrowest array that holds every value of the set. */
export function newTable({ layers, rows, cols }: Shape, set: CellSet): Table {
  const greatest = Math.max(...set.flat().map(Math.abs));
  const Cells = greatest < 2 ** 7 ? Int8Array : greatest < 2 ** 31 ? Int32Array : Float64Array;
  return { layers, rows, cols, cells: new Cells(layers * rows * cols) };
}

export function isOnBorder({ rows, cols }: Shape, cell: number): boolean {
  const [row, col] = [Math.floor(cell / cols) % rows, cell % cols];
  return row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
}

/** The cells on the border of each layer. */
export function borderCells({ layers, rows, cols }: Shape): number[] {
  const cells: number[] = [];
  for (let line = 0; line < layers * rows; line++) {
    const step = line % rows === 0 || line % rows === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += step) cells.push(line * cols + col);
  }
  return cells;
}

/** The cells that a position names, by their place in reading order: one for each item of `list`, or else one. */
export function cellsAt(
  position: Position,
  values: Pick<Values, 'columns'>,
  { cols }: Shape,
  list = position.list,
): number[] {
  const environment = environmentOf(values);
  return Array.from({ length: list ? lengthOf(list, values) : 1 }, (_, item) => {
    if (list) enterItem(environment, list, values, item);
    return evaluateCount(position.row, environment) * cols + evaluateCount(position.col, environment);
  });
}

/** The cells of all boards, those without a grid too. */
export function countCells(model: InputModel, values: Values): number {
  const environment = environmentOf(values);
  return sum(boardsOf(model).map((board) => volumeOf(shapeOf(board, environment))));
}

/** Equal for equal values, and for no others. */
export function keyOfValues({ columns, tables }: Values): string {
  const cells = tables.map(({ cells }) =>
    Buffer.from(cells.buffer, cells.byteOffset, cells.byteLength).toString('latin1'),
  );
  return `${JSON.stringify(columns)}${cells.join('')}`;
}
