/** Runs a program on the probes, before the search. A slow program must not spend the run's time on them. */
import type { Outcome } from '../../model/subject.ts';
import type { Program } from './program.ts';
import type { Delivery } from './work-dir.ts';

/** A small input for finding out how a program wants to be run. An oracle's own have no expected answer. */
export interface Probe {
  readonly input: string;
  readonly expected?: string;
}

/** A probe never leads to a finding, so a program that hangs need not get the full time-out. */
const PROBE_TIMEOUT = 900;
/** After this many milliseconds, no probe is begun that can be done without. */
const PROBING_TIME = 700;

/** Says whether the time for probes is up, of which `spent` milliseconds are gone already. */
export function probingAlarm(spent = 0): () => boolean {
  const end = performance.now() + PROBING_TIME - spent;
  return () => performance.now() > end;
}

export class Probing {
  readonly program: Program;
  readonly probes: readonly Probe[];
  /** The outcomes of the first probes in fresh processes. Several checks ask for them, and each probe runs once. */
  private known: Outcome[] = [];

  constructor(program: Program, probes: readonly Probe[]) {
    this.program = program;
    this.probes = probes;
  }

  /** The fewest milliseconds that a fresh process has taken for an answer, or 0 if none has answered. */
  get quickest(): number {
    const times = this.known.flatMap(({ error, elapsed = 0 }) => (error ? [] : elapsed));
    return times.length > 0 ? Math.min(...times) : 0;
  }

  deliver(delivery: Delivery): void {
    this.program.deliver(delivery);
    this.known = [];
  }

  /** The outcomes of the first `count` probes in fresh processes, up to the first error. */
  async fresh(count = this.probes.length, isTimeUp?: () => boolean): Promise<Outcome[]> {
    const last = this.known.at(-1);
    if (!last || !(last.error || isTimeUp?.()))
      this.known.push(...(await this.run(this.probes.slice(this.known.length, count), true, isTimeUp)));
    return this.known.slice(0, count);
  }

  /** As many of those as the time allows, and at least one. */
  freshWithinTime(): Promise<Outcome[]> {
    return this.fresh(this.probes.length, probingAlarm(this.quickest));
  }

  run(probes: readonly Probe[], fresh: boolean, isTimeUp?: () => boolean): Promise<Outcome[]> {
    const { program } = this;
    const timeout = Math.min(program.settings.timeout, PROBE_TIMEOUT + (program.launch.startUpTime ?? 0));
    const inputs = probes.map(({ input }) => input);
    // With one hash seed, two tries differ only in how the program was run. The search starts with the same seed, and
    // so keeps the warm runners.
    const hashSeeds = program.hashSeeds && Array(probes.length).fill(program.hashSeeds.seedOfPeriod(0));
    return program.run(inputs, { fresh, isTimeUp, timeout, hashSeeds });
  }
}
