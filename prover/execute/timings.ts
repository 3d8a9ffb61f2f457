import type { Input, InputKind } from '../../model/input-kind.ts';
import { inputsOf, type LawInputs } from '../../model/law.ts';
import { FAR_OVER, MEMORY_CEILING, type Outcome, type Subject } from '../../model/subject.ts';

/** Enough for a warm runner to start again. */
const LEAST_TIMEOUT = 400;
/** A short time-out waits this many times as long as a like case took. */
const TIMEOUT_FACTOR = 5;

/**
 * A case is taken to hang after `least` milliseconds, plus `factor` times what its size lets one expect. A wrong guess
 * costs the search seconds, so it waits longer than the shrinker, which has to wait at every step.
 */
const HANG_WAITS = { search: { least: 400, factor: 10 }, shrinker: { least: 100, factor: 3 } };
/** What is expected of a subject that has not been timed. */
const UNTIMED = { values: 100, elapsed: 10 };

/** A case's memory is taken to grow without end at this many times what the judge allows, and what any case has used. */
const MEMORY_FACTOR = 2;

/** A case that takes this many milliseconds has had its memory looked at often enough while it ran. */
const LONG_WATCHED = 1000;

/** What a program took for one input. */
export interface Sample {
  readonly input: Input;
  readonly output: string;
  readonly values: number;
  readonly ms: number;
  readonly elapsed: number;
  readonly megabytes: number;
  readonly runnerMegabytes: number;
  readonly countsGarbage: boolean;
}

/** Milliseconds and megabytes. Each is Infinity where there is no limit. */
export interface Amounts {
  readonly time: number;
  readonly memory: number;
}

/** A judge limits both the CPU time, which all threads add to, and the time that passes, which holds sleep. */
export const judgedTime = ({ ms = 0, elapsed = 0 }: Pick<Outcome, 'ms' | 'elapsed'>): number => Math.max(ms, elapsed);

type Usage = Pick<Outcome, 'ms' | 'elapsed' | 'megabytes'>;

/** Remembers how long a program's answers took, and how much memory. */
export class Timings {
  /** The cases with the most CPU time and the most memory. */
  slowest: Sample | undefined;
  heaviest: Sample | undefined;
  /** The outcomes of the inputs that were measured in a fresh process. */
  readonly fresh = new Map<Input, Outcome>();

  /** Set once a case that was stopped early has ended after all. No case is stopped early after that. */
  waitsInFull = false;
  /** What the judge allows, and from where more than that is an error. */
  readonly allowed: Amounts;
  readonly farOver: Amounts;

  private readonly kind: InputKind;
  private readonly startUpTime: number;
  private readonly timeout: number;
  private quickest: number | undefined;
  private longest: Sample | undefined;
  private smallestLate: Sample | undefined;
  private largest: Sample | undefined;
  private fullestRunner: Sample | undefined;

  /** `timeout` is the user's limit, and the others are the judge's. */
  constructor(
    kind: InputKind,
    timeout: number,
    subject: Pick<Subject, 'allowedTime' | 'allowedMemory' | 'leastMemory' | 'startUpTime'>,
  ) {
    const { allowedTime = Infinity, allowedMemory = Infinity, leastMemory = 0, startUpTime = 0 } = subject;
    this.startUpTime = startUpTime;
    this.kind = kind;
    this.timeout = timeout;
    this.allowed = { time: allowedTime, memory: allowedMemory };
    this.farOver = {
      time: FAR_OVER.time * allowedTime,
      memory: FAR_OVER.memory * Math.max(allowedMemory, leastMemory),
    };
  }

  record(inputs: readonly Input[], outcomes: readonly Outcome[]): void {
    for (const [index, outcome] of outcomes.entries()) {
      const { ms = 0, elapsed, megabytes = 0, runnerMegabytes = 0, countsGarbage = false } = outcome;
      if (elapsed === undefined) return;
      if (outcome.error) continue;
      const input = inputs[index];
      const values = this.kind.countValues(input);
      this.add({ input, output: outcome.output, values, ms, elapsed, megabytes, runnerMegabytes, countsGarbage });
    }
  }

  private add(sample: Sample): void {
    const isAbove = (field: 'ms' | 'elapsed' | 'megabytes' | 'values', other: Sample | undefined): boolean =>
      !other || (sample[field] - other[field] || sample.values - other.values || sample.ms - other.ms) > 0;
    this.quickest = Math.min(this.quickest ?? Infinity, sample.elapsed);
    if (isAbove('ms', this.slowest)) this.slowest = sample;
    if (isAbove('elapsed', this.longest)) this.longest = sample;
    if (isAbove('megabytes', this.heaviest)) this.heaviest = sample;
    if (isAbove('values', this.largest)) this.largest = sample;
    if (judgedTime(sample) > this.allowed.time && sample.values < (this.smallestLate?.values ?? Infinity))
      this.smallestLate = sample;
    if (sample.runnerMegabytes > (this.fullestRunner?.runnerMegabytes ?? this.allowed.memory))
      this.fullestRunner = sample;
  }

