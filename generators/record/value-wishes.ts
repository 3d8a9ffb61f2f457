/** Random values for the names of a model: sizes in a scale, numbers at their ends, points in likely and unlikely spots. */
import { nearestZero } from '../../input/cell-set.ts';
import { evaluateCount } from '../../input/expression.ts';
import { type InputModel, type ListField, listOf, type Point, type Variable } from '../../input/model.ts';
import type { Interval } from '../../input/ranges.ts';
import { shapeVariables, sideVariables } from '../../input/sizes.ts';
import { environmentOf, type Shape, shapeOf, type Value, type Values, volumeOf } from '../../input/values.ts';
import type { Scale } from '../../model/input-kind.ts';
import { range } from '../../model/lists.ts';
import type { Random } from '../../model/random.ts';
import { REACH } from '../random/sizes.ts';
import type { Wishes } from './build.ts';
import { anyFilling, type Filling, pattern } from './fill.ts';

/** A board with more cells than this gets scattered points, not patterns of them. */
const MOST_PATTERN_CELLS = 2 ** 20;
/** So does one with this many cells for each point, since so few points show no pattern. */
const MOST_CELLS_PER_POINT = 50;

/** Each order of magnitude is as likely as any other. */
export const anyMagnitude = (least: number, most: number, random: Random): number =>
  least + Math.floor((most - least + 1) ** (random.int(0, 1000) / 1000)) - 1;

/** A size in the scale. One that does not lead is the least, about as great, or anything between. */
function anySize([least, most]: Interval, scale: Scale, leads: boolean, random: Random): number {
  const [from, to] = scale === 'largest' ? [most - least, most - least] : REACH[scale];
  const reach = Math.min(most, least + to);
  const inScale =
    scale === 'large'
      ? anyMagnitude(Math.min(most, least + from), most, random)
      : random.int(Math.min(reach, least + from), reach);
  if (leads) return scale === 'large' && random.chance(0.4) ? random.int(inScale, most) : inScale;
  return random.pick([least, inScale, inScale, inScale, random.int(least, reach), anyMagnitude(least, reach, random)]);
}

/** Both ends of the range come often, and in small cases so do the values near the simplest. */
function anyNumber([least, most]: Interval, scale: Scale, random: Random): number {
  const reach = scale === 'large' || scale === 'largest' ? most - least : REACH[scale][1];
  const simplest = nearestZero([least, most]);
  const near = (): number => random.int(Math.max(least, simplest - reach), Math.min(most, simplest + reach));
  const way = random.int(0, 9);
  if (way < 5) return near();
  if (way < 8) return random.pick([least, most, most, Math.max(least, most - 1)]);
  return way < 9 ? random.int(least, most) : anyMagnitude(least, most, random);
}

/** A row or a column: at an edge, at or beside an earlier point's, far from that, or anywhere. */
function anyPlace([least, most]: Interval, earlier: number | undefined, random: Random): number {
  const way = random.int(0, 9);
  if (way < 2) return random.pick([least, most]);
  if (earlier === undefined || way >= 5) return random.int(least, most);
  return way < 4 ? earlier + random.int(-1, 1) : earlier - least < most - earlier ? most : least;
}

function anyWord(letters: readonly string[], length: number, random: Random): string {
  const used = random.chance(0.6) ? letters : [random.pick(letters), random.pick(letters)];
  const period = random.chance(0.7) ? length : random.int(1, 4);
  const unit = range(Math.min(period, length))
    .map(() => random.pick(used))
    .join('');
  return unit.repeat(Math.ceil(length / unit.length)).slice(0, length);
}

/** The cells of a board with those of a pattern first, so that a list of distinct points forms shapes. */
function patternCells(shape: Shape, random: Random): number[] {
  const isInk = pattern(shape, [0, 1], random);
  const keys = range(volumeOf(shape)).map(
    (cell) => random.int(0, 2 ** 20) - isInk(Math.floor(cell / shape.cols), cell % shape.cols) * 2 ** 21,
  );
  return range(keys.length).sort((a, b) => keys[a] - keys[b]);
}

