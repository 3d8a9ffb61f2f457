/** Climbs towards the numbers that a problem names in `targets`. */
import { type Input, LARGE_INPUT } from '../../model/input-kind.ts';
import { range } from '../../model/lists.ts';
import { isError } from '../../model/report.ts';
import type { Outcome } from '../../model/subject.ts';
import type { Run } from '../context.ts';
import { findOracleLaw, type PlannedLaw } from '../plan.ts';
import { GENERATION_SIZE, Population } from './population.ts';

/** One population may settle on a poor shape, so each target has a second. */
const POPULATIONS_PER_TARGET = 2;
/** With fixed counts, a population has this many cases for each of --runs. Large inputs cost more, and get fewer. */
const CASES_PER_RUN = { small: 2, large: 1 / 8 };
/** A target may be greatest at any size, so most mutations keep theirs. */
const GROWTH = 0.3;

/** The laws that check an answer: the oracle's, or else all that run the subject. */
export function checkingLaws({ laws }: Run): PlannedLaw[] {
  const oracleLaw = findOracleLaw(laws);
  return oracleLaw ? [oracleLaw] : laws.filter((law) => law.kind === 'answers');
}

function scoreOf({ problem, state }: Run, target: string, input: Input, { output }: Outcome): number | undefined {
  try {
    const score = problem.targets?.[target](input, output);
    return Number.isFinite(score) ? score : undefined;
  } catch (thrown) {
    // A target may rely on the form of a right answer, so on a wrong one it is not the definition that is at fault.
    if (state.findings.some(isError)) return undefined;
    throw thrown;
  }
}

/** The populations of this shard, which takes each of them whole. */
function populationsOf(run: Run): { target: string; population: Population }[] {
  const { index = 1, count = 1 } = run.plan.shard ?? {};
  return Object.keys(run.problem.targets ?? {})
    .flatMap((target) => range(POPULATIONS_PER_TARGET).map((number) => ({ target, name: `${target} ${number}` })))
    .filter((_, place) => place % count === index - 1)
    .map(({ target, name }) => ({
      target,
      population: new Population(run, run.kind, {
        name,
        score: (input, outcome) => scoreOf(run, target, input, outcome),
        laws: checkingLaws(run),
        growth: GROWTH,
        retention: 1,
      }),
    }));
}

/** The populations take turns until their cases are used up, or the budget ends. */
export async function climbNamedTargets(run: Run): Promise<void> {
  const { state, plan, kind, budget } = run;
  const populations = populationsOf(run);
  const cases = Math.ceil(plan.runs * CASES_PER_RUN[kind.mostValues > LARGE_INPUT ? 'large' : 'small']);
  for (let done = 0; done < cases && populations.length > 0; done += GENERATION_SIZE) {
    for (const { target, population } of populations) {
      if (!state.isRunning || budget.expired()) return;
      await population.advance(Math.min(GENERATION_SIZE, cases - done));
      for (const { score } of population.survivors) state.addTargetValue(target, score);
    }
  }
}
