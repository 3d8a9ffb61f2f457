import { type Grid, keyOf, type Size } from '../grid/grid.ts';
import { blanksOf, greatestSize, leastSize, obeysRule, type Space } from '../grid/space.ts';
import { flip } from '../grid/transform.ts';
import type { Problem } from '../model/problem.ts';
import { drawn, framed, unframed } from './canvas.ts';
import { simplestFirst } from './shrink/order.ts';

export interface NamedGrid {
  readonly name: string;
  readonly grid: Grid;
}

/** With many symbols, a full grid of each would swamp the rest. */
const MOST_FULL_GRIDS = 3;

function extremeSizes(space: Space): Size[] {
  const least = leastSize(space);
  const greatest = greatestSize(space);
  if (space.square) return [least, greatest];
  return [least, { ...least, cols: greatest.cols }, { ...least, rows: greatest.rows }, greatest];
}

function* cornersOfSize(problem: Problem, size: Size): Generator<[string, Grid]> {
  const blanks = blanksOf(problem, size);
  for (const [index, blank] of blanks.entries()) yield [index === 0 ? 'blank' : `blank-${index + 1}`, blank];
  for (const symbol of [...problem.symbols.keys()].slice(-MOST_FULL_GRIDS)) {
    yield [`full-${symbol}`, drawn(problem, size, (canvas) => canvas.cells.fill(symbol))];
  }
  for (const [name, draw] of Object.entries(problem.corners)) yield [name, drawn(problem, size, draw)];
}

function* loneCells(problem: Problem, size: Size): Generator<[string, Grid]> {
  const inside = unframed(problem, blanksOf(problem, size)[0]);
  const last = inside.cells.length - 1;
  yield ['last-cell', framed(problem, flip(inside, last))];
  yield ['last-row', framed(problem, flip(inside, last - inside.cols + 1))];
  yield ['last-column', framed(problem, flip(inside, inside.cols - 1))];
}

/** The legal grids at the limits, which every run covers. The simplest come first. */
export function cornerCases(problem: Problem): NamedGrid[] {
  const all = [
    ...extremeSizes(problem).flatMap((size) => [...cornersOfSize(problem, size)]),
    ...[leastSize(problem), greatestSize(problem)].flatMap((size) => [...loneCells(problem, size)]),
  ];
  const corners = new Map<string, NamedGrid>();
  for (const [name, grid] of all) {
    if (corners.has(keyOf(grid)) || !obeysRule(problem, grid)) continue;
    corners.set(keyOf(grid), { name: `${grid.rows}x${grid.cols}-${name}`, grid });
  }
  return simplestFirst(problem, [...corners.values()], (corner) => corner.grid);
}
