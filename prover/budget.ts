/**
 * How --time is spent. A passing run takes at most 1.3 times that and 2 s, beyond compiling, the stored cases and
 * the one case under way. Of the 2 s, about one goes to starting, the first probes and writing the report.
 */
import type { Stopwatch } from './clock.ts';
import type { Plan } from './plan.ts';

/** Each moment is a part of the time, and some milliseconds more. */
const DEADLINES = {
  /** Until then only small inputs run. */
  smallInputs: { part: 0.05, extra: 0 },
  /** Until then they still do, as long as few of them have run. */
  fewSmallInputs: { part: 0.15, extra: 0 },
  /** Until then the inputs that come late wait. */
  lateInputs: { part: 0.6, extra: 0 },
  search: { part: 1, extra: 0 },
  /** Until then a stream that has had no turn still gets one, so that a very short run meets every sort of case. */
  lastCase: { part: 1, extra: 300 },
  crossCheck: { part: 1.3, extra: 800 },
};

export type Deadline = keyof typeof DEADLINES;

export interface Budgeted {
  readonly plan: Pick<Plan, 'time'>;
  readonly searchTime: Stopwatch;
  readonly probeTime?: number;
}

/** However long the probes took, the search keeps this many milliseconds, or a quick program would get next to no case. */
const LEAST_TIME = 500;

/** The milliseconds of --time that the probes have left for the phases. Without --time there is no end. */
export const timeGiven = ({ plan: { time = Infinity }, probeTime = 0 }: Budgeted): number =>
  Math.max(time - probeTime, Math.min(time, LEAST_TIME));

/** The milliseconds that are left until a deadline. Without --time there is none. */
export function timeLeft(run: Budgeted, deadline: Deadline): number {
  const { part, extra } = DEADLINES[deadline];
  return part * timeGiven(run) + extra - run.searchTime.elapsed;
}
