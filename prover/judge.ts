import { setImmediate } from 'node:timers/promises';
import { gridsOf, type Law } from '../model/law.ts';
import { isRight } from '../model/problem.ts';
import { type RunOptions, stopIfAborted } from '../model/subject.ts';
import { cut } from '../model/wording.ts';
import type { Court } from './court.ts';
import { type Failure, isAboutAnswers, isCostly, type Suspicion } from './failure.ts';
import { hear } from './hear.ts';
import { applyLaw } from './law-answers.ts';
import { faultyLaw, inspects, type SaltedTrial } from './trial.ts';

export interface Judgement {
  /** The cases before the failure, or before the judging stopped. */
  readonly reached: number;
  /** It stopped early, after an unwanted failure that takes long. */
  readonly costly: boolean;
  readonly failure?: Failure;
}

export interface JudgeOptions extends RunOptions {
  /** Says which failures end the judging. Without it, any does. */
  readonly wanted?: (suspicion: Suspicion, index: number) => boolean;
}

const BREATH = 50;
let lastBreath = 0;

/** A subject in this process would otherwise never let a signal or a timer in. */
async function breathe(signal: AbortSignal | undefined): Promise<void> {
  if (performance.now() - lastBreath > BREATH) {
    await setImmediate();
    lastBreath = performance.now();
  }
  stopIfAborted(signal);
}

/** Runs a law's cases on the subject, up to the first wanted failure. */
export async function judge(
  court: Court,
  law: Law,
  trials: readonly SaltedTrial[],
  options: JudgeOptions = {},
): Promise<Judgement> {
  let reached = 0;
  while (reached < trials.length) {
    await breathe(court.signal);
    const { heard, suspicions } = await hear(court, law, reached === 0 ? trials : trials.slice(reached), options);
    for (const [index, suspicion] of suspicions) {
      if (options.wanted?.(suspicion, reached + index) ?? true) {
        return { reached: reached + index, costly: false, failure: await blame(court, law, suspicion) };
      }
      if (isCostly(suspicion.verdict)) return { reached: reached + index + 1, costly: true };
    }
    reached += heard;
  }
  return { reached, costly: false };
}

/** Adds the right answers. A law that fails on right answers is at fault itself, and the subject is not. */
async function blame({ problem, subject, oracle }: Court, law: Law, suspicion: Suspicion): Promise<Failure> {
  const { trial, verdict, actual, alone } = suspicion;
  const grids = gridsOf(trial);
  const expected = await oracle(grids);
  if (isAboutAnswers(verdict) && law.holds && !inspects(law, subject.inspect !== undefined)) {
    const onOracle = alone ? { holds: true as const } : applyLaw(law, trial, expected);
    if (!onOracle.holds || grids.every((grid, index) => isRight(problem, grid, actual[index], expected[index]))) {
      const why = (!onOracle.holds && onOracle.why) || suspicion.detail;
      const shown = grids.map((grid, index) => `${cut(String(grid), 600)}  answer: ${cut(expected[index], 100)}`);
      const who = onOracle.holds ? 'rejects right answers' : 'is broken by the oracle itself';
      throw faultyLaw(law, `${who}${why ? ` (${why})` : ''}, on:\n${shown.join('\n')}`);
    }
  }
  return { ...suspicion, expected };
}
