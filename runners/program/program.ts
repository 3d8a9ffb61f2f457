import { type Outcome, type RunOptions, stopIfAborted } from '../../model/subject.ts';
import type { Launch } from '../languages/language.ts';
import type { Scope } from '../process/scope.ts';
import { runFresh } from './fresh-run.ts';
import { WarmRunner } from './warm-runner.ts';
import { type Delivery, WorkDir } from './work-dir.ts';

export interface ProgramSettings {
  readonly jobs: number;
  readonly timeout: number;
}

/** One of the copies of the program that may run at once. */
interface Slot {
  readonly dir: WorkDir;
  runner?: WarmRunner;
}

/** A warm runner that dies this often costs more than it saves. */
const MOST_DEATHS = 5;

/** A built program, run on texts by up to `jobs` copies at once. */
export class Program {
  executions = 0;
  readonly notes: string[] = [];
  private warm: Launch['warm'];
  private deaths = 0;
  private delivery: Delivery = { fileNames: [], crlf: false };
  private slots: Slot[] = [];
  private readonly scope: Scope;
  private readonly launch: Launch;
  private readonly settings: ProgramSettings;

  constructor(scope: Scope, launch: Launch, settings: ProgramSettings) {
    this.scope = scope;
    this.launch = launch;
    this.settings = settings;
    this.warm = launch.warm;
  }

  get isWarm(): boolean {
    return this.warm !== undefined;
  }

  deliver(delivery: Delivery): void {
    this.close();
    this.delivery = delivery;
  }

  disableWarmRunner(reason: string): boolean {
    if (!this.warm) return false;
    this.warm = undefined;
    this.notes.push(`It ran in fresh processes, without the warm runner: ${reason}.`);
    return true;
  }

  /** One outcome for each input, up to the first error. */
  async run(
    inputs: readonly string[],
    { fresh, timeout = this.settings.timeout }: RunOptions = {},
  ): Promise<Outcome[]> {
    const jobs = Math.min(this.settings.jobs, inputs.length);
    const outcomes: Outcome[] = [];
    let next = 0;
    let end = inputs.length;
    const work = async (slot: Slot): Promise<void> => {
      while (next < end) {
        const warm = this.warm && !fresh;
        const from = next;
        next = Math.min(end, from + (warm ? Math.ceil((end - from) / jobs) : 1));
        const share = inputs.slice(from, next);
        const results = warm
          ? await this.runWarm(slot, share, timeout)
          : [await this.runFresh(slot, share[0], timeout)];
        for (const [offset, outcome] of results.entries()) outcomes[from + offset] = outcome;
        if (results.at(-1)?.error) end = Math.min(end, from + results.length);
      }
    };
    const ended = await Promise.allSettled(Array.from({ length: jobs }, (_, index) => work(this.slot(index))));
    for (const result of ended) if (result.status === 'rejected') throw result.reason;
    return outcomes.slice(0, end);
  }

  private slot(index: number): Slot {
    this.slots[index] ??= { dir: new WorkDir(this.scope, this.launch, this.delivery) };
    return this.slots[index];
  }

  private runFresh(slot: Slot, input: string, timeout: number): Promise<Outcome> {
    this.executions++;
    return runFresh(this.scope, this.launch, slot.dir, input, timeout);
  }

  private async runWarm(slot: Slot, inputs: readonly string[], timeout: number): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    const unfinished = (): boolean => outcomes.length < inputs.length && !outcomes.at(-1)?.error;
    while (unfinished()) {
      stopIfAborted(this.scope.signal);
      if (this.warm) {
        if (!slot.runner?.alive)
          slot.runner = new WarmRunner(this.scope, { ...this.launch, warm: this.warm }, slot.dir);
        const results = await slot.runner.run(inputs.slice(outcomes.length), timeout);
        stopIfAborted(this.scope.signal);
        this.executions += results.length;
        outcomes.push(...results);
        if (!unfinished()) break;
        if (++this.deaths >= MOST_DEATHS)
          this.disableWarmRunner('the program keeps ending the runner or leaving threads in it');
      }
      // The runner may have died through its own fault, so the case gets its verdict from a fresh process.
      outcomes.push(await this.runFresh(slot, inputs[outcomes.length], timeout));
    }
    return outcomes;
  }

  close(): void {
    for (const { dir, runner } of this.slots) {
      runner?.end();
      dir.close();
    }
    this.slots = [];
  }
}
