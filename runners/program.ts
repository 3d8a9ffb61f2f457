import { type Outcome, type RunOptions, stopIfAborted } from '../model/subject.ts';
import { runFresh } from './fresh-run.ts';
import type { Launch } from './language.ts';
import type { Scope } from './scope.ts';
import { WarmRunner } from './warm-runner.ts';
import { type Delivery, Workplace } from './workplace.ts';

export interface ProgramSettings {
  readonly jobs: number;
  readonly timeout: number;
}

interface Lane {
  readonly place: Workplace;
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
  private lanes: Lane[] = [];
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

  coolDown(reason: string): boolean {
    if (!this.warm) return false;
    this.warm = undefined;
    this.notes.push(`It ran in fresh processes, without the warm runner: ${reason}.`);
    return true;
  }

  /** One outcome for each input, up to the first breakdown. */
  async run(
    inputs: readonly string[],
    { fresh, timeout = this.settings.timeout }: RunOptions = {},
  ): Promise<Outcome[]> {
    const jobs = Math.min(this.settings.jobs, inputs.length);
    const outcomes: Outcome[] = [];
    let next = 0;
    let end = inputs.length;
    const work = async (lane: Lane): Promise<void> => {
      while (next < end) {
        const warm = this.warm && !fresh;
        const from = next;
        next = Math.min(end, from + (warm ? Math.ceil((end - from) / jobs) : 1));
        const share = inputs.slice(from, next);
        const results = warm
          ? await this.runWarm(lane, share, timeout)
          : [await this.runFresh(lane, share[0], timeout)];
        for (const [offset, outcome] of results.entries()) outcomes[from + offset] = outcome;
        if (results.at(-1)?.breakdown) end = Math.min(end, from + results.length);
      }
    };
    const ended = await Promise.allSettled(Array.from({ length: jobs }, (_, index) => work(this.lane(index))));
    for (const result of ended) if (result.status === 'rejected') throw result.reason;
    return outcomes.slice(0, end);
  }

  private lane(index: number): Lane {
    this.lanes[index] ??= { place: new Workplace(this.scope, this.launch, this.delivery) };
    return this.lanes[index];
  }

  private runFresh(lane: Lane, input: string, timeout: number): Promise<Outcome> {
    this.executions++;
    return runFresh(this.scope, this.launch, lane.place, input, timeout);
  }

  private async runWarm(lane: Lane, inputs: readonly string[], timeout: number): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    const unfinished = (): boolean => outcomes.length < inputs.length && !outcomes.at(-1)?.breakdown;
    while (unfinished()) {
      stopIfAborted(this.scope.signal);
      if (this.warm) {
        if (!lane.runner?.alive)
          lane.runner = new WarmRunner(this.scope, { ...this.launch, warm: this.warm }, lane.place);
        const results = await lane.runner.run(inputs.slice(outcomes.length), timeout);
        stopIfAborted(this.scope.signal);
        this.executions += results.length;
        outcomes.push(...results);
        if (!unfinished()) break;
        if (++this.deaths >= MOST_DEATHS) this.coolDown('the program keeps ending the runner or leaving threads in it');
      }
      // The runner's death is no verdict on the case.
      outcomes.push(await this.runFresh(lane, inputs[outcomes.length], timeout));
    }
    return outcomes;
  }

  close(): void {
    for (const { place, runner } of this.lanes) {
      runner?.end();
      place.close();
    }
    this.lanes = [];
  }
}
