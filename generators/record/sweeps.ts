/** The sweeps of a model. */
import { Grid } from '../../grid/grid.ts';
import { cellAt } from '../../grid/transform.ts';
import { simplestOf, sizeOf, valueAt } from '../../input/cell-set.ts';
import { atMost, constant, variableAt } from '../../input/expression.ts';
import type { InputModel, Variable } from '../../input/model.ts';
import { MOST_VALUES, shapeVariables, sideVariables } from '../../input/sizes.ts';
import { type Shape, type Values, volumeOf } from '../../input/values.ts';
import type { SweepList } from '../../model/input-kind.ts';
import { seededRandom, seedFrom } from '../../model/random.ts';
import { type CountedPattern, countSweeps, MOST_PATTERN_SYMBOLS, ORDINARY_VOLUME } from '../listed/count-sweeps.ts';
import { LATTICE_GAP } from '../listed/sweeps.ts';
import { buildCase, type Wishes } from './build.ts';
import { cornerWishes, greatestVolume, type IsLegal, lastValue, marked, other } from './corners.ts';
import { filledTable, plentifulCells, tryCase } from './generate.ts';

/** A prime step spreads the first cases of a sweep over its whole range. */
const STEP = 7919;
/** How many combinations of sides are swept: for rows and columns, the least 20 values of each. */
const MOST_SHAPES = 400;

/** Visits each of `count` places once, as `number` counts up, spread over the whole range from the start. */
const spread = (number: number, count: number, seed: number): number =>
  (seed + number * (count % STEP === 0 ? 1 : STEP)) % count;

/** Visits each cell once. Faults lie at the edges most often, so those take turns with the inner cells at first. */
function cellAtTurn(turn: number, shape: Shape, seed: number): number {
  const [volume, { cols }] = [volumeOf(shape), shape];
  const rows = volume / cols;
  const inner = Math.max(0, rows - 2) * Math.max(0, cols - 2);
  const edges = volume - inner;
  const number = turn % volume;
  if (inner < edges) return spread(number, volume, seed);
  if (number >= 2 * edges || number % 2 === 1) {
    const place = spread(Math.max(number - edges, number >> 1), inner, seed);
    return (1 + Math.floor(place / (cols - 2))) * cols + 1 + (place % (cols - 2));
  }
  // The edge cells come in pairs: the two ends of each column, and then of each inner row.
  const place = spread(number / 2, edges, seed);
  const [pair, end] = [place >> 1, place % 2];
  return pair < cols ? end * (rows - 1) * cols + pair : (pair - cols + 1) * cols + end * (cols - 1);
}

/** The sides are just large enough for a pattern, which is in the first layer of each grid. Other sizes are least. */
function patternWishes(model: InputModel, pattern: CountedPattern): Wishes {
  const sides = sideVariables(model).toSorted((a, b) => model.ranges.most[a.index] - model.ranges.most[b.index]);
  const blank = cornerWishes(
    model,
    [],
    marked(() => false),
  );
  return {
    first: sides,
    value(variable, range, item, columns) {
      if (!sides.includes(variable)) return blank.value(variable, range, item, columns);
      // The side with the widest limits makes up for what the one before it lacks.
      const before = variable === sides.at(-1) ? sides.at(-2) : undefined;
      return before ? pattern.otherSide(Number(columns[before.index][0])) : pattern.side;
    },
    table(grid, shape, set, ranges) {
      const plentiful = plentifulCells(grid, shape, set, ranges);
      const first = simplestOf(plentiful);
      const palette = [...new Set([first, other(plentiful), lastValue(plentiful), valueAt(plentiful, 0)])];
      const symbols = palette.slice(0, MOST_PATTERN_SYMBOLS).map(String);
      return filledTable(grid, shape, set, first, ({ rows, cols }, layer) => {
        const canvas = new Grid(rows, cols, symbols);
        if (layer === 0) pattern.draw(canvas);
        return (row, col) => palette[cellAt(canvas, row, col)];
      });
    },
  };
}

/** Generated cases with each combination of the least `most` values of some sizes. */
function sizeSweep(
  model: InputModel,
  sizes: readonly Variable[],
  most: number,
  seed: number,
  isLegal: IsLegal,
): Omit<SweepList<Values>, 'cost'> {
  const { ranges } = model;
  const counts = sizes.map(({ index }) => Math.min(most, ranges.count(index)));
  const count = counts.reduce((product, one) => product * one);
  return {
    through: 'sizes',
    count,
    inputAt(number) {
      let rest = spread(number, count, seed);
      const limits = sizes.flatMap(({ index, origin, choices }, turn) => {
        const place = rest % counts[turn];
        rest = Math.floor(rest / counts[turn]);
        const size = constant(choices ? ranges.values(index)[place] : ranges.least[index] + place);
        return [atMost(variableAt(index), size, origin), atMost(size, variableAt(index), origin)];
      });
      const random = seededRandom(seedFrom(seed, ...sizes.map(({ index }) => index), number));
      return tryCase(model, 'small', random, isLegal, limits);
    },
  };
}

/**
 * Each size through all its values, the short sides in every combination, one changed cell through all positions of
 * the greatest size, and the counts.
 */
export function sweepsOf(model: InputModel, runSeed: number, isLegal: IsLegal): SweepList<Values>[] {
  const sizes = shapeVariables(model);
  const seed = seedFrom(runSeed);
  const volume = Math.min(MOST_VALUES, greatestVolume(model));
  const cost = Math.max(1, volume / ORDINARY_VOLUME);
  const throughSizes: SweepList<Values>[] = sizes.map((size) => ({
    ...sizeSweep(model, [size], Infinity, seed, isLegal),
    cost: Math.sqrt(cost),
  }));
  const sides = sideVariables(model);
  if (sides.length > 1) {
    const most = Math.floor(MOST_SHAPES ** (1 / sides.length));
    throughSizes.push({ ...sizeSweep(model, sides, most, seed, isLegal), cost: 1, isSmall: true });
  }
  if (model.grids.length === 0) return throughSizes;

  function build(wishes: Wishes, number: number): Values | undefined {
    const input = buildCase(model, wishes, seededRandom(number));
    return input && isLegal(input) ? input : undefined;
  }
  const withMarks = (isMark: Parameters<typeof marked>[0], number: number): Values | undefined =>
    build(cornerWishes(model, sizes, marked(isMark)), number);
  const throughCells: SweepList<Values> = {
    through: 'positions',
    count: volume,
    cost,
    inputAt(number) {
      let mark = 0;
      // The cells of a table are asked for in order, so the mark is worked out once for each table.
      return withMarks((cell, shape) => {
        if (cell === 0) mark = cellAtTurn(number, shape, seed);
        return cell === mark;
      }, number);
    },
  };
  const period = 1 + LATTICE_GAP;
  const throughLattices: SweepList<Values> = {
    through: 'lattices',
    count: period ** 2,
    cost,
    inputAt: (number) =>
      withMarks(
        (cell, { cols }) => (Math.floor(cell / cols) % period) * period + ((cell % cols) % period) === number,
        number,
      ),
  };
  const widest = ([low, high]: (typeof model.grids)[number]['cells'][number]): [number, number] => [
    model.ranges.of(low)[0],
    model.ranges.of(high)[1],
  ];
  const symbols = Math.max(...model.grids.map(({ cells }) => sizeOf(cells.map(widest))));
  const throughCounts = countSweeps(volume, symbols, (pattern, number) => build(patternWishes(model, pattern), number));
  return [...throughSizes, throughCells, throughLattices, ...throughCounts];
}
