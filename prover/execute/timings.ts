import type { Input, InputKind } from '../../model/input-kind.ts';
import type { Outcome } from '../../model/subject.ts';

/** Enough for a warm runner to start again. */
const LEAST_TIMEOUT = 400;
/** A short time-out waits this many times as long as a like case took. */
const TIMEOUT_FACTOR = 5;

/** Remembers how long a program's answers took. */
export class Timings {
  private readonly kind: InputKind;
  private readonly timeout: number;
  private readonly allowed: number;
  private quickest: number | undefined;
  private slowest: { input: Input; ms: number } | undefined;
  private smallestLate: Input | undefined;

  /** `allowed` is the judge's limit, and `timeout` the user's. */
  constructor(kind: InputKind, timeout: number, allowed = Infinity) {
    this.kind = kind;
    this.timeout = timeout;
    this.allowed = allowed;
  }

  record(inputs: readonly Input[], outcomes: readonly Outcome[]): void {
    const { countValues } = this.kind;
    for (const [index, { ms, error }] of outcomes.entries()) {
      if (ms === undefined) return;
      if (error) continue;
      const input = inputs[index];
      this.quickest = Math.min(this.quickest ?? ms, ms);
      // A fresh process is slower than a warm one, so half the limit is worth a second look.
      if (ms > (this.slowest?.ms ?? this.allowed / 2)) this.slowest = { input, ms };
      if (ms > this.allowed && (!this.smallestLate || countValues(input) < countValues(this.smallestLate)))
        this.smallestLate = input;
    }
  }

  /** The inputs on which the program may be over the judge's time. */
  get slowInputs(): Input[] {
    return [...new Set([this.smallestLate, this.slowest?.input])].filter((input) => input !== undefined);
  }

  /**
   * A time-out for executions that cannot lead to a finding by themselves, such as the shrinker's, given how long
   * a like case took. With the full time-out, each hang among them would cost seconds.
   */
  shortTimeout(ms = 0): number {
    return Math.min(this.timeout, LEAST_TIMEOUT + TIMEOUT_FACTOR * Math.max(ms, this.quickest ?? 0));
  }
}
