import type { Input } from '../../model/input-kind.ts';
import { endsEarly, type RunOptions, stopIfAborted } from '../../model/subject.ts';
import type { Launch } from '../languages/language.ts';
import { crashOf } from '../process/exit-status.ts';
import type { Scope } from '../process/scope.ts';
import type { Ceilings } from '../process/watchdog.ts';
import { Dependencies, textIfAny } from './dependencies.ts';
import { runFresh } from './fresh-run.ts';
import { HashSeeds } from './hash-seeds.ts';
import { refuseSmallStack } from './machine-faults.ts';
import type { MeasuredOutcome } from './output-limit.ts';
import { WarmRunner } from './warm-runner.ts';
import { type Delivery, WorkDir } from './work-dir.ts';

export interface ProgramSettings {
  readonly jobs: number;
  readonly timeout: number;
  /** A case is stopped above this many megabytes. */
  readonly memoryCeiling?: number;
  /** The run's seed, from which the hash seeds follow. */
  readonly seed: number;
  /** Whether the program is an oracle, whose answers are checked against nothing but each other. */
  readonly isOracle: boolean;
  /** How many bytes the program may print for the first, small inputs, and for any one input. */
  readonly firstOutputLimit: number;
  outputLimit(input: Input): Promise<number>;
}

/** One of the copies of the program that may run at once. */
interface Slot {
  readonly dir: WorkDir;
  runner?: WarmRunner;
  /** The hash seed with which the runner was started. */
  hashSeed?: number;
}

/** A warm runner that dies this often costs more than it saves. */
const MOST_DEATHS = 5;

/** Beside its heap, Java or Node itself holds about so many megabytes. */
const RUNTIME_MEMORY = 60;
const LEAST_HEAP = 16;
export const LEAST_WITH_HEAP = RUNTIME_MEMORY + LEAST_HEAP;
const heapWithin = (megabytes: number): number => Math.max(LEAST_HEAP, Math.floor(megabytes) - RUNTIME_MEMORY);

/** A built program, run on texts by up to `jobs` copies at once. */
export class Program {
  executions = 0;
  readonly notes: string[] = [];
  readonly launch: Launch;
  readonly settings: ProgramSettings;
  readonly dependencies: Dependencies;
  readonly hashSeeds: HashSeeds | undefined;
  /** A case is stopped when it has printed more than this many bytes. */
  outputCeiling: number;
  private warm: Launch['warm'];
  private deaths = 0;
  /** The warm runner then gets one case at a time, so that its folder can be restored between them. */
  private writesFiles = false;
  private delivery: Delivery = { fileNames: [], crlf: false };
  /** By their numbers. Those for cases that run aside are below 0. */
  private readonly slots = new Map<number, Slot>();
  private readonly scope: Scope;

  constructor(scope: Scope, launch: Launch, settings: ProgramSettings) {
    this.scope = scope;
    this.launch = launch;
    this.settings = settings;
    this.warm = launch.warm;
    this.outputCeiling = settings.firstOutputLimit;
    this.dependencies = new Dependencies(launch);
    // Each new seed restarts the warm runner. An oracle keeps one, and gets another when it is asked in a fresh process.
    this.hashSeeds =
      launch.hashOrder &&
      new HashSeeds(settings.seed, () => (settings.isOracle ? 'never' : this.showsHashOrder() ? 'often' : 'seldom'));
  }

