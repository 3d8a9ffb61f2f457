import { GridproofError, messageOf } from '../grid/error.ts';
import { type Grid, keyOf } from '../grid/grid.ts';
import { isLegal, type Space } from '../grid/space.ts';
import { gridsOf, type Law, type Trial } from '../model/law.ts';
import type { Problem } from '../model/problem.ts';
import { seededRandom } from '../model/random.ts';
import type { StoredCase } from '../model/stored-case.ts';

/** A case, with the seed of its random choices, so that they can be made again for a smaller grid. */
export interface SaltedTrial extends Trial {
  readonly salt?: number;
}

const NO_GRIDS: readonly Grid[] = [];

export const trialOn = (grid: Grid): Trial => ({ grid, related: NO_GRIDS });
export const inspects = (law: Law, exposesInternals: boolean): boolean => exposesInternals && law.inspect !== undefined;

export function faultyLaw(law: Law, what: string): GridproofError {
  return new GridproofError(`the definition is faulty: the law ${law.name} ${what}`);
}

/** The law's case for a grid, or nothing if the law does not apply or a related grid lies outside `space`. */
export function makeTrial(space: Space, law: Law, grid: Grid, salt: number): SaltedTrial | undefined {
  try {
    if (law.applies && !law.applies(grid)) return undefined;
    if (!law.given && !law.related) return trialOn(grid);
    const random = seededRandom(salt);
    const given = law.given?.(grid, random);
    if (!law.related) return { grid, related: NO_GRIDS, given, salt };
    const related = [law.related(grid.copy(), random, given) ?? []].flat();
    if (related.some((other) => other && !other.cells))
      throw new Error('`related` must return a Grid, or a list of them');
    const applies = related.length > 0 && related.every((other) => isLegal(space, other));
    return applies ? { grid, related, given, salt } : undefined;
  } catch (thrown) {
    throw faultyLaw(law, `throws while it makes a case: ${messageOf(thrown)}`);
  }
}

export const keyOfTrial = (trial: Trial): string =>
  `${JSON.stringify(trial.given)}|${gridsOf(trial).map(keyOf).join('|')}`;

/** The different cases that a law makes of one grid, from a few salts. */
export function trialsOn(space: Space, law: Law, grid: Grid, salts: readonly number[]): SaltedTrial[] {
  const tried = law.given || law.related ? salts : salts.slice(0, 1);
  const trials = tried.flatMap((salt) => makeTrial(space, law, grid, salt) ?? []);
  return [...new Map(trials.map((trial) => [keyOfTrial(trial), trial])).values()];
}

export const isDoubtful = ({ doubtful }: Problem, trial: Trial): boolean =>
  doubtful !== undefined && gridsOf(trial).some((grid) => doubtful(grid));

/** What is left of a law for a single grid: that the subject gives an answer which the law can read. */
export function readingOnly({ name, statement, read, holds }: Law): Law {
  return { name, statement, read: holds ? read : String, holds: () => true };
}

/** A case on file, if it has all that the law needs. One that concerned a single grid has not. */
export function storedTrial(law: Law, { grid, law: stored }: StoredCase): Trial | undefined {
  if (stored?.name !== law.name || (law.given && stored.given === undefined)) return undefined;
  if (!law.related) return { grid, related: [], given: stored.given };
  return stored.related.length > 0 ? { grid, related: stored.related, given: stored.given } : undefined;
}
