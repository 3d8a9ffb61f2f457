/** Runs a program on the probes, before the search. A slow program must not spend the run's time on them. */
import type { Budget } from '../../model/budget.ts';
import type { Outcome } from '../../model/subject.ts';
import type { Program } from './program.ts';
import type { Delivery } from './work-dir.ts';

/** A small input for finding out how a program wants to be run. */
export interface Probe {
  readonly input: string;
  /** A slow oracle may have to work for this, so ask only where a choice depends on it. An oracle's own probes have none. */
  expected(): Promise<string | undefined>;
}

/** A probe never leads to a finding, so a program that hangs need not get the full time-out. */
const PROBE_TIMEOUT = 900;

export class Probing {
  readonly program: Program;
  readonly probes: readonly Probe[];
  /** The outcomes of the first probes in fresh processes. Several checks ask for them, and each probe runs once. */
  private known: Outcome[] = [];

  private readonly budget: Budget;

  /** `budget` is that of the whole run. */
  constructor(program: Program, probes: readonly Probe[], budget: Budget) {
    this.budget = budget;
    this.program = program;
    this.probes = probes;
  }

  /** The fewest milliseconds that a fresh process has taken for an answer, or 0 if none has answered. */
  get quickest(): number {
    const times = this.known.flatMap(({ error, elapsed = 0 }) => (error ? [] : elapsed));
    return times.length > 0 ? Math.min(...times) : 0;
  }

  /** Whether the probes can run a second time, without taking a short --time far beyond its end. */
  get canRepeat(): boolean {
    return this.quickest <= this.budget.for('probes').left();
  }

  expectedAnswers(): Promise<(string | undefined)[]> {
    return Promise.all(this.probes.map((probe) => probe.expected()));
  }

  deliver(delivery: Delivery): void {
    this.program.deliver(delivery);
    this.known = [];
  }

  /** The outcomes of the first `count` probes in fresh processes, up to the first error. */
  async fresh(count = this.probes.length, budget?: Budget): Promise<Outcome[]> {
    const last = this.known.at(-1);
    if (!last || !(last.error || budget?.expired()))
      this.known.push(...(await this.run(this.probes.slice(this.known.length, count), true, budget)));
    return this.known.slice(0, count);
  }

  /** As many of those as the time allows, and at least one. */
  freshWithinTime(): Promise<Outcome[]> {
    return this.fresh(this.probes.length, this.budget.for('probes'));
  }

  /** Those that have run already or, if none has, as many as the time allows. */
  async firstOutcomes(): Promise<Outcome[]> {
    return this.known.length > 0 ? [...this.known] : this.freshWithinTime();
  }

  run(probes: readonly Probe[], fresh: boolean, budget?: Budget): Promise<Outcome[]> {
    const { program } = this;
    const timeout = Math.min(program.settings.timeout, PROBE_TIMEOUT + (program.launch.startUpTime ?? 0));
    const inputs = probes.map(({ input }) => input);
    // With one hash seed, two tries differ only in how the program was run. The search starts with the same seed, and
    // so keeps the warm runners.
    return program.run(inputs, { fresh, budget, timeout, hashSeed: program.warmHashSeed });
  }
}
