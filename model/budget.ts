/** How long some work may go on. One budget is made before a run's probes, and each phase takes a slice of it. */
import { sum } from './lists.ts';

/** The time in milliseconds. A test drives its own. */
export type Clock = () => number;

/**
 * The shares of a run's phases, in their order. A phase may take its share of the time that is left for it and the
 * later ones, so what one leaves unused rolls on.
 */
const RUN_SHARES = { probes: 15, search: 90, fresh: 6, sanitizers: 15, limits: 5 };
/** The same for the time of one failure. */
const FAILURE_SHARES = { shrinking: 6, confirming: 1, cells: 1, lines: 1, mistakes: 1 };

type Phase = keyof typeof RUN_SHARES | keyof typeof FAILURE_SHARES;

export class Budget {
  /** In milliseconds. It is Infinity for a run with fixed counts. */
  readonly total: number;
  private readonly clock: Clock;
  private readonly start: number;
  private readonly parent: Budget | undefined;
  private isEnded = false;

  constructor(total: number, clock: Clock = () => performance.now(), parent?: Budget) {
    this.total = total;
    this.clock = clock;
    this.start = clock();
    this.parent = parent;
  }

  spent(): number {
    return this.clock() - this.start;
  }

  left(): number {
    if (this.isEnded || this.parent?.expired()) return 0;
    // A function is asked about millions of cases, and to read the clock for each would slow it.
    return this.total === Infinity ? Infinity : Math.max(0, this.total - this.spent());
  }

  expired(): boolean {
    return this.left() === 0;
  }

  /** A part of the time that is left, from now on. */
  slice(part: number): Budget {
    return new Budget(part * this.left(), this.clock, this);
  }

  /** The same time, but no more than `ms`. */
  atMost(ms = Infinity): Budget {
    return new Budget(Math.min(ms, this.left()), this.clock, this);
  }

  /** The slice of a phase. */
  for(phase: Phase): Budget {
    const shares = Object.entries(phase in RUN_SHARES ? RUN_SHARES : FAILURE_SHARES);
    const left = shares.slice(shares.findIndex(([name]) => name === phase)).map(([, share]) => share);
    return this.slice(left[0] / sum(left));
  }

  /** Makes it and its slices expire, since their work is no longer needed. */
  end(): void {
    this.isEnded = true;
  }
}
