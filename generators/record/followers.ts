/**
 * A statement often says `1 <= x <= N` where it means a row. Such a name is no point, but it follows a size, and the
 * shrink passes also try moving it with that size's lines or items.
 */
import type { InputModel, Variable } from '../../input/model.ts';
import { shapeVariables } from '../../input/sizes.ts';
import type { Value, Values } from '../../input/values.ts';
import { withColumns } from './move.ts';

/** The names whose greatest value is the size, or less, and falls with it. */
export function followersOf(model: InputModel, { index: size }: Variable): Variable[] {
  const { ranges, points } = model;
  const limits = [...model.limits, ...model.lists.flatMap((list) => list.limits)];
  const lower = ranges.fixed(size, Math.floor((ranges.least[size] + ranges.most[size]) / 2), limits);
  const others = [...shapeVariables(model), ...points.flatMap(({ row, col }) => [row, col])];
  return model.variables.filter((variable) => {
    const { index, role, letters, choices } = variable;
    if (!lower || role === 'count' || letters || choices || others.includes(variable)) return false;
    return lower.most[index] < ranges.most[index] && ranges.most[index] <= ranges.most[size];
  });
}

/** `target` says where each line goes. Lines count from 0, and the followers from the least value that any has. */
export function moveFollowers(
  { ranges }: InputModel,
  values: Values,
  followers: readonly Variable[],
  target: (line: number) => number,
): Values {
  const base = Math.min(...followers.map(({ index }) => ranges.least[index]));
  const moved = ({ index }: Variable): Value[] =>
    values.columns[index].map((value) => target(Number(value) - base) + base);
  return withColumns(
    values,
    followers.map((variable) => [variable, moved(variable)]),
  );
}
