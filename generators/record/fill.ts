/** Fills one layer of a table with structure. Symbols come from the grids' families, and numbers from those below. */
import { Grid } from '../../grid/grid.ts';
import { type CellSet, sizeOf, valueAt } from '../../input/cell-set.ts';
import { range } from '../../model/lists.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { commonFamilies } from '../random/families.ts';

/** Gives each cell a place among `count` rising values. */
type Filling = (row: number, col: number) => number;
type NumberFamily = (size: Size, count: number, random: Random) => Filling;

/** Up to this many values are symbols above all. More are numbers, whose order and size matter. */
const FEW_VALUES = 4;
const MOST_SYMBOLS = 12;

/** Rings, mazes, blocks and noise, in the given values. */
export function pattern({ rows, cols }: Size, palette: readonly number[], random: Random): Filling {
  if (palette.length === 1) return () => palette[0];
  const canvas = new Grid(rows, cols, palette.map(String));
  random.pick(Object.values(commonFamilies))(canvas, random);
  return (row, col) => palette[canvas.cells[row * cols + col]];
}

/** Values that rise or fall along a path, as steeply as the range allows or by 1. */
function along(length: number, count: number, random: Random, placeOf: Filling): Filling {
  const step = random.chance(0.5) ? Math.min(1, count / length) : count / length;
  const start = random.pick([0, Math.floor(count - step * length)]);
  const falls = random.chance(0.5);
  const noise = random.pick([0, 0, 1, 3]);
  return (row, col) =>
    start + Math.floor(step * (falls ? length - 1 - placeOf(row, col) : placeOf(row, col))) + random.int(-noise, noise);
}

const NUMBER_FAMILIES: Record<string, NumberFamily> = {
  uniform: (_, count, random) => () => random.int(0, count - 1),
  extremes: (size, count, random) =>
    pattern(
      size,
      random.pick([
        [0, count - 1],
        [count - 1, 0],
        [0, count >> 1, count - 1],
      ]),
      random,
    ),
  /** Plateaus and ties, in a few values from anywhere in the range. */
  fewValues: (size, count, random) =>
    pattern(
      size,
      range(random.int(2, 6)).map(() => random.int(0, count - 1)),
      random,
    ),
  neighbouringValues(size, count, random) {
    const first = random.pick([0, 0, random.int(0, count - 1), Math.floor(count / 2) - 1]);
    return pattern(
      size,
      range(random.int(2, 6)).map((step) => first + step),
      random,
    );
  },
  smallValues(_, _count, random) {
    const most = random.int(1, 9);
    return () => random.int(0, most);
  },
  /** Their sums overflow first. */
  nearAnEnd(_, count, random) {
    const spread = random.pick([0, 1, Math.floor(count / 10)]);
    const isHigh = random.chance(0.75);
    return () => (isHigh ? count - 1 - random.int(0, spread) : random.int(0, spread));
  },
  slope({ rows, cols }, count, random) {
    const [down, across] = random.pick([
      [1, 1],
      [1, 1],
      [1, 0],
      [0, 1],
      [2, 1],
    ]);
    const isMirrored = random.chance(0.3);
    return along(
      down * (rows - 1) + across * (cols - 1) + 1,
      count,
      random,
      (row, col) => down * row + across * (isMirrored ? cols - 1 - col : col),
    );
  },
  hill({ rows, cols }, count, random) {
    const [top, left] = [random.int(0, rows - 1), random.int(0, cols - 1)];
    return along(rows + cols - 1, count, random, (row, col) => Math.abs(row - top) + Math.abs(col - left));
  },
  snake: ({ rows, cols }, count, random) =>
    along(rows * cols, count, random, (row, col) => row * cols + (row % 2 ? cols - 1 - col : col)),
  spiral: ({ rows, cols }, count, random) =>
    along(rows * cols, count, random, (row, col) => {
      const ring = Math.min(row, col, rows - 1 - row, cols - 1 - col);
      const [height, width] = [rows - 2 * ring, cols - 2 * ring];
      const steps = row + col - 2 * ring;
      const isOutbound = row === ring || col === cols - 1 - ring;
      return rows * cols - height * width + (isOutbound ? steps : 2 * (height + width - 2) - steps);
    }),
};

/** All of some places or a few of them, in their order or in any. */
function anyPalette(count: number, random: Random): number[] {
  const places = range(count);
  if (random.chance(0.5)) return places;
  const shuffled = places.map((place) => ({ place, key: random.int(0, 999) })).sort((a, b) => a.key - b.key);
  return shuffled.slice(0, random.int(2, count)).map(({ place }) => place);
}

/** Gives each cell of a layer one of the values in `set`. */
export function anyFilling(size: Size, set: CellSet, random: Random): Filling {
  const count = sizeOf(set);
  if (count <= FEW_VALUES || (count <= MOST_SYMBOLS && random.chance(0.5)))
    return pattern(
      size,
      anyPalette(count, random).map((place) => valueAt(set, place)),
      random,
    );
  const rising = set.toSorted((a, b) => a[0] - b[0]);
  const placeAt = random.pick(Object.values(NUMBER_FAMILIES))(size, count, random);
  return (row, col) => valueAt(rising, Math.max(0, placeAt(row, col)));
}
