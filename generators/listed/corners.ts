import { area, type Grid, keyOf } from '../../grid/grid.ts';
import type { GridProblem } from '../../grid/problem.ts';
import { blanksOf, greatestSize, insideOf, leastSize, obeysRule, type Space } from '../../grid/space.ts';
import { flip } from '../../grid/transform.ts';
import type { InputList, NamedInput } from '../../model/input-kind.ts';
import { LARGE_INPUT } from '../../model/input-kind.ts';
import { distinct } from '../../model/lists.ts';
import { simplestFirst } from '../../model/order.ts';
import type { Size } from '../../model/picture.ts';
import { seededRandom, seedFrom } from '../../model/random.ts';
import { fromCanvas, withBorder, withoutBorder } from '../random/canvas.ts';
import { meetCounts } from '../random/meet-counts.ts';
import { gridOrder } from '../shrink/order.ts';

/** With many symbols, a full grid of each would outnumber the other corner cases. */
const MOST_FULL_GRIDS = 3;

function extremeSizes(space: Space): Size[] {
  const least = leastSize(space);
  const greatest = greatestSize(space);
  if (space.square) return [least, greatest];
  return [least, { ...least, cols: greatest.cols }, { ...least, rows: greatest.rows }, greatest];
}

/** A corner case that is made only when it is needed, since it may be large. */
interface Corner {
  readonly size: Size;
  readonly name: string;
  make(): Grid;
}

function* cornersOfSize(problem: GridProblem, size: Size): Generator<Corner> {
  for (const symbol of [...problem.symbols.keys()].slice(-MOST_FULL_GRIDS).reverse()) {
    // A grid full of the first symbol is most often the blank one, which comes next.
    if (symbol > 0 || problem.blanks)
      yield {
        size,
        name: `full-${symbol}`,
        make: () => fromCanvas(problem, size, (canvas) => canvas.cells.fill(symbol)),
      };
  }
  for (const index of blanksOf(problem, leastSize(problem)).keys()) {
    yield {
      size,
      name: index === 0 ? 'blank' : `blank-${index + 1}`,
      make: () => blanksOf(problem, size)[index] ?? blanksOf(problem, size)[0],
    };
  }
  for (const [name, draw] of Object.entries(problem.corners))
    yield { size, name, make: () => fromCanvas(problem, size, draw) };
}

function loneCells(problem: GridProblem, size: Size): Corner[] {
  const { rows, cols } = insideOf(problem, size);
  const places = { 'last-cell': rows * cols - 1, 'last-row': (rows - 1) * cols, 'last-column': cols - 1 };
  return Object.entries(places).map(([name, cell]) => ({
    size,
    name,
    make: () => withBorder(problem, flip(withoutBorder(problem, blanksOf(problem, size)[0]), cell)),
  }));
}

function allCorners(problem: GridProblem, areLarge: boolean): Corner[] {
  return [
    ...extremeSizes(problem).flatMap((size) => [...cornersOfSize(problem, size)]),
    ...[leastSize(problem), greatestSize(problem)].flatMap((size) => loneCells(problem, size)),
  ].filter(({ size }) => area(size) > LARGE_INPUT === areLarge);
}

function makeCorner(problem: GridProblem, { size, name, make }: Corner): NamedInput<Grid> | undefined {
  const input = meetCounts(problem, make(), seededRandom(seedFrom(name)));
  return obeysRule(problem, input) ? { name: `${size.rows}x${size.cols}-${name}`, input } : undefined;
}

/** The legal grids at the limits that are not large. The simplest come first. */
export function cornerCases(problem: GridProblem): NamedInput<Grid>[] {
  const corners = allCorners(problem, false).flatMap((corner) => makeCorner(problem, corner) ?? []);
  return simplestFirst(
    gridOrder(problem),
    distinct(corners, ({ input }) => keyOf(input)),
  );
}

/** The large ones, those of the greatest size first. */
export function largeCornerCases(problem: GridProblem): InputList<NamedInput<Grid> | undefined> {
  const corners = allCorners(problem, true).sort((a, b) => area(b.size) - area(a.size));
  return { count: corners.length, inputAt: (index) => makeCorner(problem, corners[index]) };
}
