import { cornerCases } from '../generators/corners.ts';
import { GridproofError } from '../grid/error.ts';
import { distinct } from '../grid/grid.ts';
import { limitedTo } from '../grid/space.ts';
import { gridsOf, type Law, MATCHES_ORACLE, type Trial } from '../model/law.ts';
import { isRight, type Problem } from '../model/problem.ts';
import type { StoredCase } from '../model/stored-case.ts';
import { cut } from '../model/wording.ts';
import type { Court } from './judge.ts';
import { applyLaw } from './law-answers.ts';
import type { Plan } from './settings.ts';
import type { Stream } from './stream.ts';
import { inspects, isDoubtful, makeTrial } from './trial.ts';

const lawNamed = (problem: Problem, name: string | undefined): Law | undefined =>
  problem.laws.find((law) => law.name === name);

/** A case on file, if it has all that the law needs. One that concerned a single grid has not. */
function storedTrial(law: Law, { grid, law: stored }: StoredCase): Trial | undefined {
  if (stored?.name !== law.name || (law.given && stored.given === undefined)) return undefined;
  if (!law.related) return { grid, related: [], given: stored.given };
  return stored.related.length > 0 ? { grid, related: stored.related, given: stored.given } : undefined;
}

const squeezed = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Refuses files that the oracle disputes, since they would accuse a right program. Returns notes. */
export async function checkStoredCases(
  { problem, oracle }: Pick<Court, 'problem' | 'oracle'>,
  cases: readonly StoredCase[],
): Promise<string[]> {
  const notes: string[] = [];
  const answers = await oracle(cases.map((stored) => stored.grid));
  for (const [index, stored] of cases.entries()) {
    const { grid, answer } = stored;
    if (
      answer &&
      squeezed(answer.text) !== squeezed(answers[index]) &&
      !isRight(problem, grid, answer.text, answers[index])
    ) {
      const [onFile, right] = [answer.text, answers[index]].map((text) => JSON.stringify(cut(text, 80)));
      throw new GridproofError(
        `${answer.file} holds ${onFile}, but the oracle's answer for ${stored.file} is ${right}`,
      );
    }
    if (!stored.law) continue;
    const law = lawNamed(problem, stored.law.name);
    if (!law)
      notes.push(
        `${stored.law.file} names the unknown law ${stored.law.name}, so it was replayed under ${MATCHES_ORACLE} alone.`,
      );
    const trial = law?.holds && storedTrial(law, stored);
    if (law && trial && !applyLaw(law, trial, await oracle(gridsOf(trial))).holds) {
      throw new GridproofError(`${stored.law.file} is damaged: the oracle itself breaks ${law.name} on its grids`);
    }
  }
  return notes;
}

/**
 * The given cases belong to the first shard. Where doubt only warns, the other shards run the doubtful ones
 * without counting them, so that all go on with doubtful grids or all without.
 */
export type GivenShare = 'all' | 'doubtful' | 'none';
const DOUBTS = { all: [false, true], doubtful: [true], none: [] };

/**
 * The cases that come first and always finish: those on file, then the corner cases. Doubtful ones wait for
 * the ordinary ones, since an error is worth more than a warning.
 */
export function givenStreams(
  problem: Problem,
  plan: Plan,
  cases: readonly StoredCase[],
  share: GivenShare = 'all',
): Stream[] {
  const laws = problem.laws.filter((law) => plan.laws.includes(law.name));
  const onFile = cases.map((stored) => stored.grid);
  const limited = limitedTo(problem, plan.maxSide);
  const corners = cornerCases(limited)
    .map((corner) => corner.grid)
    .filter((corner) => !onFile.some((grid) => grid.equals(corner)));
  // A wrong answer for any grid shows under the oracle's law, so the others need not repeat the costly corners.
  const needsAll = (law: Law): boolean =>
    law.name === MATCHES_ORACLE || inspects(law, plan.inspects) || !plan.laws.includes(MATCHES_ORACLE);

  const replayed = laws.map((law) => {
    const own = cases.filter((stored) => stored.law?.name === law.name);
    const others = needsAll(law)
      ? distinct(cases.filter((stored) => !own.includes(stored)).map((stored) => stored.grid))
      : [];
    const trials = [
      ...own.map((stored) => storedTrial(law, stored) ?? makeTrial(problem, law, stored.grid, 0)),
      ...others.map((grid) => makeTrial(problem, law, grid, 0)),
    ];
    return { law, name: 'stored cases', trials };
  });
  const cornered = laws.filter(needsAll).map((law) => ({
    law,
    name: 'corner cases',
    trials: corners.map((grid) => makeTrial(limited, law, grid, 0)),
  }));

  const uncounted = share !== 'all';
  return DOUBTS[share].flatMap((doubt) =>
    [...replayed, ...cornered].map(({ law, name, trials }): Stream => {
      const chosen = trials.filter((trial) => trial && isDoubtful(problem, trial) === doubt);
      return {
        kind: 'given',
        name,
        law,
        uncounted,
        count: chosen.length,
        chunkSize: 4,
        trialAt: (index) => chosen[index],
      };
    }),
  );
}
