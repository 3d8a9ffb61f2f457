/** The small sizes of a model, as steps of an enumeration and as the sizes below a counterexample. */

import { atMost, constant, type Expression, evaluateCount, type Limit } from '../../input/expression.ts';
import { boardsOf, type InputModel } from '../../input/model.ts';
import { bindingLimits } from '../../input/model-builder.ts';
import type { Ranges } from '../../input/ranges.ts';
import { cellsExpression, itemsExpression, shapeVariables } from '../../input/sizes.ts';
import { countCells, lengthOf, numberOf, shapeOf, type Values, volumeOf } from '../../input/values.ts';
import type { Domain } from '../../model/input-kind.ts';
import { distinct, sum } from '../../model/lists.ts';
import { counted, inWords } from '../../model/wording.ts';
import { DEEP_INPUTS, DEFAULT_INPUTS, HOPELESS_AREA } from '../listed/domains.ts';
import { concatLists } from '../listed/enumerate.ts';
import { type CaseList, everyCase } from './enumerate.ts';

/** One value for each size, and all the cases that have those. */
export interface SmallSize extends CaseList {
  readonly name: string;
  readonly cells: number;
  readonly items: number;
}

/** No list that is longer than its least length by more than this can be enumerated. */
const EXTRA_ITEMS = 8;
/** A model with more small sizes than this is not enumerated at all. */
const MOST_SIZES = 20_000;
const NO_ORIGIN = { line: 0, column: 0, text: '' };

const between = (least: number, expression: Expression, most: number): Limit[] => [
  atMost(constant(least), expression, NO_ORIGIN),
  atMost(expression, constant(most), NO_ORIGIN),
];
const mostItems = (model: InputModel): number => model.ranges.of(itemsExpression(model))[0] + EXTRA_ITEMS;

/** Every size within the bounds above, or nothing if they are too many. */
export function smallSizes(model: InputModel): SmallSize[] | undefined {
  const [cells, items] = [cellsExpression(model), itemsExpression(model)];
  const limits = [
    ...bindingLimits(model, model.ranges),
    ...between(0, cells, HOPELESS_AREA),
    ...between(0, items, mostItems(model)),
  ];
  const variables = shapeVariables(model);
  const start = model.ranges.copy();
  let level: Ranges[] = start.narrow(limits) ? [start] : [];
  for (const { index } of variables) {
    if (sum(level.map((ranges) => ranges.count(index))) > MOST_SIZES) return undefined;
    level = level.flatMap((ranges) =>
      ranges.values(index).flatMap((value) => ranges.fixed(index, value, limits) ?? []),
    );
  }
  return level.map((ranges) => ({
    ...everyCase(model, ranges),
    name: variables.map(({ index }) => ranges.least[index]).join(),
    cells: sum(boardsOf(model).map((board) => volumeOf(shapeOf(board, ranges.least)))),
    items: sum(model.lists.map(({ length }) => evaluateCount(length, ranges.least))),
  }));
}

/** "every input of at most 6 cells and 2 list items, with cells in {1, 2, 1000}". */
function nameDomain(model: InputModel, covered: readonly SmallSize[], limit: string): string {
  const greatest = (measure: 'cells' | 'items'): number =>
    covered.reduce((most, size) => Math.max(most, size[measure]), 0);
  const bounds = [
    ...(greatest('cells') > 0 ? [counted(greatest('cells'), 'cell')] : []),
    ...(model.lists.length > 0 ? [counted(greatest('items'), 'list item')] : []),
  ];
  const namesByValues = new Map<string, string[]>();
  for (const [name, values] of new Map(covered.flatMap(({ restrictions }) => [...restrictions])))
    namesByValues.set(values, [...(namesByValues.get(values) ?? []), name]);
  const restrictions = [...namesByValues].map(([values, names]) => `${names.join(', ')} ${values}`);
  const size = bounds.length > 0 ? ` of at most ${bounds.join(' and ')}` : '';
  return `every input${size}${limit}${restrictions.length > 0 ? `, with ${inWords(restrictions)}` : ''}`;
}

type Bound = Pick<SmallSize, 'cells' | 'items'>;

/** One more list item is worth this many more cells, when the two compete for the budget. */
const CELLS_PER_ITEM = 4;

const within = (sizes: readonly SmallSize[], bound: Bound): SmallSize[] =>
  sizes.filter(({ cells, items }) => cells <= bound.cells && items <= bound.items);

