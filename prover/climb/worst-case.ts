/** Climbs towards the input on which a program takes the most time, or the most memory. */
import type { InputKind } from '../../model/input-kind.ts';
import { makeCase } from '../cases/case.ts';
import { listStream } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import { readingOnly } from '../failure/failure.ts';
import type { PlannedLaw } from '../plan.ts';
import { type Goal, Population, runUntil } from './population.ts';
import type { Measure, Scored } from './scores.ts';

/** Nearly every program is at its worst on the greatest size. */
const GROWTH = 0.9;
/** A measurement that was high by chance must not lead for ever. */
const RETENTION = 0.98;
/** A climb needs about this many cases. If they do not fit in its time, it starts on smaller inputs. */
const CASES_NEEDED = 1500;
/** A shorter side has no room for a shape such as a winding corridor. */
const LEAST_SIDE = 20;
/** The parts of the time at which the climb on smaller inputs ends, and the climb as a whole. The rest is the oracle's. */
const ENDS = { smaller: 0.5, climb: 0.95 };

/** The kind within a side at which enough cases fit in `time`, if the full size is too slow for that. */
function smallerKind({ kind, leaders }: Run, time: number): InputKind | undefined {
  const [slowest] = leaders.of('ms');
  if (!slowest) return undefined;
  const side = kind.longestSide(slowest.input);
  // A program that is slow on some shape takes time in at least the cube of the side.
  const wanted = Math.max(
    LEAST_SIDE,
    kind.leastSide,
    Math.floor(side * Math.cbrt(time / CASES_NEEDED / slowest.score)),
  );
  return wanted < 0.8 * side ? kind.limitedTo(wanted) : undefined;
}

/**
 * A brute force may be slower still on the shapes that slow the program, so the climb runs without the oracle, and
 * finds only crashes and limits. Its survivors then run under `law`, as far as the time up to `end` allows.
 */
export async function climbToWorstCase(run: Run, measure: Measure, law: PlannedLaw, end: number): Promise<void> {
  const { state, searchTime, kind, problem } = run;
  const start = searchTime.elapsed;
  const goal: Goal = {
    name: `${measure} ${run.plan.shard?.index ?? 1}`,
    score: (_, outcome) => outcome[measure],
    laws: [readingOnly(law, String)],
    uncounted: true,
    growth: GROWTH,
    retention: RETENTION,
  };
  async function climbUntil(part: number, population: Population): Promise<readonly Scored[]> {
    const until = start + part * (end - start);
    while (state.isRunning && searchTime.elapsed < until) await population.advance(until);
    return population.survivors;
  }

  // A stored case may be larger than --max-size allows.
  const leaders = run.leaders.of(measure).filter(({ input }) => kind.isLegal(input));
  const inputs = leaders.map(({ input }) => input);
  const smaller = measure === 'ms' ? smallerKind(run, end - start) : undefined;
  const ancestors = smaller
    ? (await climbUntil(ENDS.smaller, new Population(run, smaller, goal, [], [...inputs, ...inputs]))).map(
        ({ input }) => input,
      )
    : inputs;
  const survivors = await climbUntil(ENDS.climb, new Population(run, kind, goal, leaders, ancestors));

  const found = survivors.filter(({ input }) => !inputs.includes(input));
  const cases = found.flatMap(({ input }) => makeCase(problem, kind, law, input, 0) ?? []);
  await runUntil(run, listStream('worst cases', law, cases), end);
}
