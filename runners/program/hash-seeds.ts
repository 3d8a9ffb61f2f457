/** Chooses the hash seed of each of a program's executions, and remembers which seed gave which result. */
import { createHash } from 'node:crypto';
import { seedFrom } from '../../model/random.ts';
import type { Outcome } from '../../model/subject.ts';

/**
 * A new seed costs a warm runner a restart, which is worth about 20 cases. So a seed serves a share of the cases so
 * far, within limits: a short run still meets many seeds, and a long one loses little time.
 */
const CASES_PER_SEED = {
  often: { least: 4, share: 1 / 8, most: 1024 },
  seldom: { least: 256, share: 1, most: 2048 },
  never: { least: Infinity, share: 1, most: Infinity },
};

/** How often the seed changes. */
type Changes = keyof typeof CASES_PER_SEED;
/** At least this many records are kept, two for each execution. That is more than a shrinker makes in one go. */
const KEPT_RECORDS = 100_000;

const digest = (text: string): string => createHash('sha256').update(text).digest('base64').slice(0, 16);
const resultKey = (inputKey: string, output: string, hasError: boolean): string =>
  `${inputKey}${hasError ? '!' : '='}${digest(output)}`;

export class HashSeeds {
  private readonly runSeed: number;
  private readonly changes: () => Changes;
  private cases = 0;
  private drawn = 0;
  /** The seeds for the cases to come, each with the number of the first case that it no longer serves. */
  private periods: { seed: number; end: number }[] = [];
  private records = new Map<string, number>();
  private olderRecords = new Map<string, number>();

  constructor(runSeed: number, changes: () => Changes) {
    this.runSeed = runSeed;
    this.changes = changes;
  }

  /** The seed of the period that starts with this case. */
  seedOfPeriod(first: number): number {
    return 1 + (seedFrom(this.runSeed, 'hash seed', first) % 0xffff_ffff);
  }

  /** A seed that has not been used. It is never 0, which would switch Python's randomization off. */
  another(): number {
    return 1 + (seedFrom(this.runSeed, 'another hash seed', this.drawn++) % 0xffff_ffff);
  }

  /** The seeds of the next cases. They follow from the cases' numbers, however many copies of the program run. */
  next(count: number): number[] {
    const seeds: number[] = [];
    this.periods = this.periods.filter(({ end }) => end > this.cases);
    for (let index = 0; seeds.length < count; index++) {
      this.periods[index] ??= this.periodFrom(this.cases + seeds.length);
      const { seed, end } = this.periods[index];
      while (seeds.length < Math.min(count, end - this.cases)) seeds.push(seed);
    }
    return seeds;
  }

  private periodFrom(first: number): { seed: number; end: number } {
    const { least, share, most } = CASES_PER_SEED[this.changes()];
    const length = Math.min(most, Math.max(least, Math.floor(first * share)));
    return { seed: this.seedOfPeriod(first), end: first + length };
  }

  /** Says how many of the cases from `next` really ran. */
  advance(count: number): void {
    this.cases += count;
  }

  record(input: string, { output, error }: Outcome, seed: number): void {
    if (this.records.size >= KEPT_RECORDS) {
      this.olderRecords = this.records;
      this.records = new Map();
    }
    const key = digest(input);
    this.records.set(key, seed).set(resultKey(key, output, error !== undefined), seed);
  }

  /** The seed under which an input last ran. */
  lastFor(input: string): number | undefined {
    return this.find(digest(input));
  }

  /** The seed under which an input last gave this result. */
  thatGave(input: string, output: string, hasError: boolean): number | undefined {
    return this.find(resultKey(digest(input), output, hasError));
  }

  private find(key: string): number | undefined {
    return this.records.get(key) ?? this.olderRecords.get(key);
  }
}
