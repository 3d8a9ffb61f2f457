/** Changes as few cells of a table as it can, so that its grid's rules hold. */
import { type CellSet, common, contains, simplestOf, sizeOf, valueAt, without } from '../../input/cell-set.ts';
import { countCellsIn, endsOf, isHeld } from '../../input/legality.ts';
import { type GridField, rulesOf, type Variable } from '../../input/model.ts';
import { cheapestWays, flood } from '../../input/paths.ts';
import { borderCells, cellsAt, type Table, type Values } from '../../input/values.ts';
import type { Random } from '../../model/random.ts';
import { spots } from './spots.ts';

/** A table that is being made. A locked cell holds what a rule demands, and is not changed again. */
export interface Draft {
  readonly grid: GridField;
  readonly table: Table;
  readonly set: CellSet;
  readonly columns: Values['columns'];
  readonly locked: Uint8Array;
  readonly random: Random;
}

/** Gives a cell one of `cells`, unless it has one or is locked. */
function demand({ table, set, locked }: Draft, cell: number, cells: CellSet): void {
  if (locked[cell] || contains(cells, table.cells[cell])) return;
  const allowed = common(cells, set);
  if (allowed.length > 0) table.cells[cell] = simplestOf(allowed);
}

function lock(draft: Draft, cell: number, cells: CellSet): void {
  demand(draft, cell, cells);
  draft.locked[cell] = 1;
}

const costOfEntering =
  ({ table, locked }: Draft, cells: CellSet) =>
  (cell: number): number => {
    if (contains(cells, table.cells[cell])) return 0;
    return locked[cell] ? Infinity : 1;
  };

/** With more ways than this to open, a search for each would take too long. */
const MOST_SEARCHES = 8;

/** Opens and locks a way from each of `ends` to the first of them, all by one search. */
function joinAll(draft: Draft, ends: readonly number[], cells: CellSet): void {
  for (const end of ends) lock(draft, end, cells);
  const before = cheapestWays(draft.table, ends[0], costOfEntering(draft, cells));
  const isJoined = new Uint8Array(before.length);
  for (const end of ends) {
    for (let cell = end; cell >= 0 && !isJoined[cell]; cell = before[cell]) {
      lock(draft, cell, cells);
      isJoined[cell] = 1;
    }
  }
}

/** Opens the way that needs the fewest changed cells, and locks it. */
function openWays(draft: Draft): void {
  const { grid, table, columns } = draft;
  for (const rule of rulesOf(grid, 'reaches')) {
    const cost = costOfEntering(draft, rule.cells);
    const pairs = endsOf(rule, { columns }, table);
    if (pairs.length > MOST_SEARCHES) joinAll(draft, pairs.flat(), rule.cells);
    // An end that holds another value leads no further, so the ways to such ends are still opened one by one.
    const isOpen = (end: number): boolean => cost(end) === 0;
    if (pairs.length > MOST_SEARCHES && pairs.flat().every(isOpen)) continue;
    for (const [start, goal] of pairs) {
      if (!isHeld(grid, rule.from)) lock(draft, start, rule.cells);
      if (!isHeld(grid, rule.to)) lock(draft, goal, rule.cells);
      const before = cheapestWays(table, start, (cell) => (cell === goal ? 0 : cost(cell)));
      for (let cell = before[goal]; cell >= 0 && cell !== start; cell = before[cell]) lock(draft, cell, rule.cells);
    }
  }
}

/** The cells of the largest region of `cells`, from the first outwards. */
function largestRegion(table: Table, cells: CellSet): number[] {
  const isIn = (cell: number): boolean => contains(cells, table.cells[cell]);
  const seen = new Uint8Array(table.cells.length);
  let largest: number[] = [];
  for (let cell = 0; cell < seen.length; cell++) {
    const region = seen[cell] || !isIn(cell) ? [] : flood(table, [cell], isIn, seen);
    if (region.length > largest.length) largest = region;
  }
  return largest;
}

/** Keeps the largest region. The others are all joined to it, or all removed. */
function connect(draft: Draft, cells: CellSet): void {
  const { table, set, locked, random } = draft;
  const region = largestRegion(table, cells);
  if (region.length === 0) return;
  const outside = without(set, cells);
  const removes = outside.length > 0 && random.chance(0.5);
  const before = cheapestWays(table, region[0], costOfEntering(draft, cells));
  const isJoined = new Uint8Array(table.cells.length);
  for (const cell of region) isJoined[cell] = 1;
  for (let first = 0; first < isJoined.length; first++) {
    if (isJoined[first] || !contains(cells, table.cells[first])) continue;
    if ((removes && !locked[first]) || before[first] < 0) demand(draft, first, outside);
    else {
      for (let cell = first; !isJoined[cell]; cell = before[cell]) {
        demand(draft, cell, cells);
        isJoined[cell] = 1;
      }
    }
  }
}

