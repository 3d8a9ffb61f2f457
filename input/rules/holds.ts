/** Rules that say what some cells hold: one cell, a row, a column, the diagonal or the border. */

import { range } from '../../model/lists.ts';
import { cellsAt, environmentOf } from '../columns.ts';
import { type CellSet, common, contains, sizeOf, without } from '../schema/cell-set.ts';
import {
  atMost,
  constant,
  type Expression,
  evaluateCount,
  type Limit,
  type Origin,
  plus,
  variablesIn,
} from '../schema/expression.ts';
import { type GridRule, liesIn, type Position, type Side } from '../schema/nodes.ts';
import type { Shape, Values } from '../schema/values.ts';
import { type GridSite, lockCell, RuleError } from './rule.ts';

type CellFinder = (shape: Shape, values: Values) => number[];

/** `needs` are the expressions on which it depends which cells are meant. */
function holdsRule(origin: Origin, cells: CellSet, find: CellFinder, needs: readonly Expression[] = []): GridRule {
  return {
    origin,
    cells,
    stage: 'named-cells',
    isBroken: (table, values) => find(table, values).some((cell) => !contains(cells, table.cells[cell])),
    enforce(draft) {
      for (const cell of find(draft.table, draft.values)) lockCell(draft, cell, cells);
    },
    fixedCells(shape, ranges) {
      const isKnown = sizeOf(cells) === 1 && variablesIn(...needs).every((index) => ranges.count(index) === 1);
      return isKnown ? find(shape, { columns: ranges.least.map((value) => [value]) }) : undefined;
    },
  };
}

/** `(r, c) holds 0`, and with `not`, `(r, c) does not hold #`. */
export function holdsCells({ grid, origin }: GridSite, given: { at: Position; cells: CellSet; not?: boolean }): void {
  const { at, not } = given;
  const cells = not ? without([[-Infinity, Infinity]], given.cells) : given.cells;
  const rule = holdsRule(origin, cells, (shape, values) => cellsAt(grid, at, values, shape), [at.row, at.col]);
  /** A cell that must hold something else than the border does lies within it. */
  function limits(): Limit[] {
    if (!grid.border || common(cells, grid.border.cells).length > 0) return [];
    const inside = (place: Expression, side: Expression): Limit[] => [
      atMost(constant(1), place, origin),
      atMost(place, plus(side, -2), origin),
    ];
    return [...inside(at.row, grid.rows), ...inside(at.col, grid.cols)];
  }
  if (!not) grid.requiredCells.push({ at, cells, origin });
  grid.rules.push({ ...rule, cells: given.cells, limits, ...(at.within && { fixedCells: undefined }) });
}

/** The cells of one row or one column in every layer. Lines count from 0. */
function cellsOfLine({ layers, rows, cols }: Shape, side: Side, line: number): number[] {
  const [length, start, step] = side === 'rows' ? [cols, line * cols, 1] : [rows, line, cols];
  return range(layers).flatMap((layer) => range(length).map((place) => layer * rows * cols + start + place * step));
}

/** Refuses a row or a column that differs from item to item. Otherwise it must lie on the grid. */
export function limitLine({ builder, grid, origin }: GridSite, side: Side, line: Expression): void {
  if (!liesIn(grid.within, builder.innermost(line)))
    throw new RuleError("a row or a column cannot be one of a list's names");
  builder.limitPlace(line, grid[side], 1, grid, origin);
}

/** `row 1 holds 0`, `column M holds 0 1`. */
export function lineHolds(
  site: GridSite,
  { side, line, cells }: { side: Side; line: Expression; cells: CellSet },
): void {
  limitLine(site, side, line);
  const find: CellFinder = (shape, values) => cellsOfLine(shape, side, evaluateCount(line, environmentOf(values)) - 1);
  site.grid.rules.push(holdsRule(site.origin, cells, find, [line]));
}

/** `diagonal holds 0`. */
export function diagonalHolds({ grid, origin }: GridSite, { cells }: { cells: CellSet }): void {
  const find: CellFinder = ({ layers, rows, cols }) =>
    range(layers).flatMap((layer) => range(Math.min(rows, cols)).map((place) => (layer * rows + place) * cols + place));
  grid.rules.push(holdsRule(origin, cells, find));
}

/** The cells on the border of each layer. */
export function borderCells({ layers, rows, cols }: Shape): number[] {
  const cells: number[] = [];
  for (let line = 0; line < layers * rows; line++) {
    const step = line % rows === 0 || line % rows === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += step) cells.push(line * cols + col);
  }
  return cells;
}

/** `border is #`. */
export function borderHolds({ grid, origin }: GridSite, { cells }: { cells: CellSet }): void {
  grid.border ??= { cells, origin };
  grid.rules.push(holdsRule(origin, cells, borderCells));
}
