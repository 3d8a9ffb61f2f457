/** Collects the fields and rules of a model, with the limits that follow from each rule. */
import { type CellSet, common, sizeOf } from './cell-set.ts';
import {
  atMost,
  combine,
  constant,
  type Expression,
  isSameExpression,
  type Limit,
  type Origin,
  plus,
  productOf,
  sumOf,
  variableAt,
  variablesIn,
} from './expression.ts';
import {
  type Board,
  type GridField,
  type InputModel,
  type LayoutLine,
  type ListField,
  listOf,
  type Point,
  type Position,
  rulesOf,
  sidesOf,
  type Variable,
} from './model.ts';
import { Ranges } from './ranges.ts';
import { cellSetOf } from './values.ts';

export class ModelBuilder {
  readonly variables: Variable[] = [];
  readonly lists: ListField[] = [];
  readonly grids: GridField[] = [];
  readonly points: Point[] = [];
  readonly layout: LayoutLine[] = [];
  private readonly limits: Limit[] = [];

  addVariable(name: string, role: Variable['role'], origin: Origin): Variable {
    const variable = { name, role, origin, index: this.variables.length };
    this.variables.push(variable);
    return variable;
  }

  addList(name: string | undefined, length: Expression, variables: readonly Variable[], origin: Origin): ListField {
    const list = { name, length, variables, limits: [], distinct: [] };
    this.lists.push(list);
    this.addLimit(atMost(constant(0), length, origin));
    return list;
  }

  addGrid(field: Omit<GridField, 'rules' | 'counts'>): GridField {
    const grid = { ...field, rules: [], counts: [] };
    this.grids.push(grid);
    for (const side of sidesOf(grid)) this.addLimit(atMost(constant(1), side, grid.origin));
    this.addLimit(atMost(grid.cells[0][0], grid.cells[0][1], grid.origin));
    return grid;
  }

  /** The lists whose items some expressions speak of. */
  listsIn(...expressions: Expression[]): ListField[] {
    return [...new Set(variablesIn(...expressions).flatMap((index) => listOf(this, this.variables[index]) ?? []))];
  }

  /** A limit on a list's items holds for each of them. */
  addLimit(limit: Limit): void {
    (this.listsIn(limit.left, limit.right)[0]?.limits ?? this.limits).push(limit);
  }

  /** A cell of a board. `row` and `col` count from `base`, and must lie on the board. */
  addPosition(row: Expression, col: Expression, board: Board, base: number, origin: Origin): Position {
    for (const [place, side] of [
      [row, board.rows],
      [col, board.cols],
    ]) {
      this.addLimit(atMost(constant(base), place, origin));
      this.addLimit(atMost(place, plus(side, base - 1), origin));
    }
    return { row: plus(row, -base), col: plus(col, -base), list: this.listsIn(row, col)[0] };
  }

  addPoint(point: Point, origin: Origin): Position {
    this.points.push(point);
    return this.addPosition(variableAt(point.row.index), variableAt(point.col.index), point.board, point.base, origin);
  }

  /** The grid or the earlier board with these sides, or else a new board without cells. */
  boardWith(rows: Expression, cols: Expression): Board {
    const known = [...this.grids.toReversed(), ...this.points.map((point) => point.board)];
    const isSame = (board: Board): boolean =>
      !board.layers && isSameExpression(board.rows, rows) && isSameExpression(board.cols, cols);
    return known.find(isSame) ?? { rows, cols };
  }

  /** The variable for the number of a grid's cells that hold one of `cells`. */
  countOf(grid: GridField, cells: CellSet, name: string, origin: Origin): Variable {
    const known = grid.counts.find((count) => String(count.cells) === String(cells));
    if (known) return known.variable;
    const variable = this.addVariable(name, 'count', origin);
    grid.counts.push({ variable, cells });
    return variable;
  }

  /** Counts of different cells share the grid, and those of cells that the border cannot hold share its inside. */
  private limitCounts(grid: GridField): void {
    const area = productOf(sidesOf(grid));
    const [border] = rulesOf(grid, 'border');
    const inner = (side: Expression): Expression => combine('max', plus(side, -2), constant(0));
    const inside = productOf([grid.layers ?? constant(1), inner(grid.rows), inner(grid.cols)]);
    const apart: GridField['counts'] = [];
    for (const count of grid.counts) {
      const { index, origin } = count.variable;
      this.addLimit(atMost(constant(0), variableAt(index), origin));
      const isExcluded = rulesOf(grid, 'holds').some(
        ({ at, cells }) => !at.list && sizeOf(common(cells, count.cells)) === 0,
      );
      this.addLimit(atMost(variableAt(index), plus(area, isExcluded ? -1 : 0), origin));
      if (border && sizeOf(common(border.cells, count.cells)) === sizeOf(border.cells))
        this.addLimit(atMost(combine('-', area, inside), variableAt(index), border.origin));
      if (apart.every(({ cells }) => sizeOf(common(cells, count.cells)) === 0)) apart.push(count);
    }
    if (apart.length === 0) return;
    const total = (counts: GridField['counts']): Expression =>
      sumOf(counts.map(({ variable }) => variableAt(variable.index)));
    const coversAll =
      variablesIn(...grid.cells.flat()).length === 0 &&
      sizeOf(apart.flatMap(({ cells }) => cells)) === sizeOf(cellSetOf(grid, []));
    const { origin } = apart[apart.length - 1].variable;
    this.addLimit({ left: total(apart), relation: coversAll ? '=' : '<=', right: area, origin });
    if (border)
      this.addLimit(
        atMost(total(apart.filter(({ cells }) => sizeOf(common(cells, border.cells)) === 0)), inside, border.origin),
      );
  }

