import { cornerCases } from '../generators/corners.ts';
import { distinct } from '../grid/grid.ts';
import { limitedTo } from '../grid/space.ts';
import { type Law, MATCHES_ORACLE } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import type { StoredCase } from '../model/stored-case.ts';
import type { Plan } from './settings.ts';
import type { Stream } from './stream.ts';
import { inspects, isDoubtful, makeTrial, storedTrial } from './trial.ts';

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
