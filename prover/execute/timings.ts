import type { Input, InputKind } from '../../model/input-kind.ts';
import type { Outcome, Subject } from '../../model/subject.ts';

/** Enough for a warm runner to start again. */
const LEAST_TIMEOUT = 400;
/** A short time-out waits this many times as long as a like case took. */
const TIMEOUT_FACTOR = 5;

/** A case that takes this many milliseconds has had its memory looked at often enough while it ran. */
const LONG_WATCHED = 1000;

/** Remembers how long a program's answers took, and how much memory. */
export class Timings {
  private readonly kind: InputKind;
  private readonly timeout: number;
  private readonly allowed: number;
  private readonly allowedMemory: number | undefined;
  private quickest: number | undefined;
  private slowest: { input: Input; ms: number } | undefined;
  private smallestLate: Input | undefined;
  private largest: { input: Input; values: number; ms: number } | undefined;
  private mostMemory: { input: Input; megabytes: number } | undefined;

  /** `timeout` is the user's limit, and the others are the judge's. */
  constructor(
    kind: InputKind,
    timeout: number,
    { allowedTime, allowedMemory }: Pick<Subject, 'allowedTime' | 'allowedMemory'>,
  ) {
    this.kind = kind;
    this.timeout = timeout;
    this.allowed = allowedTime ?? Infinity;
    this.allowedMemory = allowedMemory;
  }

  record(inputs: readonly Input[], outcomes: readonly Outcome[]): void {
    const { countValues } = this.kind;
    for (const [index, { elapsed: ms, error, megabytes = 0 }] of outcomes.entries()) {
      if (ms === undefined) return;
      if (error) continue;
      const input = inputs[index];
      this.quickest = Math.min(this.quickest ?? ms, ms);
      // A fresh process is slower than a warm one, so half the limit is worth a second look.
      if (ms > (this.slowest?.ms ?? this.allowed / 2)) this.slowest = { input, ms };
      if (ms > this.allowed && (!this.smallestLate || countValues(input) < countValues(this.smallestLate)))
        this.smallestLate = input;
      if (this.allowedMemory === undefined) continue;
      if (megabytes > (this.mostMemory?.megabytes ?? this.allowedMemory)) this.mostMemory = { input, megabytes };
      const values = countValues(input);
      if (values > (this.largest?.values ?? 0)) this.largest = { input, values, ms };
    }
  }

  /** The inputs on which the program may be over the judge's time. */
  get slowInputs(): Input[] {
    return [...new Set([this.smallestLate, this.slowest?.input])].filter((input) => input !== undefined);
  }

  /** The inputs on which it may be over the judge's memory. A quick case can end unseen, so the largest is one too. */
  get heavyInputs(): Input[] {
    const unseen = this.largest && this.largest.ms < LONG_WATCHED ? this.largest.input : undefined;
    return [...new Set([this.mostMemory?.input, unseen])].filter((input) => input !== undefined);
  }

  /**
   * A time-out for executions that cannot lead to a finding by themselves, such as the shrinker's, given how long
   * a like case took. With the full time-out, each hang among them would cost seconds.
   */
  shortTimeout(ms = 0): number {
    return Math.min(this.timeout, LEAST_TIMEOUT + TIMEOUT_FACTOR * Math.max(ms, this.quickest ?? 0));
  }
}
