import type { Grid } from '../grid/grid.ts';
import { gridsOf, type Law, MATCHES_ORACLE, type Trial } from '../model/law.ts';
import { isRight, type Problem } from '../model/problem.ts';
import type { Outcome, RunOptions } from '../model/subject.ts';
import type { Court } from './court.ts';
import type { Suspicion } from './failure.ts';
import { applyLaw } from './law-answers.ts';
import { isDoubtful, trialOn } from './trial.ts';

export interface Hearing {
  /** How many cases ran: a breakdown ends a batch early. */
  readonly heard: number;
  readonly suspicions: readonly [index: number, Suspicion][];
}

/** Runs one batch of a law's cases on the subject, and lists those that seem to fail. */
export async function hear(court: Court, law: Law, trials: readonly Trial[], options: RunOptions): Promise<Hearing> {
  const { problem, subject, oracle, pace } = court;
  if (law.inspect && subject.inspect)
    return inspected(problem, law, trials, await subject.inspect(law, trials, options));

  const grids = law.related ? trials.flatMap(gridsOf) : trials.map((trial) => trial.grid);
  const outcomes = await subject.answer(grids, options);
  pace?.record(grids, outcomes);
  if (law.name !== MATCHES_ORACLE || law.holds) return underLaw(problem, law, trials, outcomes);
  const answered = outcomes.length === grids.length ? grids : grids.slice(0, outcomes.length);
  return besideOracle(problem, law, answered, outcomes, await oracle(answered));
}

type Charge = Pick<Suspicion, 'verdict'> & Partial<Pick<Suspicion, 'alone' | 'actual' | 'detail'>>;

/** A breakdown outweighs the charge. */
function suspicionOf(
  problem: Problem,
  law: Law,
  trial: Trial,
  outcomes: readonly Outcome[],
  charge: Charge,
): Suspicion {
  const { breakdown } = outcomes[0];
  return {
    law: law.name,
    alone: false,
    trial,
    actual: outcomes.map((outcome) => outcome.output),
    ms: Math.max(...outcomes.map((outcome) => outcome.ms ?? 0)),
    doubtful: isDoubtful(problem, trial),
    ...charge,
    ...(breakdown && { verdict: breakdown.verdict, detail: breakdown.detail, ending: breakdown.ending }),
  };
}

function inspected(problem: Problem, law: Law, trials: readonly Trial[], outcomes: readonly Outcome[]): Hearing {
  const suspicions: [number, Suspicion][] = [];
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.output === '' && !outcome.breakdown) continue;
    const actual = gridsOf(trials[index]).map(() => '');
    const charge: Charge = { verdict: 'broken-law', actual, detail: `Inside the solver, ${outcome.output}.` };
    suspicions.push([index, suspicionOf(problem, law, trials[index], [outcome], charge)]);
  }
  return { heard: outcomes.length, suspicions };
}

function besideOracle(
  problem: Problem,
  law: Law,
  grids: readonly Grid[],
  outcomes: readonly Outcome[],
  expected: readonly string[],
): Hearing {
  const suspicions: [number, Suspicion][] = [];
  for (let index = 0; index < outcomes.length; index++) {
    const outcome = outcomes[index];
    if (!outcome.breakdown && isRight(problem, grids[index], outcome.output, expected[index])) continue;
    suspicions.push([index, suspicionOf(problem, law, trialOn(grids[index]), [outcome], { verdict: 'wrong-answer' })]);
  }
  return { heard: outcomes.length, suspicions };
}

function underLaw(problem: Problem, law: Law, trials: readonly Trial[], outcomes: readonly Outcome[]): Hearing {
  const suspicions: [number, Suspicion][] = [];
  let heard = 0;
  for (let first = 0; first < outcomes.length; heard++) {
    const trial = trials[heard];
    const own = outcomes.slice(first, first + 1 + trial.related.length);
    first += own.length;
    const suspicion = caseUnderLaw(problem, law, trial, own);
    if (suspicion) suspicions.push([heard, suspicion]);
  }
  return { heard, suspicions };
}

function caseUnderLaw(problem: Problem, law: Law, trial: Trial, outcomes: readonly Outcome[]): Suspicion | undefined {
  const ofOneGrid = (place: number, detail?: string): Suspicion => {
    const charge: Charge = { verdict: 'wrong-answer', alone: true, detail };
    return suspicionOf(problem, law, trialOn(gridsOf(trial)[place]), [outcomes[place]], charge);
  };
  if (outcomes[outcomes.length - 1].breakdown) return ofOneGrid(outcomes.length - 1);
  const outputs = outcomes.map((outcome) => outcome.output);
  const reading = applyLaw(law, trial, outputs);
  if (reading.holds) return undefined;
  if (reading.unreadable !== undefined)
    return ofOneGrid(reading.unreadable, `The answer cannot be read: ${reading.why}.`);
  return suspicionOf(problem, law, trial, outcomes, { verdict: 'broken-law' });
}
