/** What the rules share. Each file beside this one adds one sort of rule to a model: how it is checked, and how it is met. */

import type { Random } from '../../model/random.ts';
import type { ModelBuilder } from '../schema/builder.ts';
import { type CellSet, common, contains, simplestOf, without } from '../schema/cell-set.ts';
import type { Origin } from '../schema/expression.ts';
import type { Draft, GridNode, Repeat, Variable } from '../schema/nodes.ts';

/** Where a rule is added. */
export interface Site {
  readonly builder: ModelBuilder;
  readonly origin: Origin;
}

export interface GridSite extends Site {
  readonly grid: GridNode;
}

/** A rule does not fit what it is said of. A description adds the line. */
export class RuleError extends Error {}

/** The cell that must hold the same as `cell`. In most grids that is the cell itself. */
export const twinOf = ({ grid, table: { rows, cols } }: Pick<Draft, 'grid' | 'table'>, cell: number): number =>
  grid.isSymmetric ? cell - (cell % (rows * cols)) + (cell % cols) * cols + (Math.floor(cell / cols) % rows) : cell;

export function putCell(draft: Draft, cell: number, value: number): void {
  draft.table.cells[cell] = value;
  draft.table.cells[twinOf(draft, cell)] = value;
}

/** Gives a cell one of `cells`, unless it has one or is locked. */
export function demandCell(draft: Draft, cell: number, cells: CellSet): void {
  const { grid, table, set, locked } = draft;
  if (locked[cell] || contains(cells, table.cells[cell])) return;
  const lockedValues = (): CellSet =>
    [...table.cells.filter((_, other) => locked[other] === 1)].map((value) => [value, value]);
  const allowed = grid.isDistinct ? without(common(cells, set), lockedValues()) : common(cells, set);
  if (allowed.length === 0) return;
  // Among distinct cells, the one that has the value gets this cell's in exchange.
  const holder = grid.isDistinct ? table.cells.indexOf(simplestOf(allowed)) : -1;
  if (holder >= 0) table.cells[holder] = table.cells[cell];
  putCell(draft, cell, simplestOf(allowed));
}

export function lockCell(draft: Draft, cell: number, cells: CellSet): void {
  demandCell(draft, cell, cells);
  draft.locked[cell] = 1;
  draft.locked[twinOf(draft, cell)] = 1;
}

/** The repeat whose items hold all these variables. */
export function repeatHolding(variables: readonly Variable[], advice: string): Repeat {
  const [{ within }] = variables;
  if (!within || variables.some((variable) => variable.within !== within)) throw new RuleError(advice);
  if (within.form === 'shape')
    throw new RuleError('this rule cannot speak of names in lines of several shapes: use a --validator');
  return within;
}

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** Each number below `count` once, in a random order that costs no memory. */
export function* scattered(count: number, random: Random): Generator<number> {
  // A step that shares no factor with the count visits every place.
  let step = random.int(1, count);
  while (gcd(step, count) > 1) step++;
  for (let left = count, place = random.int(0, count - 1); left > 0; left--, place = (place + step) % count)
    yield place;
}
