import type { Grid } from '../../grid/grid.ts';
import type { Family } from '../../grid/problem.ts';
import { hasRule, obeysRule, type Space } from '../../grid/space.ts';
import { GridproofError } from '../../model/error.ts';
import type { Scale, Shortfall } from '../../model/input-kind.ts';
import { SCALES } from '../../model/input-kind.ts';
import type { Size } from '../../model/picture.ts';
import { type Random, seededRandom } from '../../model/random.ts';
import { anyFamily } from './any-family.ts';
import { fromCanvas } from './canvas.ts';
import { meetCounts } from './meet-counts.ts';
import { anySize } from './sizes.ts';

/** A space, and the families of its own that fill it. */
export interface Source extends Space {
  readonly families: Readonly<Record<string, Family>>;
}

const TRIES_AT_SCALE = 20;
const TRIES_IN_ALL = 2000;
const CHEAP_SCALES = ['tiny', 'tiny', 'small', 'medium'] as const;
const SMALL_PROBES = 500;
const LEAST_LEGAL_SHARE = 0.02;
/** Below this share, the large grids that pass are few and alike, and some are replaced by small ones. */
const LEAST_LARGE_SHARE = 1 / 3;
const LARGE_PROBES = 36;

/** A grid of the given size from any family. It may break the rule. */
export function generateOfSize(source: Source, size: Size, random: Random): Grid {
  const family = anyFamily(size, Object.values(source.families), random);
  return meetCounts(
    source,
    fromCanvas(source, size, (canvas) => family(canvas, random)),
    random,
  );
}

const candidate = (source: Source, scale: Scale, random: Random): Grid =>
  generateOfSize(source, anySize(source, scale, random), random);

/** A legal grid of the given scale, or of a lesser one where the rule rejects too many. */
export function generateGrid(source: Source, scale: Scale, random: Random): Grid {
  for (let tries = 0; tries < TRIES_IN_ALL; tries++) {
    const grid = candidate(
      source,
      tries < TRIES_AT_SCALE ? scale : random.pick(source.symbolCounts ? SCALES : CHEAP_SCALES),
      random,
    );
    if (obeysRule(source, grid)) return grid;
  }
  throw tooStrict(0, TRIES_IN_ALL);
}

/** How many of `tries` candidates obey the rule, or nothing once that is `share` of them. */
function countFewLegal(source: Source, scales: readonly Scale[], tries: number, share: number): number | undefined {
  const random = seededRandom(0);
  let legal = 0;
  for (let tried = 0; tried < tries; tried++) {
    if (obeysRule(source, candidate(source, random.pick(scales), random))) legal++;
    if (legal >= tries * share) return undefined;
  }
  return legal;
}

/** Refuses a rule under which a run would see next to no variety, and tells of one that rejects most large grids. */
export function checkRule(source: Source): Shortfall | undefined {
  if (!hasRule(source)) return undefined;
  const small = countFewLegal(source, CHEAP_SCALES, SMALL_PROBES, LEAST_LEGAL_SHARE);
  // Small grids may simply have no room for the counts.
  if (small !== undefined && source.legal) throw tooStrict(small, SMALL_PROBES);
  const large = countFewLegal(source, ['large', 'largest'], LARGE_PROBES, LEAST_LARGE_SHARE);
  if (large === undefined) return undefined;
  return {
    cause: `The rule \`legal\` rejects most large grids (it accepted ${large} of ${LARGE_PROBES})`,
    advice: 'Add `families` that draw legal grids of any size, or state the rule in a description',
  };
}

function tooStrict(legal: number, tries: number): GridproofError {
  return new GridproofError(
    `the definition is faulty: its rule \`legal\` rejects nearly every grid (it accepts ${legal} of ${tries}). ` +
      'Loosen it, or add `families` that draw legal grids',
  );
}
