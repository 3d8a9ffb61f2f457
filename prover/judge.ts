import { setImmediate } from 'node:timers/promises';
import type { Grid } from '../grid/grid.ts';
import { gridsOf, type Law, MATCHES_ORACLE, type Trial } from '../model/law.ts';
import { isRight, type Problem } from '../model/problem.ts';
import type { Verdict } from '../model/report.ts';
import { type Oracle, type Outcome, type RunOptions, type Subject, stopIfAborted } from '../model/subject.ts';
import { cut } from '../model/wording.ts';
import { type Failure, isCostly } from './failure.ts';
import { applyLaw } from './law-answers.ts';
import type { Pace } from './pace.ts';
import { faultyLaw, inspects, isDoubtful, type SaltedTrial, trialOn } from './trial.ts';

/** Who is judged, and by what. */
export interface Court {
  readonly problem: Problem;
  readonly subject: Subject;
  readonly oracle: Oracle;
  readonly pace?: Pace;
  readonly signal?: AbortSignal;
}

/** A failure before the oracle has been asked about it. */
export type Suspicion = Omit<Failure, 'expected'>;

export interface Judgement {
  /** The cases before the failure, or before the judging stopped. */
  readonly reached: number;
  /** How many of those failed in a way that was not wanted. */
  readonly ignored: number;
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
  let ignored = 0;
  while (reached < trials.length) {
    await breathe(court.signal);
    const { heard, suspicions } = await hear(court, law, reached === 0 ? trials : trials.slice(reached), options);
    for (const [index, suspicion] of suspicions) {
      if (options.wanted?.(suspicion, reached + index) ?? true) {
        return { reached: reached + index, ignored, costly: false, failure: await blame(court, law, suspicion) };
      }
      ignored++;
      if (isCostly(suspicion.verdict)) return { reached: reached + index + 1, ignored, costly: true };
    }
    reached += heard;
  }
  return { reached, ignored, costly: false };
}

interface Hearing {
  /** A breakdown ends a batch early. */
  readonly heard: number;
  readonly suspicions: readonly [index: number, Suspicion][];
}

async function hear(court: Court, law: Law, trials: readonly SaltedTrial[], options: RunOptions): Promise<Hearing> {
  const { problem, subject } = court;
  const suspicions: [number, Suspicion][] = [];
  const suspect = (
    index: number,
    trial: Trial,
    outcomes: Outcome[],
    verdict: Verdict,
    more: Partial<Suspicion> = {},
  ): void => {
    const { breakdown } = outcomes[0];
    const actual = outcomes.map((outcome) => outcome.output);
    const ms = Math.max(...outcomes.map((outcome) => outcome.ms ?? 0));
    const doubtful = isDoubtful(problem, trial);
    suspicions.push([
      index,
      { law: law.name, alone: false, trial, verdict, actual, ms, doubtful, ...more, ...breakdown },
    ]);
  };

  if (subject.inspect && inspects(law, true)) {
    const outcomes = await subject.inspect(law, trials, options);
    for (const [index, outcome] of outcomes.entries()) {
      const detail = `Inside the solver, ${outcome.output}.`;
      if (outcome.output !== '' || outcome.breakdown)
        suspect(index, trials[index], [outcome], 'broken-law', {
          detail,
          actual: gridsOf(trials[index]).map(() => ''),
        });
    }
    return { heard: outcomes.length, suspicions };
  }

  const grids: Grid[] = law.related ? trials.flatMap(gridsOf) : trials.map((trial) => trial.grid);
  const outcomes = await subject.answer(grids, options);
  court.pace?.record(grids, outcomes);

  if (law.name === MATCHES_ORACLE && !law.holds) {
    const expected = await court.oracle(outcomes.length === grids.length ? grids : grids.slice(0, outcomes.length));
    for (let index = 0; index < outcomes.length; index++) {
      const outcome = outcomes[index];
      const passed = !outcome.breakdown && isRight(problem, grids[index], outcome.output, expected[index]);
      if (!passed) suspect(index, trials[index], [outcome], 'wrong-answer');
    }
    return { heard: outcomes.length, suspicions };
  }

  let heard = 0;
  for (let first = 0; first < outcomes.length; heard++) {
    const trial = trials[heard];
    const own = outcomes.slice(first, first + 1 + trial.related.length);
    const suspectAlone = (place: number, detail?: string): void =>
      suspect(heard, trialOn(gridsOf(trial)[place]), [own[place]], 'wrong-answer', { alone: true, detail });
    first += own.length;
    if (own[own.length - 1].breakdown) {
      suspectAlone(own.length - 1);
      continue;
    }
    const reading = applyLaw(
      law,
      trial,
      own.map((outcome) => outcome.output),
    );
    if (reading.holds) continue;
    if (reading.unreadable === undefined) suspect(heard, trial, own, 'broken-law');
    else suspectAlone(reading.unreadable, `The answer cannot be read: ${reading.why}.`);
  }
  return { heard, suspicions };
}

/** Adds the right answers. A law that fails on right answers is at fault itself, and the subject is not. */
async function blame({ problem, subject, oracle }: Court, law: Law, suspicion: Suspicion): Promise<Failure> {
  const { trial, verdict, actual, alone } = suspicion;
  const grids = gridsOf(trial);
  const expected = await oracle(grids);
  const isAboutAnswers = verdict === 'wrong-answer' || verdict === 'broken-law';
  if (isAboutAnswers && law.holds && !inspects(law, subject.inspect !== undefined)) {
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
