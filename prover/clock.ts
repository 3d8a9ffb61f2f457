/** The time in milliseconds. Every budget of the engine reads it from the run, so that a test can drive it. */
export type Clock = () => number;

export class Stopwatch {
  private readonly clock: Clock;
  private start: number;

  constructor(clock: Clock) {
    this.clock = clock;
    this.start = clock();
  }

  get elapsed(): number {
    return this.clock() - this.start;
  }

  /** Sets it back, if more than `ms` have elapsed. */
  rewindTo(ms: number): void {
    this.start = Math.max(this.start, this.clock() - ms);
  }

  /** Says whether `ms` more have elapsed since this call. Nothing, if that never happens. */
  alarm(ms: number): (() => boolean) | undefined {
    const end = this.elapsed + ms;
    return Number.isFinite(ms) ? (): boolean => this.elapsed >= end : undefined;
  }

  /** Does `work` without counting its time, unless its result `counts`. */
  async pauseFor<T>(work: () => Promise<T>, counts?: (result: T) => boolean): Promise<T> {
    const before = this.clock();
    const result = await work();
    if (!counts?.(result)) this.start += this.clock() - before;
    return result;
  }
}