  /** Whether the source, or a file that it has loaded, suggests that the order of a set matters. */
  showsHashOrder(): boolean {
    const texts = [...Object.values(this.launch.files ?? {}), ...this.dependencies.list().map(textIfAny)];
    return texts.some((text) => this.launch.hashOrder?.signs.test(text.toString()));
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
  async run(inputs: readonly string[], options: RunOptions = {}): Promise<MeasuredOutcome[]> {
    const { hashSeeds } = this;
    if (!hashSeeds) return this.runInSlots(inputs, options);
    // A fresh run is compared with the input's last run, so the two must not differ in their seeds as well.
    // An oracle is asked again to see whether it can answer differently, so it gets a new seed.
    const seedForFresh = (input: string): number =>
      (this.settings.isOracle ? undefined : hashSeeds.lastFor(input)) ?? hashSeeds.another();
    const chosen = options.hashSeeds ?? (options.fresh ? inputs.map(seedForFresh) : undefined);
    const seeds = chosen ?? hashSeeds.next(inputs.length);
    const outcomes = await this.runInSlots(inputs, { ...options, hashSeeds: seeds });
    if (!chosen) hashSeeds.advance(outcomes.length);
    for (const [index, outcome] of outcomes.entries()) hashSeeds.record(inputs[index], outcome, seeds[index]);
    return outcomes;
  }

  private async runInSlots(inputs: readonly string[], options: RunOptions): Promise<MeasuredOutcome[]> {
    const { fresh, hashSeeds = [] } = options;
    const jobs = Math.min(this.settings.jobs, inputs.length);
    const outcomes: MeasuredOutcome[] = [];
    let next = 0;
    let end = inputs.length;
    const work = async (slot: Slot): Promise<void> => {
      while (next < end) {
        const warm = this.warm && !fresh;
        const from = next;
        const most = Math.min(end, from + (warm ? Math.ceil((end - from) / jobs) : 1));
        // One process runs the whole share, so the share ends where the hash seed changes.
        const hashSeed: number | undefined = hashSeeds[from];
        while (next < most && hashSeeds[next] === hashSeed) next++;
        const share = inputs.slice(from, next);
        const results = warm
          ? await this.runWarm(slot, share, options, hashSeed)
          : [await this.runFresh(slot, share[0], options, hashSeed)];
        for (const [offset, outcome] of results.entries()) outcomes[from + offset] = outcome;
        if (results.at(-1)?.error || results.length < share.length) end = Math.min(end, from + results.length);
        else if (options.isTimeUp?.()) end = Math.min(end, next);
      }
    };
    const ended = await Promise.allSettled(
      Array.from({ length: jobs }, (_, index) => work(this.slot(options.aside ? -1 - index : index))),
    );
    for (const result of ended) if (result.status === 'rejected') throw result.reason;
    return this.interpret(outcomes.slice(0, end));
  }

  private interpret(outcomes: MeasuredOutcome[]): MeasuredOutcome[] {
    const { interpret, cleanTrace = String } = this.launch;
    const read = interpret ? outcomes.map((outcome) => ({ ...outcome, ...interpret(outcome) })) : outcomes;
    const failed = read.findIndex(({ error }) => error);
    if (failed < 0) return read;
    // An oracle's crash never blames the solution.
    if (!this.settings.isOracle) refuseSmallStack(this.launch, read[failed]);
    const { exitStatus, stderr = '' } = read[failed].error ?? {};
    const crash = exitStatus === undefined ? undefined : crashOf(exitStatus, cleanTrace(stderr));
    return [...read.slice(0, failed), crash ? { ...read[failed], error: crash } : read[failed]];
  }

  /** A folder in which the program can be started by someone else, with an input in its file. */
  prepare(input: string): WorkDir {
    const { dir } = this.slot(0);
    dir.setInput(input);
    return dir;
  }

  private slot(index: number): Slot {
    const slot = this.slots.get(index) ?? { dir: new WorkDir(this.scope, this.launch, this.delivery) };
    this.slots.set(index, slot);
    return slot;
  }

  private launchWith(hashSeed: number | undefined): Launch {
    const { env, hashOrder } = this.launch;
    return hashOrder ? { ...this.launch, env: { ...env, [hashOrder.variable]: String(hashSeed) } } : this.launch;
  }

  private ceilings({
    timeout = this.settings.timeout,
    memoryCeiling = this.settings.memoryCeiling,
  }: RunOptions): Ceilings {
    return { timeout, memory: memoryCeiling };
  }

  private runFresh(slot: Slot, input: string, options: RunOptions, hashSeed?: number): Promise<MeasuredOutcome> {
    this.executions++;
    const { measured, memoryLimit, onOutput } = options;
    const launch = this.launchWith(hashSeed);
    const command = (memoryLimit && launch.withHeap?.(heapWithin(memoryLimit))) || launch.command;
    const how = { ...this.ceilings(options), measured, onOutput };
    return runFresh(this.scope, { ...launch, command }, slot.dir, input, how, this.outputCeiling);
  }

  /** The slot's warm runner, which is started anew if it has died or has another hash seed. */
  private runnerIn(slot: Slot, warm: NonNullable<Launch['warm']>, hashSeed?: number): WarmRunner {
    if (slot.runner?.alive && slot.hashSeed === hashSeed) return slot.runner;
    slot.runner?.end();
    slot.hashSeed = hashSeed;
    slot.runner = new WarmRunner(this.scope, { ...this.launchWith(hashSeed), warm }, slot.dir);
    return slot.runner;
  }

  private async runWarm(
    slot: Slot,
    inputs: readonly string[],
    options: RunOptions,
    hashSeed?: number,
  ): Promise<MeasuredOutcome[]> {
    const outcomes: MeasuredOutcome[] = [];
    const unfinished = (): boolean => outcomes.length < inputs.length && !endsEarly(outcomes, options);
    while (unfinished()) {
      stopIfAborted(this.scope.signal);
      if (this.warm) {
        slot.dir.restore();
        const runner = this.runnerIn(slot, this.warm, hashSeed);
        const batch = inputs.slice(outcomes.length, this.writesFiles ? outcomes.length + 1 : undefined);
        const results = await runner.run(batch, this.ceilings(options), this.outputCeiling, options);
        stopIfAborted(this.scope.signal);
        if (batch.length > 1 && slot.dir.hasChanged()) {
          // A case may have met the files of an earlier one, so the batch is run again.
          this.writesFiles = true;
          continue;
        }
        this.executions += results.length;
        outcomes.push(...results);
        if (results.length === batch.length || !unfinished()) continue;
        if (runner.refusal !== undefined) this.disableWarmRunner(runner.refusal);
        else if (++this.deaths >= MOST_DEATHS)
          this.disableWarmRunner('the program keeps ending the runner or leaving threads in it');
      }
      // The runner may have died through its own fault, so the case gets its verdict from a fresh process.
      outcomes.push(await this.runFresh(slot, inputs[outcomes.length], options, hashSeed));
    }
    return outcomes;
  }

  close(): void {
    // The loader's log is about to be removed, so it is read a last time.
    this.dependencies.list();
    for (const { dir, runner } of this.slots.values()) {
      runner?.end();
      dir.close();
    }
    this.slots.clear();
  }
}
