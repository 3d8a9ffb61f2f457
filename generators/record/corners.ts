/** The cases at the limits of a model. */
import { type CellSet, simplestOf, sizeOf, valueAt } from '../../input/cell-set.ts';
import type { InputModel, Variable } from '../../input/model.ts';
import { limitText, MOST_VALUES, shapeVariables, volumeExpression } from '../../input/sizes.ts';
import { newTable, type Shape, type Values, volumeOf } from '../../input/values.ts';
import { LARGE_INPUT, type NamedInput } from '../../model/input-kind.ts';
import { seededRandom } from '../../model/random.ts';
import { buildCase, type Wishes } from './build.ts';
import { plentifulCells } from './generate.ts';

export type IsLegal = (values: Values) => boolean;

/** What the cells of a corner case hold, and which end the other values are at. */
interface Content {
  readonly isHigh: boolean;
  cell(set: CellSet, cell: number, shape: Shape): number;
}

export const other = (set: CellSet): number => valueAt(set, simplestOf(set) === valueAt(set, 0) ? 1 : sizeOf(set) - 1);
export const lastValue = (set: CellSet): number => valueAt(set, sizeOf(set) - 1);
/** The simplest value everywhere, but for the marked cells. */
export const marked = (isMark: (cell: number, shape: Shape) => boolean): Content => ({
  isHigh: true,
  cell: (set, cell, shape) => (isMark(cell, shape) ? other(set) : simplestOf(set)),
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
  'first-cell': { ...marked((cell) => cell === 0), isHigh: false },
  'last-cell': marked((cell, shape) => cell === volumeOf(shape) - 1),
};

/** The sizes in `greatest` are as great as they can be, in that order, and the others as small. */
export function cornerWishes(model: InputModel, greatest: readonly Variable[], { isHigh, cell }: Content): Wishes {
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
  // Wide values at the greatest size may make too long a text. The second try takes the greatest size that fits.
  const fitting = limitText(model, 'widest');
  const tries = fitting.length > 0 ? [[], fitting] : [[]];
  return shapes.flatMap(([shape, greatest]) =>
    Object.entries(CONTENTS).map(([name, content]) => ({
      isLarge: volumeWith(model, greatest) > LARGE_INPUT,
      make() {
        for (const limits of tries) {
          const input = buildCase(model, { ...cornerWishes(model, greatest, content), limits }, seededRandom(0));
          if (input && isLegal(input)) return { name: `${shape}-${name}`, input };
        }
        return undefined;
      },
    })),
  );
}
