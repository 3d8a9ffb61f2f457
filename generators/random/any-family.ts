import { area } from '../../grid/grid.ts';
import type { Family } from '../../grid/problem.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { boundaryCount } from './counted-shapes.ts';
import { combs, commonFamilies, hollowRing, obstacles, uniform } from './families.ts';
import { nearCopies, tiles } from './repeats.ts';

/** The families that every problem gets on a canvas with room for them. */
export const roomyFamilies: Record<string, Family> = { tiles, nearCopies, boundaryCount, hollowRing, combs };

/** Near copies differ in the side of their blocks and in the change, so they need more grids than the others. */
const ROOMY_CHOICES = [...Object.values(roomyFamilies), nearCopies, nearCopies];

/** A problem's own families know where its faults lie, so they get most of the grids. */
const OWN_SHARE = 0.7;

/** Noise holds more different situations than any pattern, so it gets this part of the other grids besides its turn. */
const NOISE_SHARE = 0.35;
const NOISE = [uniform, obstacles, obstacles];

/** Below 8×8, noise makes the same grids. From 32×32 there is room for 256 regions, and such grids are few. */
function roomyShare(size: Size): number {
  if (area(size) < 64) return 0;
  return area(size) < 1024 ? 0.15 : 0.35;
}

/** A family for a canvas of this size. `own` are the problem's own. */
export function anyFamily(size: Size, own: readonly Family[], random: Random): Family {
  const share = roomyShare(size);
  if (share > 0 && random.chance(share)) return random.pick(ROOMY_CHOICES);
  if (own.length > 0 && random.chance(OWN_SHARE)) return random.pick(own);
  return random.pick(random.chance(NOISE_SHARE) ? NOISE : Object.values(commonFamilies));
}
