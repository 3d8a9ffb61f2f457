const FIRST_BATCH = 8;
const LARGEST_BATCH = 2048;

/** A number of grids to run within a time, handed out in growing batches. */
export class Budget {
  private readonly start = performance.now();
  private readonly grids: number;
  private readonly time: number;
  private taken = 0;

  constructor(grids: number, time: number) {
    this.grids = grids;
    this.time = time;
  }

  /** Whether `count` more grids fit, and the pace so far still gets to the end in time. */
  allows(count: number): boolean {
    const spent = performance.now() - this.start;
    // The first moments say little about the pace: processes are still starting.
    const isHopeless = spent > this.time / 6 && (spent / this.taken) * this.grids > this.time;
    return this.taken + count <= this.grids && !isHopeless;
  }

  /** The size of the next batch. */
  take(most: number): number {
    const size = Math.min(most, FIRST_BATCH + this.taken, LARGEST_BATCH);
    this.taken += size;
    return size;
  }
}
