import { type Grid, keyOf } from '../../grid/grid.ts';
import type { GridProblem } from '../../grid/problem.ts';
import { blanksOf, greatestSize, leastSize, obeysRule, type Space } from '../../grid/space.ts';
import { flip } from '../../grid/transform.ts';
import type { NamedInput } from '../../model/input-kind.ts';
import { simplestFirst } from '../../model/order.ts';
import type { Size } from '../../model/picture.ts';
import { fromCanvas, withBorder, withoutBorder } from '../random/canvas.ts';
import { gridOrder } from '../shrink/order.ts';

/** With many symbols, a full grid of each would outnumber the other corner cases. */
const MOST_FULL_GRIDS = 3;

function extremeSizes(space: Space): Size[] {
  const least = leastSize(space);
  const greatest = greatestSize(space);
  if (space.square) return [least, greatest];
  return [least, { ...least, cols: greatest.cols }, { ...least, rows: greatest.rows }, greatest];
}

function* cornersOfSize(problem: GridProblem, size: Size): Generator<[string, Grid]> {
  const blanks = blanksOf(problem, size);
  for (const [index, blank] of blanks.entries()) yield [index === 0 ? 'blank' : `blank-${index + 1}`, blank];
  for (const symbol of [...problem.symbols.keys()].slice(-MOST_FULL_GRIDS)) {
    yield [`full-${symbol}`, fromCanvas(problem, size, (canvas) => canvas.cells.fill(symbol))];
  }
  for (const [name, draw] of Object.entries(problem.corners)) yield [name, fromCanvas(problem, size, draw)];
}

function* loneCells(problem: GridProblem, size: Size): Generator<[string, Grid]> {
  const inside = withoutBorder(problem, blanksOf(problem, size)[0]);
  const last = inside.cells.length - 1;
  yield ['last-cell', withBorder(problem, flip(inside, last))];
  yield ['last-row', withBorder(problem, flip(inside, last - inside.cols + 1))];
  yield ['last-column', withBorder(problem, flip(inside, inside.cols - 1))];
}

/** The legal grids at the limits, which every run covers. The simplest come first. */
export function cornerCases(problem: GridProblem): NamedInput<Grid>[] {
  const all = [
    ...extremeSizes(problem).flatMap((size) => [...cornersOfSize(problem, size)]),
    ...[leastSize(problem), greatestSize(problem)].flatMap((size) => [...loneCells(problem, size)]),
  ];
  const corners = new Map<string, NamedInput<Grid>>();
  for (const [name, grid] of all) {
    if (corners.has(keyOf(grid)) || !obeysRule(problem, grid)) continue;
    corners.set(keyOf(grid), { name: `${grid.rows}x${grid.cols}-${name}`, input: grid });
  }
  return simplestFirst(gridOrder(problem), [...corners.values()]);
}