/**
 * The order in which cells are changed to `to`, and the values that they get. A connected region grows from its
 * edge and shrinks from its far ends, so that it stays in one piece.
 */
function changeOrder(draft: Draft, to: CellSet): { order: Iterable<number>; to: CellSet } {
  const { grid, table, locked, random } = draft;
  const [connected] = rulesOf(grid, 'connected');
  if (!connected) return { order: spots(draft), to };
  const region = largestRegion(table, connected.cells);
  const free = locked.indexOf(0, random.int(0, locked.length - 1));
  const starts = region.length > 0 ? region : [Math.max(0, free < 0 ? locked.indexOf(0) : free)];
  const order = flood(table, starts, (cell) => !locked[cell]);
  const inside = common(to, connected.cells);
  return inside.length > 0 ? { order, to: inside } : { order: order.reverse(), to };
}

/** Makes `target` cells hold one of `cells`, without changing the `earlier` counts. */
function adjustCount(draft: Draft, cells: CellSet, change: number, earlier: readonly CellSet[]): void {
  const { table, set, locked, random } = draft;
  const { order, to } = changeOrder(draft, change > 0 ? common(set, cells) : without(set, cells));
  const replacements = new Map<number, CellSet>();
  let left = Math.abs(change);
  for (const cell of order) {
    const value = table.cells[cell];
    if (locked[cell] || contains(cells, value) === change > 0) continue;
    const allowed =
      replacements.get(value) ??
      earlier.reduce((rest, other) => (contains(other, value) ? common : without)(rest, other), to);
    replacements.set(value, allowed);
    if (allowed.length === 0) continue;
    table.cells[cell] = change > 0 ? valueAt(allowed, random.int(0, sizeOf(allowed) - 1)) : simplestOf(allowed);
    if (--left === 0) return;
  }
}

/** Keeps the order of the values, and moves each as little as it takes to make them all differ. */
function makeDistinct({ table: { cells }, set, random }: Draft): void {
  if (new Set(cells).size === cells.length) return;
  const rising = set.toSorted((a, b) => a[0] - b[0]);
  const ties = Array.from(cells, () => random.int(0, 2 ** 30));
  const order = [...cells.keys()].sort((a, b) => cells[a] - cells[b] || ties[a] - ties[b]);
  let next = 0;
  for (const [rank, cell] of order.entries()) {
    const own = sizeOf(common(rising, [[-Infinity, cells[cell] - 1]]));
    next = Math.min(Math.max(next, own), sizeOf(rising) - (cells.length - rank));
    cells[cell] = valueAt(rising, next++);
  }
}

/** Gives a cell one of `wanted` that no locked cell has. A cell that had that value gets this one's. */
function swapIn({ table: { cells }, set, locked }: Draft, cell: number, wanted: CellSet): void {
  if (locked[cell] || contains(wanted, cells[cell])) return;
  const taken = [...cells].filter((_, other) => locked[other]).map((value) => [value, value] as const);
  const free = without(common(wanted, set), taken);
  if (free.length === 0) return;
  const holder = cells.indexOf(simplestOf(free));
  if (holder >= 0) cells[holder] = cells[cell];
  cells[cell] = simplestOf(free);
}

/** `settleCount` says how many cells a count must be, given how many it is now. */
export function enforceCellRules(draft: Draft, settleCount: (variable: Variable, actual: number) => number): void {
  const { grid, table, columns, set } = draft;
  if (rulesOf(grid, 'distinct').length > 0) makeDistinct(draft);
  for (const { at, cells } of rulesOf(grid, 'holds')) {
    for (const cell of cellsAt(at, { columns }, table)) {
      if (rulesOf(grid, 'distinct').length > 0) swapIn(draft, cell, cells);
      lock(draft, cell, cells);
    }
  }
  for (const { cells } of rulesOf(grid, 'border')) {
    for (const cell of borderCells(table)) lock(draft, cell, cells);
  }
  openWays(draft);
  for (const { cells } of rulesOf(grid, 'connected')) connect(draft, common(set, cells));
  for (const [place, { variable, cells }] of grid.counts.entries()) {
    const actual = countCellsIn(table, cells);
    const change = settleCount(variable, actual) - actual;
    const earlier = grid.counts.slice(0, place).map((count) => count.cells);
    if (change !== 0) adjustCount(draft, cells, change, earlier);
  }
}