/** How many cases lie within each bound. There may be thousands of both, so one sweep by cells counts them all. */
function countsWithin(sizes: readonly SmallSize[], bounds: readonly Bound[]): Map<Bound, number> {
  const waiting = sizes.toSorted((a, b) => b.cells - a.cells);
  const byItems = new Map<number, number>();
  const counts = new Map<Bound, number>();
  for (const bound of bounds.toSorted((a, b) => a.cells - b.cells)) {
    while (waiting.length > 0 && waiting[waiting.length - 1].cells <= bound.cells) {
      const { items, count } = waiting.pop() as SmallSize;
      byItems.set(items, (byItems.get(items) ?? 0) + count);
    }
    counts.set(bound, sum([...byItems].map(([items, count]) => (items <= bound.items ? count : 0))));
  }
  return counts;
}

/** The sizes within the bounds on cells and items that fit the budget, and that are the least lopsided. */
function chooseSizes(sizes: readonly SmallSize[], budget: number): SmallSize[] {
  const bounds = distinct(
    sizes.filter(({ count }) => count > 0 && count <= budget),
    ({ cells, items }) => `${cells} ${items}`,
  );
  const hasItems = bounds.some(({ items }) => items > 0);
  const balance = ({ cells, items }: Bound): number =>
    Math.min(cells || Infinity, hasItems ? CELLS_PER_ITEM * items : Infinity);
  const counts = countsWithin(sizes, bounds);
  const [best] = bounds
    .map((bound) => ({ bound, count: counts.get(bound) as number }))
    .filter(({ count }) => count <= budget)
    .sort((a, b) => balance(b.bound) - balance(a.bound) || b.count - a.count);
  return best ? within(sizes, best.bound) : [];
}

/** Each step allows more cells or, where there are none, more items. `limit` tells of --max-size. */
export function domainsOf(
  model: InputModel,
  sizes: readonly SmallSize[],
  deep: boolean,
  limit: string,
): Domain<Values>[] {
  const chosen = chooseSizes(sizes, deep ? DEEP_INPUTS : DEFAULT_INPUTS);
  // A size may be empty only because none of the few values fit it. It is not listed, but its restrictions are named.
  const listed = chosen.filter(({ count }) => count > 0);
  const measure = (size: SmallSize): number => size.cells || size.items;
  return [...new Set(listed.map(measure))]
    .sort((a, b) => a - b)
    .map((step) => ({
      ...concatLists(listed.filter((size) => measure(size) === step)),
      name: nameDomain(
        model,
        chosen.filter((size) => measure(size) <= step),
        limit,
      ),
    }));
}

/** The size of a case: its cells, then its list items and the letters of its words. */
export function sizeOfCase(model: InputModel, values: Values): { cells: number; items: number; letters: number } {
  const words = model.variables.filter(({ letters }) => letters).flatMap(({ index }) => values.columns[index]);
  return {
    cells: countCells(model, values),
    items: sum(model.lists.map((list) => lengthOf(list, values))),
    letters: sum(words.map(numberOf)),
  };
}

/** The cases of a lesser size, the shortest lists first. If those are not all, an endless list ends them. */
export function smallerCases(
  model: InputModel,
  sizes: readonly SmallSize[] | undefined,
  values: Values,
): Domain<Values>[] {
  const own = sizeOfCase(model, values);
  const [cells, items] = [cellsExpression(model), itemsExpression(model)];
  const lesser = (sizes ?? []).filter(
    (size) => size.cells < own.cells || (size.cells === own.cells && size.items < own.items),
  );
  const listed = lesser.filter(({ count }) => count > 0);
  const mayExist = (...limits: Limit[][]): boolean =>
    model.ranges.copy().narrow([...bindingLimits(model, model.ranges), ...limits.flat()]);
  const [listedCells, listedItems] = sizes ? [HOPELESS_AREA, mostItems(model)] : [-1, -1];
  const hasLongWord = model.variables.some(
    ({ index, letters }) => letters && values.columns[index].some((word) => numberOf(word) > model.ranges.least[index]),
  );
  const hasOthers =
    hasLongWord ||
    lesser.some(({ restrictions }) => restrictions.size > 0) ||
    mayExist(between(listedCells + 1, cells, own.cells - 1)) ||
    mayExist(between(0, cells, own.cells - 1), between(listedItems + 1, items, Infinity)) ||
    mayExist(
      between(own.cells, cells, own.cells),
      between(own.cells > listedCells ? 0 : listedItems + 1, items, own.items - 1),
    );
  const others: Domain<Values> = { name: 'other sizes and values', count: Infinity, inputAt: () => undefined };
  return [...listed.sort((a, b) => a.count - b.count), ...(hasOthers ? [others] : [])];
}
