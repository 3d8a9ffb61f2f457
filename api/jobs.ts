import { Interrupted, stopIfAborted } from '../model/subject.ts';
import { reviveFailure } from '../prover/failure.ts';
import type { JobResult, Jobs } from '../prover/search.ts';
import { ModulePool } from '../runners/module-pool.ts';
import { modulePath } from './installation.ts';
import { jobsOf, type ProveOptions } from './options.ts';

/** A job that is silent for this long loses its chunk to the slower way, which finds the very case. */
const JOB_PATIENCE = 4000;
const MOST_PATIENCE = 30_000;

export const newPool = (options: ProveOptions): ModulePool =>
  new ModulePool(modulePath('api/job'), jobsOf(options), options.signal);

/** Lets the pool run whole chunks with a module. */
export function jobsFor(pool: ModulePool, module: string, { signal, timeout = Infinity }: ProveOptions): Jobs {
  let patience = Math.max(JOB_PATIENCE / 4, Math.min(JOB_PATIENCE, timeout));
  return {
    count: pool.size,
    async run(task, wanted) {
      const reply = await pool.request<JobResult>({ module, task }, patience, wanted).catch((thrown: unknown) => {
        if (!(thrown instanceof Interrupted)) throw thrown;
      });
      stopIfAborted(signal);
      // A solver or an oracle that is only slow would otherwise lose every chunk.
      if (reply?.breakdown?.verdict === 'timeout') patience = Math.min(2 * patience, MOST_PATIENCE);
      if (!reply || reply.breakdown) return undefined;
      return { ...reply.value, failure: reply.value.failure && reviveFailure(reply.value.failure) };
    },
  };
}
