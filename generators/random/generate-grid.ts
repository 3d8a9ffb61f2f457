import type { Grid } from '../../grid/grid.ts';
import type { Family } from '../../grid/problem.ts';
import { obeysRule, type Space } from '../../grid/space.ts';
import { GridproofError } from '../../model/error.ts';
import type { Scale } from '../../model/input-kind.ts';
import type { Size } from '../../model/picture.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import { fromCanvas } from './canvas.ts';
import { commonFamilies } from './families.ts';
import { anySize } from './sizes.ts';

/** A space, and the families of its own that fill it. */
export interface Source extends Space {
  readonly families: Readonly<Record<string, Family>>;
}

const OWN_SHARE = 0.7;
const TRIES_AT_SCALE = 20;
const TRIES_IN_ALL = 2000;
const CHEAP_SCALES = ['tiny', 'tiny', 'small', 'medium'] as const;
const LEAST_LEGAL_SHARE = 0.02;

/** A grid of the given size from any family. It may break the rule. */
export function generateOfSize(source: Source, size: Size, random: Random): Grid {
  const own = Object.values(source.families);
  const family = random.pick(own.length > 0 && random.chance(OWN_SHARE) ? own : Object.values(commonFamilies));
  return fromCanvas(source, size, (canvas) => family(canvas, random));
}

const candidate = (source: Source, scale: Scale, random: Random): Grid =>
  generateOfSize(source, anySize(source, scale, random), random);

/** A legal grid of the given scale, or of a lesser one where the rule rejects too many. */
export function generateGrid(source: Source, scale: Scale, random: Random): Grid {
  for (let tries = 0; tries < TRIES_IN_ALL; tries++) {
    const grid = candidate(source, tries < TRIES_AT_SCALE ? scale : random.pick(CHEAP_SCALES), random);
    if (obeysRule(source, grid)) return grid;
  }
  throw tooStrict(0, TRIES_IN_ALL);
}

/** Refuses a rule under which a run would see next to no variety. */
export function checkRule(source: Source): void {
  if (!source.legal) return;
  const random = seededRandom(0);
  const tries = 500;
  let legal = 0;
  for (let tried = 0; tried < tries; tried++) {
    if (obeysRule(source, candidate(source, random.pick(CHEAP_SCALES), random))) legal++;
    if (legal >= tries * LEAST_LEGAL_SHARE) return;
  }
  throw tooStrict(legal, tries);
}

function tooStrict(legal: number, tries: number): GridproofError {
  return new GridproofError(
    `the definition is faulty: its rule \`legal\` rejects nearly every grid (it accepts ${legal} of ${tries}). ` +
      'Loosen it, or add `families` that draw legal grids',
  );
}
