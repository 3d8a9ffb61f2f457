/** `(r, c) turns at right angles`: the points of a list are the corners of a path along rows and columns. */

import { columnOf, withColumns } from '../columns.ts';
import { atMost, constant } from '../schema/expression.ts';
import { sidesOf, type Variable } from '../schema/nodes.ts';
import type { Values } from '../schema/values.ts';
import { RuleError, repeatHolding, type Site } from './rule.ts';

export function rightAngles({ origin }: Site, { variables }: { variables: readonly Variable[] }): void {
  const repeat = repeatHolding(variables, 'only the points of one list can turn');
  const [{ point }, col] = variables;
  if (variables.length !== 2 || point?.col !== col) throw new RuleError('this needs a point: add `(r, c) is a cell`');
  const { board, base } = point;

  /** The rows and the columns, and which of the two changes on the way to an item. They take turns. */
  function pathIn(values: Values): { lines: number[][]; changing(item: number): number } {
    const lines = variables.map((variable) => columnOf(values, variable).map(Number));
    const first = Number(lines[0][0] === lines[0][1]);
    return { lines, changing: (item) => (first + item + 1) % 2 };
  }

  repeat.rules.push({
    origin,
    limits: () => sidesOf(board).map((side) => atMost(constant(2), side, origin)),
    findBreach(values) {
      const { lines, changing } = pathIn(values);
      const isTurn = (item: number): boolean =>
        lines.every((own, axis) => (own[item] !== own[item - 1]) === (axis === changing(item)));
      const item = lines[0].findIndex((_, place) => place > 0 && !isTurn(place));
      return item < 0
        ? undefined
        : `(${lines[0][item]}, ${lines[1][item]}) after (${lines[0][item - 1]}, ${lines[1][item - 1]})`;
    },
    enforce(values) {
      const { lines, changing } = pathIn(values);
      for (let item = 1; item < lines[0].length; item++) {
        const [moved, kept] = [lines[changing(item)], lines[1 - changing(item)]];
        kept[item] = kept[item - 1];
        if (moved[item] === moved[item - 1]) moved[item] += moved[item] > base ? -1 : 1;
      }
      return withColumns(
        values,
        variables.map((variable, axis) => [variable, lines[axis]]),
      );
    },
  });
}