/** How an item chooses its values. With the corners of a rectangle, `whole` is the grid and `single` one cell. */
const ITEM_STYLES = ['any', 'any', 'any', 'any', 'any', 'whole', 'single', 'least', 'most', 'repeat'] as const;

/** The wishes for a case's sizes, numbers, points and words. The `leading` size lies in the scale. */
export function valueWishes(
  model: InputModel,
  scale: Scale,
  leading: Variable | undefined,
  random: Random,
): Wishes['value'] {
  const sizes = shapeVariables(model);
  const sides = sideVariables(model);
  const allGreatest = scale === 'largest' && random.chance(0.5);
  const listStyle = random.chance(0.8) ? undefined : random.pick(ITEM_STYLES);
  const isShaped = model.lists.length > 0 && random.chance(0.3);
  const shapes = new Map<Variable, Filling>();
  const patterns = new Map<Point, number[]>();
  let style: (typeof ITEM_STYLES)[number] = 'any';

  function placeOf(
    point: Point,
    variable: Variable,
    interval: Interval,
    item: number,
    columns: Values['columns'],
  ): number {
    const side = variable === point.row ? 'row' : 'col';
    const environment = environmentOf({ columns });
    const shape = shapeOf(point.board, environment);
    const list = listOf(model, variable);
    const count = list?.distinct.length ? evaluateCount(list.length, environment) : 0;
    if (volumeOf(shape) <= Math.min(MOST_PATTERN_CELLS, MOST_CELLS_PER_POINT * count)) {
      if (!patterns.has(point)) patterns.set(point, patternCells(shape, random));
      const cell = patterns.get(point)?.[item] ?? 0;
      return point.base + (side === 'row' ? Math.floor(cell / shape.cols) : cell % shape.cols);
    }
    const before = model.points[model.points.indexOf(point) - 1] ?? point;
    return anyPlace(interval, columns[before[side].index].at(-1) as number | undefined, random);
  }

  function styled(
    list: ListField,
    variable: Variable,
    [least, most]: Interval,
    columns: Values['columns'],
  ): Value | undefined {
    const place = list.variables.indexOf(variable);
    if (place === 0) style = list.distinct.length > 0 ? 'any' : (listStyle ?? random.pick(ITEM_STYLES));
    const isLate = 2 * place >= list.variables.length;
    if (style === 'repeat') return columns[variable.index].at(-1);
    if (style === 'any' || variable.letters || (style === 'single' && !isLate)) return undefined;
    return style === 'most' || (style === 'whole' && isLate) ? most : least;
  }

  /** A list's numbers rise, fall or form plateaus, as one row of a grid does. */
  function shaped(
    list: ListField,
    variable: Variable,
    interval: Interval,
    item: number,
    columns: Values['columns'],
  ): number {
    const filling =
      shapes.get(variable) ??
      anyFilling({ rows: 1, cols: evaluateCount(list.length, environmentOf({ columns })) }, [interval], random);
    shapes.set(variable, filling);
    return filling(0, item);
  }

  return (variable, interval, item, columns) => {
    const list = listOf(model, variable);
    if (list && isShaped && !variable.letters && !variable.choices && list.distinct.length === 0)
      return shaped(list, variable, interval, item, columns);
    const fixed = list && styled(list, variable, interval, columns);
    if (fixed !== undefined) return fixed;
    if (variable.letters) return anyWord(variable.letters, anySize(interval, scale, allGreatest, random), random);
    if (sizes.includes(variable)) {
      const size = anySize(interval, scale, allGreatest || variable === leading, random);
      // A list of cells may be as long as the board is large.
      return !sides.includes(variable) && scale !== 'tiny' && random.chance(0.3) ? size * size : size;
    }
    const point = model.points.find(({ row, col }) => row === variable || col === variable);
    if (point) return placeOf(point, variable, interval, item, columns);
    if (variable.choices) return random.pick(variable.choices);
    return allGreatest && !list && random.chance(0.5) ? interval[1] : anyNumber(interval, scale, random);
  };
}
