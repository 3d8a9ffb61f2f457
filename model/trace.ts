/**
 * A trace says what a program did on one input. It has a number for each block, a piece of code without a branch,
 * which says how often that ran. After those it has one for each comparison of two numbers: 0 if that was not made,
 * `EQUAL` less the least distance between its sides or, if they were equal, `EQUAL` plus how often.
 */
export type Trace = readonly number[];

export const EQUAL = 2 ** 30;

/** A traced program ends its standard error with this word and its trace, as JSON. */
export const TRACE_MARK = 'gridproof-trace ';

/** What the numbers of a program's traces stand for. */
export interface TraceMap {
  /** The lines of each block, counted from 1. They are missing where the block is not in the solution's own file. */
  readonly blocks: readonly (readonly number[])[];
  readonly source?: { readonly file: string; readonly text: string };
}
