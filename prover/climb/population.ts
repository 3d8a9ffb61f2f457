/** A population is the best few inputs for one goal. Each generation is a stream of their mutations. */
import type { Input, InputKind } from '../../model/input-kind.ts';
import { areEqual } from '../../model/order.ts';
import { type Random, seededRandom, seedFrom } from '../../model/random.ts';
import type { Outcome } from '../../model/subject.ts';
import { makeCase } from '../cases/case.ts';
import { listStream, type Stream } from '../cases/stream.ts';
import type { Run } from '../context.ts';
import type { PlannedLaw } from '../plan.ts';
import { runLocal } from '../search/run-phase.ts';
import { bestOf, type Scored } from './scores.ts';

/** What a population climbs towards. */
export interface Goal {
  /** Populations with different names make different random choices. */
  readonly name: string;
  /** Nothing, where the case says nothing about the goal. */
  score(input: Input, outcome: Outcome): number | undefined;
  /** The laws under which its generations run, in turn. */
  readonly laws: readonly PlannedLaw[];
  /** It is about time or memory. Its cases then do not count for their law, which does not look at the answers. */
  readonly isMeasured?: boolean;
  /** How often a mutation also takes its input to the greatest size. */
  readonly growth: number;
  /** The part of its score that a survivor keeps from one generation to the next. */
  readonly retention: number;
}

/** Few survivors and short generations: a slow program leaves time for only some dozens of cases. */
const SURVIVORS = 4;
export const GENERATION_SIZE = 8;
/**
 * This part of the inputs is generated anew, so that a population can leave a shape that leads nowhere. It is greater
 * in the first generations, where the best shape to start from has often not come up yet.
 */
const freshPart = (generation: number): number => (generation < 6 ? 0.5 : 0.15);
/** A mutation often breaks a rule or changes nothing, and is then tried again. */
const TRIES = 6;
export class Population {
  /** The best first. */
  survivors: readonly Scored[];
  private readonly run: Run;
  private readonly kind: InputKind;
  private readonly goal: Goal;
  /** Inputs without a score, such as those of another size. Each is a parent once, before any survivor is. */
  private readonly ancestors: readonly Input[];
  private generation = 0;
  /** How many inputs the earlier generations had. */
  private earlier = 0;

  constructor(run: Run, kind: InputKind, goal: Goal, scored: readonly Scored[] = [], ancestors: readonly Input[] = []) {
    this.run = run;
    this.kind = kind;
    this.goal = goal;
    this.survivors = bestOf(kind, scored, SURVIVORS);
    this.ancestors = ancestors;
  }

  /** Runs the next generation, and keeps the best of it and of the last survivors. */
  async advance(count = GENERATION_SIZE): Promise<void> {
    const { run, kind, goal, generation } = this;
    const law = goal.laws[generation % goal.laws.length];
    const outcomes = new Map<Input, Outcome | undefined>();
    const stream: Stream = {
      ...listStream('mutated inputs', law, []),
      count,
      chunkSize: count,
      uncounted: goal.isMeasured,
      isMeasured: goal.isMeasured,
      caseAt: (index) => {
        const seed = seedFrom(run.plan.seed, run.problem.name, 'climb', goal.name, generation, index);
        const input = this.makeInput(this.earlier + index, seededRandom(seed));
        const one = input && makeCase(run.problem, kind, law, input, seed + 1);
        // Whether doubtful cases still run depends on what else has failed, and that differs from shard to shard.
        if (!one || one.doubtful) return undefined;
        outcomes.set(one.input, undefined);
        return one;
      },
    };
    const onOutcomes: Run['onOutcomes'] = (inputs, own) => {
      run.onOutcomes?.(inputs, own);
      for (const [index, outcome] of own.entries())
        if (outcomes.has(inputs[index])) outcomes.set(inputs[index], outcome);
    };
    await runLocal({ ...run, onOutcomes }, stream);

    const children = [...outcomes].flatMap(([input, outcome]) => {
      const score = outcome && !outcome.error ? goal.score(input, outcome) : undefined;
      return score === undefined ? [] : [{ input, score }];
    });
    const parents = this.survivors.map(({ input, score }) => ({ input, score: score * goal.retention }));
    // A child wins a tie with its parent, so that a population moves on where the score is level.
    this.survivors = bestOf(kind, [...children, ...parents], SURVIVORS);
    this.generation++;
    this.earlier += count;
  }

  /** The population's input of that number. Nothing, if no legal mutation was found. */
  private makeInput(number: number, random: Random): Input | undefined {
    const { kind, survivors, goal } = this;
    const ancestor: Input | undefined = this.ancestors[number];
    const isGreatest = ancestor !== undefined || random.chance(goal.growth);
    if (!kind.mutate || (!ancestor && (survivors.length === 0 || random.chance(freshPart(this.generation)))))
      return isGreatest
        ? kind.generateGreatest(random)
        : kind.generate(random.pick(['small', 'medium', 'large']), random);
    // The lesser of two places favours the best survivors.
    const place = (): number => random.int(0, survivors.length - 1);
    const parent = ancestor ?? survivors[Math.min(place(), place())].input;
    for (let tries = 0; tries < TRIES; tries++) {
      const child = kind.mutate(parent, random, isGreatest);
      if (child && !areEqual(kind, child, parent)) return child;
    }
    return undefined;
  }
}
