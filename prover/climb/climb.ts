/** The phase that mutates the best inputs so far: towards a problem's targets, more time and more memory. */
import { sum } from '../../model/lists.ts';
import { timeLeft } from '../budget.ts';
import type { Run } from '../context.ts';
import { checkingLaws, climbNamedTargets } from './named-targets.ts';
import { climbToWorstCase } from './worst-case.ts';

/** The last part of --time, which the search leaves to the climb. */
const CLIMB_PART = 0.15;
/** Memory that differs by fewer megabytes from input to input is the runtime's own, and not worth a climb. */
const LEAST_MEMORY_SPREAD = 8;
/** Memory follows an input's size more than its shape, so it gets less of the time than the other goals. */
const MEMORY_WEIGHT = 0.3;

const hasTargets = ({ problem }: Run): boolean => Object.keys(problem.targets ?? {}).length > 0;

/** Time and memory differ from run to run, so with fixed counts nothing may depend on them. */
const seeksWorstCase = ({ plan, subject, kind }: Run): boolean =>
  plan.time !== undefined && subject.kind === 'program' && kind.mutate !== undefined;

/** The part of --time that the climb takes. It is 0 if there is nothing to climb towards. */
export const climbPart = (run: Run): number =>
  checkingLaws(run).length > 0 && (hasTargets(run) || seeksWorstCase(run)) ? CLIMB_PART : 0;

export async function climb(run: Run): Promise<void> {
  const { plan, state, searchTime, leaders } = run;
  if (climbPart(run) === 0 || !state.isRunning) return;
  run.onProgress('climbing');
  if (plan.time === undefined) return climbNamedTargets(run, Infinity);

  const [law] = checkingLaws(run);
  const memorySpread = (leaders.of('megabytes')[0]?.score ?? 0) - leaders.least.megabytes;
  const needsMemory = seeksWorstCase(run) && memorySpread >= LEAST_MEMORY_SPREAD;
  const climbs = [
    { weight: Number(hasTargets(run)), until: (end: number) => climbNamedTargets(run, end) },
    { weight: needsMemory ? MEMORY_WEIGHT : 0, until: (end: number) => climbToWorstCase(run, 'megabytes', law, end) },
    { weight: Number(seeksWorstCase(run)), until: (end: number) => climbToWorstCase(run, 'ms', law, end) },
  ].filter(({ weight }) => weight > 0);
  const deadline = searchTime.elapsed + Math.min(timeLeft(run, 'search'), CLIMB_PART * plan.time);
  for (const [place, { weight, until }] of climbs.entries()) {
    const now = searchTime.elapsed;
    const share = weight / sum(climbs.slice(place).map((later) => later.weight));
    if (state.isRunning && now < deadline) await until(now + share * (deadline - now));
  }
}
