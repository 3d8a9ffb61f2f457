/** A program over the judge's time or memory is reported only after two fresh runs agree. */
import type { Input } from '../../model/input-kind.ts';
import type { Run } from '../context.ts';
import { type Limit, MEMORY, TIME } from '../failure/judge-limits.ts';
import { processFailure } from '../failure/process-failure.ts';

async function reportFirst(run: Run, inputs: readonly Input[], limit: Limit): Promise<void> {
  for (const input of inputs) {
    const failure = await limit.confirm(run, input);
    if (failure && !run.state.hasSeen(failure)) return run.state.addResolution(await processFailure(run, failure));
  }
}

export const checkSpeed = (run: Run): Promise<void> => reportFirst(run, run.timings.slowInputs, TIME);

export const checkMemory = (run: Run): Promise<void> =>
  reportFirst(run, run.timings.heavyInputs(run.budget.left()), MEMORY);
