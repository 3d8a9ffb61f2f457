/**
 * The model of an input that is more than one grid: its fields, its rules and its layout. Reading, writing,
 * generating, enumerating, shrinking and drawing all work from it, so each rule is stated once.
 */

import type { CellSet } from './cell-set.ts';
import type { Expression, Limit, Origin } from './expression.ts';
import { isSameExpression, variableAt } from './expression.ts';
import type { Ranges } from './ranges.ts';

/** A value that limits can speak of. To them a word is its length, and a label is its place in `labels`. */
export interface Variable {
  readonly name: string;
  /** Its place in `InputModel.variables`. */
  readonly index: number;
  readonly origin: Origin;
  /** A scalar has one value, and an item one for each item of its list. A count of cells is never stored. */
  readonly role: 'scalar' | 'item' | 'count';
  /** The only integers that it may be, rising. */
  choices?: readonly number[];
  /** The texts of which it is one. */
  labels?: readonly string[];
  /** It is a word of these letters. */
  letters?: readonly string[];
}

export interface ListField {
  readonly name?: string;
  readonly length: Expression;
  readonly variables: readonly Variable[];
  /** The limits that hold for each item. */
  readonly limits: Limit[];
  /** Groups of variables whose values, taken together, differ from item to item. */
  readonly distinct: { readonly variables: readonly Variable[]; readonly origin: Origin }[];
}

/** A cell, with its row and column counted from 0. It is one for each item of `list`, if it has one. */
export interface Position {
  readonly row: Expression;
  readonly col: Expression;
  readonly list?: ListField;
}

export type CellRule = { readonly origin: Origin } & (
  | { readonly rule: 'border'; readonly cells: CellSet }
  | { readonly rule: 'holds'; readonly at: Position; readonly cells: CellSet }
  | { readonly rule: 'reaches'; readonly from: Position; readonly to: Position; readonly cells: CellSet }
  | { readonly rule: 'connected'; readonly cells: CellSet }
  | { readonly rule: 'distinct' }
);

/** Rows and columns that points lie on. Most have cells; `(r, c) is a cell of N x M` makes one without. */
export interface Board {
  readonly rows: Expression;
  readonly cols: Expression;
  readonly layers?: Expression;
}

export interface GridField extends Board {
  readonly name: string;
  readonly origin: Origin;
  /** The values that a cell may hold, the simplest first. */
  readonly cells: readonly (readonly [least: Expression, most: Expression])[];
  /** If its cells are no numbers: their texts. A cell then holds a place in this list. */
  readonly symbols?: readonly string[];
  readonly spaced: boolean;
  readonly rules: CellRule[];
  /** The counts of its cells that limits speak of. */
  readonly counts: { readonly variable: Variable; readonly cells: CellSet }[];
}

/** Two variables that name a cell. They move with the board as it shrinks, and are drawn on it. */
export interface Point {
  /** What a picture calls it, if not by its two variables. */
  readonly name?: string;
  readonly row: Variable;
  readonly col: Variable;
  readonly board: Board;
  /** The number of the first row and column: 0 or 1. */
  readonly base: number;
}

export type LayoutLine =
  /** Scalars and lists along one line. A blank line has none. */
  | { readonly is: 'values'; readonly fields: readonly (Variable | ListField)[] }
  | { readonly is: 'list'; readonly list: ListField }
  | { readonly is: 'grid'; readonly grid: GridField };

/** One case of an input. */
export interface InputModel {
  readonly variables: readonly Variable[];
  readonly lists: readonly ListField[];
  readonly grids: readonly GridField[];
  readonly points: readonly Point[];
  /** The limits on scalars and counts. */
  readonly limits: readonly Limit[];
  readonly layout: readonly LayoutLine[];
  /** The values that each variable can take in any legal input. */
  readonly ranges: Ranges;
  /** The line that ends an input of several cases. No case may start with it. */
  readonly closing?: { readonly line: string; readonly origin: Origin };
}

/** How an input holds several cases: after their number, before a closing line, or up to the end of the text. */
export interface CaseRule {
  readonly form: 'counted' | 'until' | 'end';
  readonly least: number;
  readonly most: number;
  /** The words of the closing line. */
  readonly closing: readonly string[];
}

export const isList = (field: Variable | ListField): field is ListField => 'variables' in field;

export const listOf = ({ lists }: Pick<InputModel, 'lists'>, variable: Variable): ListField | undefined =>
  lists.find((list) => list.variables.includes(variable));

/** The grids, then the boards that have only points. */
export const boardsOf = ({ grids, points }: Pick<InputModel, 'grids' | 'points'>): Board[] => [
  ...new Set([...grids, ...points.map((point) => point.board)]),
];

export const sidesOf = ({ layers, rows, cols }: Board): Expression[] => (layers ? [layers, rows, cols] : [rows, cols]);

export const rulesOf = <Name extends CellRule['rule']>(
  grid: GridField,
  name: Name,
): Extract<CellRule, { rule: Name }>[] =>
  grid.rules.filter((rule): rule is Extract<CellRule, { rule: Name }> => rule.rule === name);

/** The pairs of points that are the corners of a rectangle: the limits put one above and left of the other. */
export function rectanglesOf(model: InputModel): [first: Point, last: Point][] {
  const isBefore = (a: Variable, b: Variable): boolean =>
    (listOf(model, a)?.limits ?? model.limits).some(
      ({ left, relation, right }) =>
        relation[0] === '<' &&
        isSameExpression(left, variableAt(a.index)) &&
        isSameExpression(right, variableAt(b.index)),
    );
  return model.points.flatMap((first) =>
    model.points
      .filter((last) => last.board === first.board && isBefore(first.row, last.row) && isBefore(first.col, last.col))
      .map((last): [Point, Point] => [first, last]),
  );
}
