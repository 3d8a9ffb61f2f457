/** How large the inputs of a model are. */
import { atMost, constant, type Expression, productOf, sumOf, variableAt, variablesIn } from './expression.ts';
import { boardsOf, type InputModel, listOf, sidesOf, type Variable } from './model.ts';
import { bindingLimits, narrowByLists } from './model-builder.ts';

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
