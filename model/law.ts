import type { Grid } from '../grid/grid.ts';
import type { Random } from './random.ts';

export const MATCHES_ORACLE = 'matches-oracle';

/** One case of a law: a grid, the grids derived from it, and what else was drawn for it. */
export interface Trial<G = unknown> {
  readonly grid: Grid;
  readonly related: readonly Grid[];
  readonly given?: G;
}

/** What `holds` may look at besides the first two answers. */
export interface Evidence<A, G> extends Trial<G> {
  readonly given: G;
  /** The answers for `related`, in order. */
  readonly answers: readonly A[];
}

/**
 * How a law is checked. `A` is an answer as the law reads it, `G` what `given` draws, and `I` the
 * problem's `internals`.
 */
export interface LawRules<A = number, G = undefined, I = never> {
  /** Makes the law's own kind of grid. `draw` gives an ordinary generated one. */
  grids?(draw: () => Grid, random: Random): Grid;
  /** Grids for which this is false are neither run nor counted. */
  applies?(grid: Grid): boolean;
  /** Draws a value for the case. It is stored with a counterexample, so it must survive JSON. */
  given?(grid: Grid, random: Random): G;
  /** Derives the other grids that the law speaks of. `undefined` skips the case. */
  related?(grid: Grid, random: Random, given: G): Grid | readonly Grid[] | undefined;
  /** Reads an answer, and throws if it is malformed. Without it, an answer is a number. */
  read?(answer: string, grid: Grid): A;
  /** The law itself, given the grid's answer and the first related grid's. */
  holds?(answer: A, related: A, evidence: Evidence<A, G>): boolean;
  /** Checks a solver's internals and returns what is wrong, if anything. It replaces `holds` where they are exposed. */
  inspect?(internals: I, grid: Grid, given: G): string | undefined;
}

/** A named statement that every right solver obeys. Make one with `law`. */
export interface Law extends LawRules<unknown, unknown, unknown> {
  readonly name: string;
  readonly statement: string;
}

export const gridsOf = (trial: Trial): Grid[] => [trial.grid, ...trial.related];

export const lawNamed = <L extends Pick<Law, 'name'>>(laws: readonly L[], name: string | undefined): L | undefined =>
  laws.find((law) => law.name === name);
