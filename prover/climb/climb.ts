/** The phase that mutates the best inputs so far: towards a problem's targets, more time and more memory. */
import { sum } from '../../model/lists.ts';
import type { Run } from '../context.ts';
import { checkingLaws, climbNamedTargets } from './named-targets.ts';
import { climbToWorstCase } from './worst-case.ts';

/** Memory that differs by fewer megabytes from input to input is the runtime's own, and not worth a climb. */
const LEAST_MEMORY_SPREAD = 8;
/** Memory follows an input's size more than its shape, so it gets less of the time than the other goals. */
const MEMORY_WEIGHT = 0.3;

const hasTargets = ({ problem }: Run): boolean => Object.keys(problem.targets ?? {}).length > 0;

/** Time and memory differ from run to run, so with fixed counts nothing may depend on them. */
const seeksWorstCase = ({ plan, subject, kind }: Run): boolean =>
  plan.time !== undefined && subject.kind === 'program' && kind.mutate !== undefined;

export const hasClimb = (run: Run): boolean => checkingLaws(run).length > 0 && (hasTargets(run) || seeksWorstCase(run));

export async function climb(run: Run): Promise<void> {
  const { state, leaders } = run;
  if (!hasClimb(run) || !state.isRunning) return;
  run.onProgress('climbing');
  const [law] = checkingLaws(run);
  const memorySpread = (leaders.of('megabytes')[0]?.score ?? 0) - leaders.least.megabytes;
  const needsMemory = seeksWorstCase(run) && memorySpread >= LEAST_MEMORY_SPREAD;
  const climbs = [
    { weight: Number(hasTargets(run)), start: climbNamedTargets },
    { weight: needsMemory ? MEMORY_WEIGHT : 0, start: (own: Run) => climbToWorstCase(own, 'megabytes', law) },
    { weight: Number(seeksWorstCase(run)), start: (own: Run) => climbToWorstCase(own, 'ms', law) },
  ].filter(({ weight }) => weight > 0);
  const budget = run.budget.for('climb');
  for (const [place, { weight, start }] of climbs.entries()) {
    const share = weight / sum(climbs.slice(place).map((later) => later.weight));
    if (state.isRunning && !budget.expired()) await start({ ...run, budget: budget.slice(share) });
  }
}
