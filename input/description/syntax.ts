/** What grammar.peggy makes of a line. `at` is where a piece starts in its line, from 0. */
import type { FreeOrder } from '../answers.ts';
import type { Operator } from '../expression.ts';
import type { CaseRule } from '../model.ts';

export interface Name {
  readonly text: string;
  readonly at: number;
}

/** One word after `of`: quoted characters, a range, or a single value. */
export type Cell = { readonly at: number } & (
  | { readonly characters: string }
  | { readonly least: Term; readonly most: Term }
  | { readonly text: string }
);

export type Term =
  | { readonly op: 'number'; readonly value: number; readonly text?: string; readonly at?: number }
  | { readonly op: 'name' | 'length'; readonly name: Name }
  | { readonly op: 'count'; readonly cells: Cell[]; readonly grid: Name | null; readonly at: number }
  /** A product is implied if it is written as `2N`. */
  | { readonly op: Operator; readonly left: Term; readonly right: Term; readonly isImplied?: true };

export type Pair = readonly [Term, Term];

export interface Repeated {
  readonly name: Name | null;
  readonly names: Name[];
  readonly length: Term;
}

export type Setting =
  | { readonly is: 'time'; readonly ms: number }
  | { readonly is: 'memory'; readonly megabytes: number }
  | { readonly is: 'oracle'; readonly file: string }
  | { readonly is: 'tolerance'; readonly tolerance: Term }
  | { readonly is: 'any-order' }
  | { readonly is: 'lines-in-any-order'; readonly free: FreeOrder }
  | { readonly is: 'words-in-any-order'; readonly free: FreeOrder }
  | {
      readonly is: 'call';
      readonly name: Name;
      readonly parameters: { name: Name; asStrings: boolean }[];
      readonly inPlace: boolean;
    }
  | { readonly is: 'cases'; readonly form: CaseRule['form']; readonly count?: Name; readonly closing?: string[] };

export type Layout =
  | { readonly is: 'values'; readonly fields: (Name | Repeated)[] }
  | { readonly is: 'grid'; readonly name: Name | null; readonly sides: Term[]; readonly cells: Cell[] }
  | ({ readonly is: 'list' } & Repeated);

export type Relation = '<' | '<=' | '>' | '>=' | '=' | '!=';

export type Rule = { readonly grid: Name | null } & (
  | { readonly is: 'border' | 'connected'; readonly cells: Cell[] }
  | { readonly is: 'cells-distinct' }
  | { readonly is: 'point'; readonly at: Pair; readonly sides: Pair | null; readonly base: number }
  | { readonly is: 'holds'; readonly at: Pair; readonly cells: Cell[] }
  | { readonly is: 'reaches'; readonly from: Pair; readonly to: Pair; readonly cells: Cell[] }
  | { readonly is: 'apart'; readonly left: Pair; readonly right: Pair }
  | { readonly is: 'distinct'; readonly names: Name[] }
  | { readonly is: 'power'; readonly names: Name[]; readonly base: number }
  | { readonly is: 'one-of' | 'word'; readonly names: Name[]; readonly cells: Cell[] }
  | { readonly is: 'limits'; readonly first: Term[]; readonly rest: [Relation, Term[]][] }
);

export type Statement = Setting | Layout | Rule;

export const isLayout = (statement: Statement): statement is Layout =>
  ['values', 'grid', 'list'].includes(statement.is);
/** Only a rule can end in `in NAME`. */
export const isRule = (statement: Statement): statement is Rule => 'grid' in statement;
