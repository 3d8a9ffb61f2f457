import type { Random } from '../../model/random.ts';

/** How often a mutation that need not reach the greatest size tries another one. */
export const CHANGES_SIZE = 0.15;

/** The same size, one beside it, half of it or twice it. The caller keeps it within the limits. */
export const nearbySize = (size: number, random: Random): number =>
  random.pick([size, size - 1, size + 1, Math.ceil(size / 2), 2 * size]);