  /** The inputs that, when they were measured, ended in an error or gave another answer than before. */
  get differingFresh(): [Input, Outcome][] {
    const samples = [this.slowest, this.heaviest, this.longest, this.smallestLate, this.largest, this.fullestRunner];
    const isSame = (input: Input, { output }: Outcome): boolean =>
      samples.some((sample) => sample?.input === input && sample.output === output);
    return [...this.fresh].filter(([input, outcome]) => outcome.error || !isSame(input, outcome));
  }

  /** Whether a case has been over the judge's time or memory. Garbage in a shared heap does not count. */
  get hasGoneOverLimit(): boolean {
    const { smallestLate, heaviest, allowed } = this;
    return smallestLate !== undefined || (heaviest?.countsGarbage === false && heaviest.megabytes > allowed.memory);
  }

  /** The largest case, if it was quick. Its memory may have gone unseen, and a warm runner's compiler may have hidden its time. */
  get quickLargest(): Sample | undefined {
    return this.largest && this.largest.elapsed < LONG_WATCHED ? this.largest : undefined;
  }

  /** The inputs on which the program may be over the judge's time. Those that may be an error come first. */
  get slowInputs(): Input[] {
    const { smallestLate, slowest, longest, allowed, farOver } = this;
    // A fresh process is slower than a warm one, so half the limit is worth a second look.
    const near = [slowest, longest].filter((sample) => sample && judgedTime(sample) > allowed.time / 2);
    const isFar = (usage: Usage): boolean => judgedTime(usage) >= farOver.time;
    return this.suspects([smallestLate, ...near], (usage) => judgedTime(usage) > allowed.time, isFar);
  }

  /** The same for memory. The largest is only a guess, so it is left out if it does not fit in `timeLeft`. */
  heavyInputs(timeLeft = Infinity): Input[] {
    const { heaviest, quickLargest, allowed, farOver } = this;
    if (allowed.memory === Infinity) return [];
    const isOver = ({ megabytes = 0 }: Usage): boolean => megabytes > allowed.memory;
    const largest = quickLargest && quickLargest.elapsed < timeLeft && quickLargest;
    const samples = [heaviest && isOver(heaviest) && heaviest, this.fullestRunner, largest];
    return this.suspects(samples, isOver, ({ megabytes = 0 }) => megabytes >= farOver.memory);
  }

  /** The inputs of some samples, and those that were over a limit in a fresh process. Those that were far over come first. */
  private suspects(
    samples: readonly (Sample | false | undefined)[],
    isOver: (usage: Usage) => boolean,
    isFar: (usage: Usage) => boolean,
  ): Input[] {
    const measured = [...this.fresh].map(([input, outcome]) => ({ ...outcome, input })).filter(isOver);
    const all = [...samples.filter((sample) => !!sample), ...measured];
    return [...new Set([...all.filter(isFar), ...all].map(({ input }) => input))];
  }

  private waitFor(cases: readonly LawInputs[], { least, factor }: { least: number; factor: number }): number {
    let values = 0;
    for (const one of cases) values = Math.max(values, ...inputsOf(one).map(this.kind.countValues));
    const { elapsed } = this.longest ?? UNTIMED;
    const expected = (this.quickest ?? 0) + (elapsed * values) / Math.max(UNTIMED.values, this.largest?.values ?? 0);
    return Math.min(this.timeout, least + this.startUpTime + factor * expected);
  }

  /**
   * How long the search waits before it takes a case to hang, if that is less than the time-out. The case is then
   * shrunk first, and only the result gets the full time-out. So an endless loop costs one time-out.
   */
  hangTimeout(cases: readonly LawInputs[]): number | undefined {
    const wait = this.waitsInFull ? Infinity : this.waitFor(cases, HANG_WAITS.search);
    return wait < this.timeout / 2 ? wait : undefined;
  }

  /**
   * The megabytes at which the search stops a case early, if that is below the ceiling. As with a hang, only the run
   * that confirms it goes on to the ceiling. Garbage in a shared heap would mislead it.
   */
  get suspectMemory(): number | undefined {
    if (this.waitsInFull || this.heaviest?.countsGarbage !== false) return undefined;
    const megabytes = MEMORY_FACTOR * Math.max(this.allowed.memory, this.heaviest.megabytes);
    return megabytes < MEMORY_CEILING ? megabytes : undefined;
  }

  /** How long the shrinker waits for the candidates of a hang. */
  shrinkingTimeout(cases: readonly LawInputs[]): number {
    return this.waitFor(cases, HANG_WAITS.shrinker);
  }

  /**
   * A time-out for executions that cannot lead to a finding by themselves, such as the shrinker's, given how long
   * a like case took. With the full time-out, each hang among them would cost seconds.
   */
  shortTimeout(ms = 0): number {
    return Math.min(this.timeout, LEAST_TIMEOUT + TIMEOUT_FACTOR * Math.max(ms, this.quickest ?? 0));
  }
}
