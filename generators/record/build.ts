/**
 * Builds a case that obeys its model, from wishes for its values. Generating, making corner cases and mending a
 * shrunk case differ only in their wishes. A wish that the limits rule out gives way to the nearest value that fits.
 */
import type { CellSet } from '../../input/cell-set.ts';
import { evaluateCount, type Limit, variablesIn } from '../../input/expression.ts';
import type { GridField, InputModel, ListField, Variable } from '../../input/model.ts';
import { bindingLimits } from '../../input/model-builder.ts';
import type { Interval, Ranges } from '../../input/ranges.ts';
import { limitSize, limitText, MOST_VALUES, shapeVariables, volumeExpression } from '../../input/sizes.ts';
import {
  cellSetOf,
  environmentOf,
  numberOf,
  type Shape,
  shapeOf,
  type Table,
  type Value,
  type Values,
} from '../../input/values.ts';
import type { Random } from '../../model/random.ts';
import { enforceCellRules } from './cell-rules.ts';

export interface Wishes {
  /** These scalars get their wishes before the others, which then give way. */
  readonly first?: readonly Variable[];
  /** More limits than the model's. */
  readonly limits?: readonly Limit[];
  /** `columns` holds the values that are settled so far. */
  value(variable: Variable, range: Interval, item: number, columns: Values['columns']): Value;
  /** A new table, which may break the cell rules. `ranges` has the scalars' values and the counts' ranges. */
  table(grid: GridField, shape: Shape, set: CellSet, ranges: Ranges, columns: Values['columns']): Table;
  /** How many cells a count should be, given how many the table has now. Without it, as many as now. */
  count?(actual: number, range: Interval): number;
}

const TRIES_PER_VALUE = 8;
/** The search for an unused item of a distinct list gives up after this many that do not fit. */
const MOST_MISFITS = 100_000;

/** Gives a variable a value near the wish, and returns the narrowed ranges. Nothing, if no value was found. */
export function settle(
  ranges: Ranges,
  index: number,
  wish: number,
  limits: readonly Limit[],
  random: Random,
): Ranges | undefined {
  const nearest = ranges.nearest(index, wish);
  for (let tries = 0; tries < TRIES_PER_VALUE; tries++) {
    const value = tries < 3 ? nearest + [0, -1, 1][tries] : random.int(ranges.least[index], ranges.most[index]);
    const narrowed = ranges.fixed(index, ranges.nearest(index, value), limits);
    if (narrowed) return narrowed;
  }
  return undefined;
}

/** The value of a variable whose number is settled. A word is cut or padded to that length. */
function fit({ letters }: Variable, wish: Value, number: number): Value {
  return letters ? (typeof wish === 'string' ? wish : '').slice(0, number).padEnd(number, letters[0]) : number;
}

function buildScalars(
  model: InputModel,
  wishes: Wishes,
  columns: Value[][],
  random: Random,
): { ranges: Ranges; volume: Limit[] } | undefined {
  // Most limits are met by the model's ranges alone, and every choice narrows by the others.
  const limits = [
    ...bindingLimits(model, model.ranges),
    ...limitText(model, 'narrowest'),
    ...(wishes.limits ?? []),
  ].filter((limit) => !model.ranges.alwaysHolds(limit));
  const scalars = model.variables.filter(({ role }) => role === 'scalar');
  const volume = volumeExpression(model);
  const limitVolume = (ranges: Ranges): Limit[] => limitSize(volume, MOST_VALUES, ranges);
  let ranges: Ranges | undefined = model.ranges.copy();
  if (!ranges.narrow(limits)) return undefined;
  for (const [place, variable] of [
    ...new Set([...(wishes.first ?? []), ...shapeVariables(model), ...scalars]),
  ].entries()) {
    const { index } = variable;
    const wish = wishes.value(variable, [ranges.least[index], ranges.most[index]], 0, columns);
    ranges = settle(ranges, index, numberOf(wish), limits, random);
    if (!ranges) return undefined;
    columns[index] = [fit(variable, wish, ranges.least[index])];
    // The first size may reach its greatest whatever the volume. The others then share what is left.
    if (place === 0) limits.push(...limitVolume(ranges));
    if (place === 0 && !ranges.narrow(limits)) return undefined;
  }
  return { ranges, volume: limitVolume(ranges) };
}

