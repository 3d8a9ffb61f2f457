/** The shapes on which programs are slow. A seed gives the same one at any size, so that it can be scaled up. */
import { Grid } from '../../grid/grid.ts';
import type { Family } from '../../grid/problem.ts';
import { wholeOf } from '../../grid/transform.ts';
import { type CellSet, risingOrder, sizeOf, valueAt } from '../../input/schema/cell-set.ts';
import { range } from '../../model/lists.ts';
import type { Size } from '../../model/picture.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import type { Proposal } from '../build.ts';
import { type Filling, filledTable, plentifulCells } from '../tables.ts';
import { fill } from './canvas.ts';
import { combs, hollowRing, maze, obstacles, rings, serpentine, spiral } from './families.ts';
import { MOST_SYMBOLS, NUMBER_FAMILIES, type NumberFamily, winding } from './fill.ts';

const checks: Family = (canvas) => fill(canvas, wholeOf(canvas), (row, col) => (row + col) % 2);

/** In two values: floor and wall. */
const TERRAINS: Record<string, Family> = {
  'a winding corridor': serpentine,
  'an open field': () => {},
  'a spiral': spiral,
  'a maze': maze,
  'a comb of dead ends': combs,
  'a hollow ring': hollowRing,
  'rings within rings': rings,
  'very many small regions': checks,
  'scattered walls': obstacles,
};

const LANDSCAPES: Record<string, NumberFamily> = {
  'a slope': NUMBER_FAMILIES.slope,
  'a slope that winds to and fro': NUMBER_FAMILIES.snake,
  'a slope that spirals': NUMBER_FAMILIES.spiral,
  'slopes that wind in all directions': winding,
  'random values': NUMBER_FAMILIES.uniform,
};

/** Floor and wall are any two values. A third may mark a start, in the first or the last corner. */
function terrain(family: Family, { rows, cols }: Size, set: CellSet, random: Random): Filling {
  const count = sizeOf(set);
  const unused = count <= MOST_SYMBOLS ? range(count) : [0, 1, count - 1];
  const [floor, wall = floor, marker] = [0, 1, 2].map(() => unused.splice(random.int(0, unused.length - 1), 1)[0]);
  const [hasStart, isTurned] = [marker !== undefined && random.chance(0.7), random.chance(0.5)];
  const canvas = new Grid(rows, cols, ['floor', 'wall']);
  family(canvas, random);
  // A family chooses its own symbols. The first cell of each is open.
  const [open] = canvas.cells;
  return (row, col) => {
    const cell = isTurned ? (rows - row) * cols - col - 1 : row * cols + col;
    return valueAt(set, hasStart && cell === 0 ? marker : canvas.cells[cell] === open ? floor : wall);
  };
}

/** Makes the tables of one input. Its `name` says which shape they have, once one has been made. */
export function slowShape(seed: number): { name: string; table: Proposal['table'] } {
  const pickByTurn = <T>(named: Record<string, T>): [string, T] =>
    Object.entries(named)[seed % Object.keys(named).length];
  const shape: ReturnType<typeof slowShape> = {
    name: '',
    table(grid, size, set, ranges) {
      const plentiful = plentifulCells(grid, size, set, ranges);
      return filledTable(grid, size, plentiful, (inside) => {
        const random = seededRandom(seed);
        if (sizeOf(plentiful) <= MOST_SYMBOLS || random.chance(0.5)) {
          const [name, family] = pickByTurn(TERRAINS);
          shape.name = name;
          return terrain(family, inside, plentiful, random);
        }
        const [name, family] = pickByTurn(LANDSCAPES);
        shape.name = name;
        const [rising, placeAt] = [risingOrder(plentiful), family(inside, sizeOf(plentiful), random)];
        return (row, col) => valueAt(rising, Math.max(0, placeAt(row, col)));
      });
    },
  };
  return shape;
}
