import type { Grid } from '../../grid/grid.ts';
import type { Source } from '../draw-grid.ts';

/** What a move works on. Sizes and places are those within the frame. */
export interface Specimen {
  readonly source: Source;
  readonly grid: Grid;
  /** The nearest blank grid, and the cells that differ from it. */
  readonly blank: Grid;
  readonly marks: readonly number[];
  /** The legal heights and widths, rising. */
  readonly heights: readonly number[];
  readonly widths: readonly number[];
}

/** Made only when it is tried, so that a move can cheaply go on from where it last helped. */
export type Candidate = () => Grid | undefined;

/** Proposes grids. They need not be legal or simpler: the gate sees to that. */
export type Move = (specimen: Specimen) => Iterable<Candidate>;

/** The greatest power of two up to `most`, and each half of it down to 1. */
export function* halvings(most: number): Generator<number> {
  if (most < 1) return;
  for (let length = 2 ** Math.floor(Math.log2(most)); length >= 1; length /= 2) yield length;
}
