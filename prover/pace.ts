import { area, type Grid } from '../grid/grid.ts';
import type { Outcome } from '../model/subject.ts';

/** Enough for a warm runner to start again. */
const LEAST_PATIENCE = 400;

/** Remembers how long a program's answers took. */
export class Pace {
  private readonly allowed: number;
  private quickest = Infinity;
  private slowest: { grid: Grid; ms: number } | undefined;
  private smallestLate: Grid | undefined;

  constructor(allowed = Infinity) {
    this.allowed = allowed;
  }

  record(grids: readonly Grid[], outcomes: readonly Outcome[]): void {
    for (const [index, { ms, breakdown }] of outcomes.entries()) {
      if (ms === undefined) return;
      if (breakdown) continue;
      const grid = grids[index];
      this.quickest = Math.min(this.quickest, ms);
      // A fresh process is slower than a warm one, so half the limit is worth a second look.
      if (ms > (this.slowest?.ms ?? this.allowed / 2)) this.slowest = { grid, ms };
      if (ms > this.allowed && (!this.smallestLate || area(grid) < area(this.smallestLate))) this.smallestLate = grid;
    }
  }

  /** The grids on which the program may be over the judge's time. */
  get suspects(): Grid[] {
    return [...new Set([this.smallestLate, this.slowest?.grid])].filter((grid) => grid !== undefined);
  }

  /** A short time-out for cases that accuse nobody, given how long a like case took. */
  patience(timeout: number, ms = 0): number {
    return Math.min(timeout, LEAST_PATIENCE + 5 * Math.max(ms, Number.isFinite(this.quickest) ? this.quickest : 0));
  }
}
