/** Legal inputs from a source of which some tries fail. */
import { SCALES, type Scale, type Shortfall } from '../model/input-kind.ts';
import { type Random, seededRandom } from '../model/random.ts';

const TRIES_PER_SCALE = 30;
const TRIES_IN_ALL = 2000;
export const LARGE_PROBES = 12;

export interface LegalGenerator<I> {
  /** A legal input of the given scale, or of a lesser one where the rules reject too many. */
  generate(scale: Scale, random: Random): I;
  /** Says so if fewer than `needed` of a few large tries succeed. */
  checkLarge(needed: number): Shortfall | undefined;
}

export function legalGenerator<I>(
  tryOnce: (scale: Scale, random: Random) => I | undefined,
  unsatisfiable: () => Error,
): LegalGenerator<I> {
  function generate(scale: Scale, random: Random): I {
    const lesser = SCALES.slice(0, SCALES.indexOf(scale) + 1).reverse();
    for (let tries = 0; tries < TRIES_IN_ALL; tries++) {
      const input = tryOnce(lesser[Math.floor(tries / TRIES_PER_SCALE)] ?? random.pick(SCALES.slice(0, 3)), random);
      if (input) return input;
    }
    throw unsatisfiable();
  }
  function checkLarge(needed: number): Shortfall | undefined {
    const random = seededRandom(0);
    generate('tiny', random);
    let made = 0;
    for (let tried = 0; tried < LARGE_PROBES && made < needed; tried++) if (tryOnce('large', random)) made++;
    if (made >= needed) return undefined;
    return {
      cause: 'The rules reject most large inputs',
      advice: 'Give `make` or --generator, to build legal inputs of any size',
    };
  }
  return { generate, checkLarge };
}