/** Makes one item from a wish for each of its variables. Those in `first` get theirs before the others. */
function itemBuilder(list: ListField, base: Ranges, allLimits: readonly Limit[], random: Random) {
  // Most limits are met by the ranges alone, and a list may have a hundred thousand items.
  const limits = allLimits.filter((limit) => !base.alwaysHolds(limit));
  const bound = new Set(limits.flatMap(({ left, right }) => variablesIn(left, right)));
  return (
    wishFor: (variable: Variable, range: Interval) => Value,
    first?: readonly Variable[],
  ): Value[] | undefined => {
    let ranges: Ranges | undefined = base;
    const item: Value[] = [];
    for (const variable of first ? new Set([...first, ...list.variables]) : list.variables) {
      const { index } = variable;
      const wish = wishFor(variable, [ranges.least[index], ranges.most[index]]);
      if (bound.has(index)) ranges = settle(ranges, index, numberOf(wish), limits, random);
      if (!ranges) return undefined;
      item[list.variables.indexOf(variable)] = fit(variable, wish, ranges.nearest(index, numberOf(wish)));
    }
    return item;
  };
}

/** A wish for the `number`th combination of some variables' values, so that counting on visits every combination. */
function combination(variables: readonly Variable[], ranges: Ranges, number: number, wanted: Variable): Value {
  // Only the first letters of a long word are counted through, so that the number of words stays exact.
  const lettersCounted = (index: number, letters: readonly string[]): number =>
    Math.min(ranges.most[index], Math.ceil(24 / Math.log2(letters.length)));
  const sizeOf = ({ index, letters }: Variable): number =>
    letters ? letters.length ** lettersCounted(index, letters) : ranges.count(index);
  const before = variables
    .slice(0, variables.indexOf(wanted))
    .reduce((product, variable) => product * sizeOf(variable), 1);
  const digit = Math.floor(number / before) % sizeOf(wanted);
  const { index, letters, choices } = wanted;
  if (!letters) return choices ? ranges.values(index)[digit] : ranges.least[index] + digit;
  return Array.from(
    { length: lettersCounted(index, letters) },
    (_, place) => letters[Math.floor(digit / letters.length ** place) % letters.length],
  ).join('');
}

function buildList(
  list: ListField,
  scalars: Ranges,
  volume: readonly Limit[],
  wishes: Wishes,
  columns: Value[][],
  random: Random,
): boolean {
  const length = evaluateCount(list.length, environmentOf({ columns }));
  const base = scalars.copy();
  if (length > 0 && !base.narrow([...list.limits, ...volume])) return false;
  const buildItem = itemBuilder(list, base, list.limits, random);
  const groups = list.distinct.map(({ variables }) => ({ variables, seen: new Set<string>() }));
  const keyIn = (item: readonly Value[], variables: readonly Variable[]): string =>
    variables.map((variable) => item[list.variables.indexOf(variable)]).join(' ');
  const clashOf = (item: readonly Value[] | undefined): readonly Variable[] | undefined =>
    item ? groups.find(({ variables, seen }) => seen.has(keyIn(item, variables)))?.variables : list.variables;

  let next = random.int(0, 2 ** 20);
  let misfits = 0;
  for (let place = 0; place < length; place++) {
    const wish = (variable: Variable, range: Interval): Value => wishes.value(variable, range, place, columns);
    let item = buildItem(wish);
    for (let clash = clashOf(item); clash; clash = clashOf(item)) {
      if (++misfits > Math.min(MOST_MISFITS, 200 * (place + 1)) + 2 * length) return false;
      const [variables, number] = [clash, next++];
      item = buildItem(
        (variable, range) =>
          variables.includes(variable) ? combination(variables, base, number, variable) : wish(variable, range),
        variables,
      );
    }
    for (const { variables, seen } of groups) seen.add(keyIn(item as Value[], variables));
    for (const [column, { index }] of list.variables.entries()) columns[index].push((item as Value[])[column]);
  }
  return true;
}

/** Nothing, if the limits led to a dead end. Rules that pull against each other may still leave the case illegal. */
export function buildCase(model: InputModel, wishes: Wishes, random: Random): Values | undefined {
  const columns: Value[][] = model.variables.map(() => []);
  const scalars = buildScalars(model, wishes, columns, random);
  if (
    !scalars ||
    !model.lists.every((list) => buildList(list, scalars.ranges, scalars.volume, wishes, columns, random))
  )
    return undefined;

  const environment = environmentOf({ columns });
  let { ranges } = scalars;
  const settleCount = ({ index }: Variable, actual: number): number => {
    const wish = wishes.count?.(actual, [ranges.least[index], ranges.most[index]]) ?? actual;
    ranges = settle(ranges, index, wish, model.limits, random) ?? ranges;
    return ranges.nearest(index, wish);
  };
  const tables = model.grids.map((grid) => {
    const set = cellSetOf(grid, environment);
    const table = wishes.table(grid, shapeOf(grid, environment), set, ranges, columns);
    enforceCellRules({ grid, table, set, columns, random, locked: new Uint8Array(table.cells.length) }, settleCount);
    return table;
  });
  return { columns, tables };
}
