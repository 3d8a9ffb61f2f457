/** How large the inputs of a model are. */
import { MAX_INPUT_BYTES } from '../grid/read.ts';
import { nearestZero } from './cell-set.ts';
import {
  atMost,
  constant,
  type Expression,
  type Limit,
  plus,
  productOf,
  sumOf,
  variableAt,
  variablesIn,
} from './expression.ts';
import { boardsOf, type GridField, type InputModel, listOf, sidesOf, type Variable } from './model.ts';
import { bindingLimits, narrowByLists } from './model-builder.ts';
import type { Interval, Ranges } from './ranges.ts';

/** About two million. Where the limits allow more values in a case, each size reaches its greatest in turn. */
export const MOST_VALUES = 2 ** 21;
/** The longest text of the cases that can be read back, with a line for their number or their end. */
export const MOST_BYTES = MAX_INPUT_BYTES - 1024;
/** However small the cases are, an input has no more than this many. */
const MOST_CASES = 2 ** 17;

/** The scalars that the sides of boards are made of. */
export const sideVariables = (model: InputModel): Variable[] =>
  variablesIn(...boardsOf(model).flatMap(sidesOf)).map((index) => model.variables[index]);

/** The scalars that decide how many cells and list items a case has. */
export function shapeVariables(model: InputModel): Variable[] {
  const lengths = variablesIn(...model.lists.map((list) => list.length)).map((index) => model.variables[index]);
  return [...new Set([...sideVariables(model), ...lengths])];
}

/** The cells of all boards. */
export const cellsExpression = (model: InputModel): Expression =>
  sumOf(boardsOf(model).map((board) => productOf(sidesOf(board))));

export const itemsExpression = ({ lists }: InputModel): Expression => sumOf(lists.map((list) => list.length));

/** How many values a case holds: cells, numbers and letters. */
export function volumeExpression(model: InputModel): Expression {
  const stored = model.variables.filter(({ role }) => role !== 'count');
  return sumOf([
    ...model.grids.map((grid) => productOf(sidesOf(grid))),
    ...stored.map((variable) =>
      productOf([
        listOf(model, variable)?.length ?? constant(1),
        variable.letters ? variableAt(variable.index) : constant(1),
      ]),
    ),
  ]);
}

/** Whether values are taken to be as long, or as short, as their limits allow. */
type Width = 'widest' | 'narrowest';

function widthOf(texts: readonly (string | number)[], width: Width): number {
  const lengths = texts.map((text) => Buffer.byteLength(String(text)));
  return width === 'widest' ? Math.max(...lengths) : Math.min(...lengths);
}

/** The widest and the narrowest integer of a range are among these. */
const extremesOf = ([least, most]: Interval): number[] => [least, most, nearestZero([least, most])].map(Math.round);

/** The bytes that a cell takes, with the space after it. */
function cellWidth({ ranges }: InputModel, { symbols, cells, spaced }: GridField, width: Width): number {
  const texts = symbols ?? cells.flatMap(([least, most]) => extremesOf([ranges.of(least)[0], ranges.of(most)[1]]));
  return widthOf(texts, width) + Number(spaced);
}

/** The bytes that a value takes, with the space after it. For a word, those that a letter takes. */
const valueWidth = ({ ranges }: InputModel, { index, letters, labels }: Variable, width: Width): number =>
  widthOf(letters ?? labels ?? extremesOf(ranges.of(variableAt(index))), width) + Number(!letters);

/** How many bytes the text of a case has, at most or at least. */
export function textExpression(model: InputModel, width: Width): Expression {
  const grids = model.grids.map((grid) => {
    const cells = productOf([grid.cols, constant(cellWidth(model, grid, width))]);
    return productOf([...sidesOf(grid).slice(0, -1), plus(cells, Number(!grid.spaced))]);
  });
  const stored = model.variables.filter(({ role }) => role !== 'count');
  const values = stored.map((variable) => {
    const each = constant(valueWidth(model, variable, width));
    const one = variable.letters ? plus(productOf([each, variableAt(variable.index)]), 1) : each;
    return productOf([listOf(model, variable)?.length ?? constant(1), one]);
  });
  return sumOf([...grids, ...values, constant(model.layout.length)]);
}

/** The limit that keeps a measure of a case's size within `most`, or else at its least. None, if it holds anyway. */
export function limitSize(size: Expression, most: number, ranges: Ranges): Limit[] {
  const [least, greatest] = ranges.of(size);
  const origin = { line: 0, column: 0, text: 'the limit of the size of an input' };
  return greatest > most ? [atMost(size, constant(Math.max(most, least)), origin)] : [];
}

const textLimits = new WeakMap<InputModel, Partial<Record<Width, Limit[]>>>();

/** The limit that keeps a case's text short enough to be read back, if one is needed. It is worked out once. */
export function limitText(model: InputModel, width: Width): Limit[] {
  const known = textLimits.get(model) ?? {};
  known[width] ??= limitSize(textExpression(model, width), MOST_BYTES, model.ranges);
  textLimits.set(model, known);
  return known[width];
}

/** How many values and cases an input of several cases has room for, so that its text can be read back. */
export interface Room {
  readonly values: number;
  readonly cases: number;
}

export function roomForCases(model: InputModel): Room {
  const width = Math.max(
    ...model.grids.map((grid) => cellWidth(model, grid, 'widest')),
    ...model.variables.map((variable) => valueWidth(model, variable, 'widest')),
  );
  // One more byte is for a line's end. A little is added to the values, so that small cases can follow the largest.
  const values = Math.floor(Math.min(MOST_VALUES * 1.05, MOST_BYTES / (width + 1)));
  const leastCase = Math.max(1, model.ranges.of(volumeExpression(model))[0]);
  return { values, cases: Math.floor(Math.min(MOST_CASES, values / leastCase)) };
}

/** The fewest values that a case holds, with `greatest` at its greatest. The few scalars are not counted. */
export function leastVolume(model: InputModel, greatest?: Variable): number {
  const { ranges } = model;
  const fixed = greatest && ranges.fixed(greatest.index, ranges.most[greatest.index], bindingLimits(model, ranges));
  return (
    (fixed ?? ranges).of(volumeExpression(model))[0] - model.variables.filter(({ role }) => role === 'scalar').length
  );
}

/** The least and the greatest that the longest side of a case can be. */
export function sideLimits(model: InputModel): { least: number; most: number } {
  const sides = boardsOf(model)
    .flatMap(sidesOf)
    .map((side) => model.ranges.of(side).map(Math.floor));
  if (sides.length === 0) return { least: 1, most: Infinity };
  return { least: Math.max(...sides.map(([least]) => least)), most: Math.max(...sides.map(([, most]) => most)) };
}

/** The model without the cases that have a side above `maxSide`, or a longer list than a grid of that side has cells. */
export function limitedTo(model: InputModel, maxSide: number): InputModel {
  if (maxSide >= sideLimits(model).most) return model;
  const origin = { line: 0, column: 0, text: `--max-size ${maxSide}` };
  const limits = [
    ...model.limits,
    ...boardsOf(model)
      .flatMap(sidesOf)
      .map((side) => atMost(side, constant(maxSide), origin)),
    ...model.lists.map(({ length }) =>
      atMost(length, constant(Math.max(maxSide ** 2, model.ranges.of(length)[0])), origin),
    ),
  ];
  const limited = { ...model, limits, ranges: model.ranges.copy() };
  narrowByLists(limited, limited.ranges);
  return limited;
}
