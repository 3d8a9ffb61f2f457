/** Random cases of a model. Each is structured, and legal by construction. */
import { type CellSet, nearestZero, sizeOf, valueAt, without } from '../../input/cell-set.ts';
import type { Limit } from '../../input/expression.ts';
import {
  type GridField,
  type InputModel,
  type ListField,
  listOf,
  type Point,
  rulesOf,
  type Variable,
} from '../../input/model.ts';
import { forEachNeighbour } from '../../input/paths.ts';
import type { Interval, Ranges } from '../../input/ranges.ts';
import { shapeVariables, sideVariables } from '../../input/sizes.ts';
import {
  environmentOf,
  newTable,
  type Shape,
  shapeOf,
  type Table,
  type Value,
  type Values,
  volumeOf,
} from '../../input/values.ts';
import type { Scale } from '../../model/input-kind.ts';
import { range } from '../../model/lists.ts';
import type { Random } from '../../model/random.ts';
import { REACH } from '../random/sizes.ts';
import { buildCase, type Wishes } from './build.ts';
import { anyFilling, pattern } from './fill.ts';

/** A board with more cells than this gets scattered points, not patterns of them. */
const MOST_PATTERN_CELLS = 2 ** 20;

/** Each order of magnitude is as likely as any other. */
const anyMagnitude = (least: number, most: number, random: Random): number =>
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

function valueWishes(model: InputModel, scale: Scale, leading: Variable | undefined, random: Random): Wishes['value'] {
  const sizes = shapeVariables(model);
  const sides = sideVariables(model);
  const allGreatest = scale === 'largest' && random.chance(0.5);
  const listStyle = random.chance(0.8) ? undefined : random.pick(ITEM_STYLES);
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
    const shape = shapeOf(point.board, environmentOf({ columns }));
    if (listOf(model, variable)?.distinct.length && volumeOf(shape) <= MOST_PATTERN_CELLS) {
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

  return (variable, interval, item, columns) => {
    const list = listOf(model, variable);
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

/** Cells whose count is limited to a small part of the grid. They are placed one by one, not drawn in patterns. */
const isScarce = (most: number, area: number): boolean => most < area / 3 || most <= 2;

/** The values that patterns are drawn in. */
export function plentifulCells({ counts }: GridField, shape: Shape, set: CellSet, ranges: Ranges): CellSet {
  const scarce = counts.filter(({ variable }) => isScarce(ranges.most[variable.index], volumeOf(shape)));
  const rest = without(
    set,
    scarce.flatMap(({ cells }) => cells),
  );
  return rest.length > 0 ? rest : set;
}

function anyTable(grid: GridField, shape: Shape, set: CellSet, ranges: Ranges, random: Random): Table {
  const table = newTable(shape, set);
  const plentiful = plentifulCells(grid, shape, set, ranges);
  table.cells.fill(valueAt(plentiful, 0));
  const margin = rulesOf(grid, 'border').length > 0 && shape.rows > 2 && shape.cols > 2 ? 1 : 0;
  const inside = { rows: shape.rows - 2 * margin, cols: shape.cols - 2 * margin };
  let filling = anyFilling(inside, plentiful, random);
  for (let layer = 0; layer < shape.layers; layer++) {
    if (layer > 0 && random.chance(0.7)) filling = anyFilling(inside, plentiful, random);
    for (let row = 0; row < inside.rows; row++) {
      const start = (layer * shape.rows + row + margin) * shape.cols + margin;
      for (let col = 0; col < inside.cols; col++) table.cells[start + col] = filling(row, col);
    }
  }
  return table;
}

/** Surrounds a marker or a point with one value, which walls it in if that value is a wall. */
function wallIn(model: InputModel, values: Values, random: Random): Values {
  const tables = model.grids.map((grid, index) => {
    const table = { ...values.tables[index], cells: values.tables[index].cells.slice() };
    const marked = [
      ...grid.counts.map(({ cells }) => table.cells.indexOf(cells[0][0])),
      ...model.points
        .filter(({ board }) => board === grid)
        .map(
          ({ row, col, base }) =>
            (Number(values.columns[row.index][0]) - base) * table.cols + Number(values.columns[col.index][0]) - base,
        ),
    ].filter((cell) => cell >= 0);
    const walls = without(
      grid.cells.map((ends) => ends.map((end) => model.ranges.of(end)[0]) as [number, number]),
      grid.counts.flatMap(({ cells }) => cells),
    );
    if (marked.length === 0 || sizeOf(walls) < 1) return table;
    const wall = valueAt(walls, random.int(0, sizeOf(walls) - 1));
    forEachNeighbour(table, random.pick(marked), (cell) => {
      table.cells[cell] = wall;
    });
    return table;
  });
  return { ...values, tables };
}

/** One try at a case, within `limits` besides the model's. `isLegal` has the last word. */
export function tryCase(
  model: InputModel,
  scale: Scale,
  random: Random,
  isLegal: (values: Values) => boolean,
  limits?: readonly Limit[],
): Values | undefined {
  const sizes = shapeVariables(model);
  const leading = sizes.length > 0 ? random.pick([...sizes, ...sideVariables(model)]) : undefined;
  const values = buildCase(
    model,
    {
      first: leading && [leading],
      limits,
      value: valueWishes(model, scale, leading, random),
      table: (grid, shape, set, ranges) => anyTable(grid, shape, set, ranges, random),
      count(actual, [least, most]) {
        const keepsPattern = actual > 0 && random.chance(0.9);
        return keepsPattern
          ? actual
          : random.pick([least, least, most, anyMagnitude(least, most, random), anyMagnitude(least, most, random)]);
      },
    },
    random,
  );
  const candidates = values && random.chance(0.12) ? [wallIn(model, values, random), values] : [values];
  return candidates.find((candidate) => candidate && isLegal(candidate));
}