  /** A cell that must hold something else than the border does lies within it. Distinct cells need enough values. */
  private limitByCellRules(grid: GridField): void {
    const [border] = rulesOf(grid, 'border');
    for (const { at, cells, origin } of rulesOf(grid, 'holds')) {
      if (!border || sizeOf(common(cells, border.cells)) > 0) continue;
      for (const [place, side] of [
        [at.row, grid.rows],
        [at.col, grid.cols],
      ]) {
        this.addLimit(atMost(constant(1), place, origin));
        this.addLimit(atMost(place, plus(side, -2), origin));
      }
    }
    const values = sumOf(
      grid.cells.map(([least, most]) => combine('max', plus(combine('-', most, least), 1), constant(0))),
    );
    for (const { origin } of rulesOf(grid, 'distinct')) this.addLimit(atMost(productOf(sidesOf(grid)), values, origin));
  }

  /** At least as many as the different values that a variable of a list can have in one input. */
  private countValues(list: ListField, { index, letters, choices }: Variable, ranges: Ranges): Expression {
    const upperEnds = list.limits.flatMap(({ left, relation, right }) => {
      const isEnd = relation !== '!=' && isSameExpression(left, variableAt(index)) && this.listsIn(right).length === 0;
      const isWhole = right.op === 'variable';
      return isEnd ? plus(right, relation === '<' && isWhole ? -1 : 0) : [];
    });
    const most = upperEnds.reduce((a, b) => combine('min', a, b), constant(ranges.most[index]));
    const span = combine('max', plus(most, 1 - ranges.least[index]), constant(0));
    if (!letters) return choices ? constant(ranges.count(index)) : span;
    // No length has more words than the greatest, and a fixed length is the only one.
    const isFixed = list.limits.some(
      ({ left, relation, right }) =>
        relation === '=' && isSameExpression(left, variableAt(index)) && this.listsIn(right).length === 0,
    );
    return productOf([combine('^', constant(letters.length), most), isFixed ? constant(1) : span]);
  }

  /** A list of distinct items is no longer than there are different items. */
  private limitDistinctItems(list: ListField, ranges: Ranges): void {
    for (const { variables, origin } of list.distinct) {
      const point = this.points.find(
        ({ row, col }) => variables.length === 2 && variables.includes(row) && variables.includes(col),
      );
      const factors = point ? sidesOf(point.board) : variables.map((one) => this.countValues(list, one, ranges));
      // A name without limits is refused later.
      if (point || variables.every(({ index }) => Number.isFinite(ranges.count(index))))
        this.addLimit(atMost(list.length, productOf(factors), origin));
    }
  }

  /** The model, and the first limit that cannot hold together with the ones before it, if there is one. */
  finish(): { model: InputModel; contradiction?: Limit } {
    for (const grid of this.grids) {
      this.limitCounts(grid);
      this.limitByCellRules(grid);
    }
    const { variables, lists, grids, points, layout, limits } = this;
    const ranges = new Ranges(variables.map((variable) => variable.choices));
    const model = { variables, lists, grids, points, layout, limits, ranges };
    const widest = ranges.copy();
    if (narrowByLists(model, ranges)) {
      for (const list of lists) this.limitDistinctItems(list, ranges);
      if (narrowByLists(model, ranges)) return { model };
    }
    const all = [...limits, ...lists.flatMap((list) => list.limits)].sort((a, b) => a.origin.line - b.origin.line);
    return {
      model,
      contradiction: all.find((_, index) => !widest.copy().narrow(all.slice(0, index + 1))) ?? all.at(-1),
    };
  }
}

/** The limits that bind the scalars. Those of a list that may be empty do not, since no item then has to meet them. */
export function bindingLimits({ limits, lists }: InputModel, ranges: Ranges): Limit[] {
  return [...limits, ...lists.filter((list) => ranges.of(list.length)[0] >= 1).flatMap((list) => list.limits)];
}

/** Narrows the ranges of the scalars, and then those of each list's items. False if no input is left. */
export function narrowByLists(model: InputModel, ranges: Ranges): boolean {
  if (!ranges.narrow(model.limits) || !ranges.narrow(bindingLimits(model, ranges))) return false;
  for (const list of model.lists) {
    const own = ranges.copy();
    if (!own.narrow([...model.limits, ...list.limits])) return false;
    for (const { index } of list.variables)
      [ranges.least[index], ranges.most[index]] = [own.least[index], own.most[index]];
  }
  return true;
}
