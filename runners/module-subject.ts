import type { Trial } from '../model/law.ts';
import type { Outcome, RunOptions, Subject } from '../model/subject.ts';
import type { ModulePool } from './module-pool.ts';

/** Asks for answers, or with `law` for inspections. The reply may cover only the first trials. */
export interface AnswerTask {
  readonly trials: readonly Trial[];
  readonly law?: string;
}

export interface ModuleOptions {
  readonly name: string;
  /** Tells the pool's processes what to load. */
  readonly module: string;
  readonly exposesInternals: boolean;
  readonly timeout: number;
}

/** A batch that is silent for this long is split. That accuses nobody, so it need not be the full time-out. */
const BATCH_PATIENCE = 1000;
/** An inspection runs the oracle too, which is not the solver's time. */
const INSPECTION_EXTRA = 2000;

/** A solver in a child process: one that hangs, dies or runs out of memory cannot take the run with it. */
export function moduleSubject(pool: ModulePool, { name, module, exposesInternals, timeout }: ModuleOptions): Subject {
  let executions = 0;

  async function run(trials: readonly Trial[], law: string | undefined, options: RunOptions = {}): Promise<Outcome[]> {
    const limit = (options.timeout ?? timeout) + (law ? INSPECTION_EXTRA : 0);
    const outcomes: Outcome[] = [];
    let batchSize = options.fresh ? 1 : trials.length;
    while (outcomes.length < trials.length && !outcomes.at(-1)?.breakdown) {
      const task: AnswerTask = { trials: trials.slice(outcomes.length, outcomes.length + batchSize), law };
      const alone = task.trials.length === 1;
      const reply = options.fresh
        ? await pool.requestAfresh<Outcome[]>({ module, task }, limit)
        : await pool.request<Outcome[]>({ module, task }, alone ? limit : Math.min(limit, BATCH_PATIENCE));
      if (!reply.breakdown) outcomes.push(...reply.value);
      else if (alone) outcomes.push({ output: '', ...reply });
      // Halving would wait out the hang at every step; one by one waits for it once.
      else batchSize = 1;
    }
    executions += outcomes.length;
    return outcomes;
  }

  return {
    name,
    kind: 'module',
    notes: [],
    get executions() {
      return executions;
    },
    answer: (grids, options) =>
      run(
        grids.map((grid) => ({ grid, related: [] })),
        undefined,
        options,
      ),
    inspect: exposesInternals ? (law, trials, options) => run(trials, law.name, options) : undefined,
    close() {},
  };
}
