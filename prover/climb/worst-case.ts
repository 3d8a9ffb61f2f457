/** Climbs towards the input on which a program takes the most time, or the most memory. */

import type { Budget } from '../../model/budget.ts';
import type { Input, InputKind } from '../../model/input-kind.ts';
import { makeCase } from '../cases/case.ts';
import { listStream } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import { readingOnly } from '../failure/failure.ts';
import type { PlannedLaw } from '../plan.ts';
import { runLocal } from '../search/run-phase.ts';
import { GENERATION_SIZE, type Goal, Population } from './population.ts';
import type { Measure, Scored } from './scores.ts';

/** Nearly every program is at its worst on the greatest size. */
const GROWTH = 0.9;
/** A measurement that was high by chance must not lead for ever. */
const RETENTION = 0.98;
/** A climb needs about this many cases. If they do not fit in its time, it starts on smaller inputs. */
const CASES_NEEDED = 1500;
/** A shorter side has no room for a shape such as a winding corridor. */
const LEAST_SIDE = 20;
/** The parts of the time that is left, for the smaller inputs and then for the full size. The rest is the oracle's. */
const PARTS = { smaller: 0.65, full: 0.85 };
/** A side that is nearer than this to the full one saves too little time. */
const GREATEST_SIDE_PART = 0.7;

/** A quick program's generation grows until it takes this many milliseconds, or the messages would cost more than the cases. */
const GENERATION_TIME = 20;

/** The size of the generation after one of `size` cases that took `ms`. */
export const nextGenerationSize = (size: number, ms: number): number =>
  Math.max(GENERATION_SIZE, Math.min(2 * size, Math.floor((size * GENERATION_TIME) / ms)));

/** If the full size is too slow for enough cases to fit in `time`: the kind at a side where they do, and at twice that. */
function smallerKinds({ kind, leaders }: Run, time: number): InputKind[] {
  const [slowest] = leaders.of('ms');
  if (!slowest) return [];
  const full = kind.longestSide(slowest.input);
  // A case must take longer than the program's start, or its time says nothing about its shape.
  const affordable = Math.max(time / CASES_NEEDED, leaders.least.ms);
  // A program that is slow on some shape takes time in at least the cube of the side.
  const side = Math.max(LEAST_SIDE, kind.leastSide, Math.floor(full * Math.cbrt(affordable / slowest.score)));
  return [side, 2 * side].filter((one) => one <= GREATEST_SIDE_PART * full).map((one) => kind.limitedTo(one));
}

/**
 * A brute force may be slower still on the shapes that slow the program, so the climb runs without the oracle, and
 * finds only crashes and limits. Its survivors then run under `law`, as far as the budget allows.
 */
export async function climbToWorstCase(run: Run, measure: Measure, law: PlannedLaw): Promise<void> {
  const { state, budget, kind, problem } = run;
  const goal: Goal = {
    name: `${measure} ${run.plan.shard?.index ?? 1}`,
    score: (_, outcome) => outcome[measure],
    laws: [readingOnly(law, String)],
    isMeasured: true,
    growth: GROWTH,
    retention: RETENTION,
  };
  async function climbWithin(
    own: Budget,
    inputs: InputKind,
    scored: Scored[],
    ancestors: Input[],
  ): Promise<readonly Scored[]> {
    const population = new Population({ ...run, budget: own }, inputs, goal, scored, ancestors);
    for (let size = GENERATION_SIZE; state.isRunning && !own.expired(); ) {
      const before = own.spent();
      await population.advance(size);
      size = nextGenerationSize(size, own.spent() - before);
    }
    return population.survivors;
  }

  // A stored case may be larger than --max-size allows.
  const leaders = run.leaders.of(measure).filter(({ input }) => kind.isLegal(input));
  const inputs = leaders.map(({ input }) => input);
  const smaller = measure === 'ms' ? smallerKinds(run, budget.left()) : [];
  let ancestors = inputs;
  const forSmaller = budget.slice(PARTS.smaller);
  for (const [stage, own] of smaller.entries()) {
    const survivors = await climbWithin(forSmaller.slice(1 / (smaller.length - stage)), own, [], ancestors);
    const best = survivors.map(({ input }) => input);
    // A shape can be made larger in several ways, and not all of them keep it, so each gets two tries.
    ancestors = [...best, ...best];
  }
  const survivors = await climbWithin(budget.slice(PARTS.full), kind, leaders, ancestors);

  const found = survivors.filter(({ input }) => !inputs.includes(input));
  const cases = found.flatMap(({ input }) => makeCase(problem, kind, law, input, 0) ?? []);
  await runLocal(run, listStream('worst cases', law, cases));
}
