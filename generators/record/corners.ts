/** The cases at the limits of a model, and its sweeps. */
import { type CellSet, simplestOf, sizeOf, valueAt } from '../../input/cell-set.ts';
import { atMost, constant, variableAt } from '../../input/expression.ts';
import type { InputModel, Variable } from '../../input/model.ts';
import { shapeVariables, volumeExpression } from '../../input/sizes.ts';
import { newTable, type Shape, type Values, volumeOf } from '../../input/values.ts';
import { LARGE_INPUT, type NamedInput, type SweepList } from '../../model/input-kind.ts';
import { seededRandom, seedFrom } from '../../model/random.ts';
import { buildCase, MOST_VALUES, type Wishes } from './build.ts';
import { plentifulCells, tryCase } from './generate.ts';

type IsLegal = (values: Values) => boolean;

/** What the cells of a corner case hold, and which end the other values are at. */
interface Content {
  readonly isHigh: boolean;
  cell(set: CellSet, cell: number, shape: Shape): number;
}

const other = (set: CellSet): number => valueAt(set, simplestOf(set) === valueAt(set, 0) ? 1 : sizeOf(set) - 1);
const lastValue = (set: CellSet): number => valueAt(set, sizeOf(set) - 1);
const loneCell = (at: (shape: Shape) => number): Content => ({
  isHigh: true,
  cell: (set, cell, shape) => (cell === at(shape) ? other(set) : simplestOf(set)),
});

const CONTENTS: Record<string, Content> = {
  full: { isHigh: true, cell: lastValue },
  blank: { isHigh: false, cell: simplestOf },
  'full-of-the-first': { isHigh: true, cell: (set) => valueAt(set, 0) },
  'full-of-the-second': { isHigh: false, cell: other },
  chequered: {
    isHigh: true,
    cell: (set, cell, { cols }) => ((Math.floor(cell / cols) + (cell % cols)) % 2 ? lastValue(set) : simplestOf(set)),
  },
  'first-cell': { ...loneCell(() => 0), isHigh: false },
  'last-cell': loneCell((shape) => volumeOf(shape) - 1),
};

/** The sizes in `greatest` are as great as they can be, in that order, and the others as small. */
function cornerWishes(model: InputModel, greatest: readonly Variable[], { isHigh, cell }: Content): Wishes {
  const sizes = shapeVariables(model);
  return {
    first: greatest,
    value(variable, [least, most]) {
      const number = (sizes.includes(variable) ? greatest.includes(variable) : isHigh) ? most : least;
      return variable.letters?.at(isHigh ? -1 : 0)?.repeat(number) ?? number;
    },
    table(grid, shape, set, ranges) {
      const table = newTable(shape, set);
      const plentiful = plentifulCells(grid, shape, set, ranges);
      for (let place = 0; place < table.cells.length; place++) table.cells[place] = cell(plentiful, place, shape);
      return table;
    },
    count: (actual, [, most]) => (isHigh && actual === 0 && most < 100 ? most : actual),
  };
}

/** A corner case that is made only when it is needed, since it may be large. */
export interface Corner {
  readonly isLarge: boolean;
  make(): NamedInput<Values> | undefined;
}

/** The most values that a case with these sizes at their greatest holds. */
function volumeWith(model: InputModel, greatest: readonly Variable[]): number {
  let { ranges } = model;
  for (const variable of new Set([...greatest, ...shapeVariables(model)])) {
    const end = (greatest.includes(variable) ? ranges.most : ranges.least)[variable.index];
    ranges = ranges.fixed(variable.index, end, model.limits) ?? ranges;
  }
  return ranges.of(volumeExpression(model))[1];
}

/** The most values that any case holds, if all sizes could be at their greatest at once. */
export const greatestVolume = (model: InputModel): number =>
  Math.max(
    ...[[], ...shapeVariables(model).map((size) => [size, ...shapeVariables(model)])].map((order) =>
      volumeWith(model, order),
    ),
  );

/** All sizes at their greatest, each size alone at its greatest, and all at their least, each with every content. */
export function cornersOf(model: InputModel, isLegal: IsLegal): Corner[] {
  const sizes = shapeVariables(model);
  const compete =
    sizes.length > 1 && greatestVolume(model) < Math.min(MOST_VALUES + 1, model.ranges.of(volumeExpression(model))[1]);
  const leaders = compete || greatestVolume(model) > MOST_VALUES ? sizes : sizes.slice(0, 1);
  const shapes: [string, Variable[]][] = [
    ...leaders.map((size): [string, Variable[]] => ['greatest', [size, ...sizes]]),
    ...(sizes.length > 1 ? sizes : []).map((size): [string, Variable[]] => [`greatest-${size.name}`, [size]]),
    ['least', []],
  ];
  return shapes.flatMap(([shape, greatest]) =>
    Object.entries(CONTENTS).map(([name, content]) => ({
      isLarge: volumeWith(model, greatest) > LARGE_INPUT,
      make() {
        const input = buildCase(model, cornerWishes(model, greatest, content), seededRandom(0));
        return input && isLegal(input) ? { name: `${shape}-${name}`, input } : undefined;
      },
    })),
  );
}

/** A sweep's input costs the oracle as much as this many values of an ordinary one. */
const ORDINARY_VOLUME = 2500;
/** A prime step spreads the first cases of a sweep over its whole range. */
const STEP = 7919;

/** Each size through all its values, and one changed cell through all positions of the greatest size. */
export function sweepsOf(model: InputModel, runSeed: number, isLegal: IsLegal): SweepList<Values>[] {
  const sizes = shapeVariables(model);
  const seed = seedFrom(runSeed);
  const volume = Math.min(MOST_VALUES, greatestVolume(model));
  const cost = Math.max(1, volume / ORDINARY_VOLUME);
  const throughSizes = sizes.map(({ index, origin }): SweepList<Values> => {
    const count = model.ranges.count(index);
    return {
      count,
      cost: Math.sqrt(cost),
      inputAt(number) {
        const place = (seed + number * (count % STEP === 0 ? 1 : STEP)) % count;
        const size = constant(
          model.variables[index].choices ? model.ranges.values(index)[place] : model.ranges.least[index] + place,
        );
        const limits = [atMost(variableAt(index), size, origin), atMost(size, variableAt(index), origin)];
        return tryCase(model, 'small', seededRandom(seedFrom(seed, index, number)), isLegal, limits);
      },
    };
  });
  const throughCells: SweepList<Values> = {
    count: volume,
    cost,
    inputAt(number) {
      const content = loneCell((shape) => (seed + number * STEP) % volumeOf(shape));
      const input = buildCase(model, cornerWishes(model, sizes, content), seededRandom(number));
      return input && isLegal(input) ? input : undefined;
    },
  };
  return model.grids.length > 0 ? [...throughSizes, throughCells] : throughSizes;
}
