/** A seeded source of choices: the same seed gives the same ones. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
}

/** Spreads every bit of a word over all 32. The constants are those of MurmurHash3's last step. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The counter's step. It is odd, so the counter takes every value before it repeats. */
const STEP = 0x9e3779b9;

/**
 * A scrambled counter. Every case has a source of its own, so making one must cost next to nothing.
 * @param skipped How many of the seed's choices to leave out at the start.
 */
export function seededRandom(seed: number, skipped = 0): Random {
  let counter = (scramble(seed) + Math.imul(skipped, STEP)) | 0;
  const fraction = (): number => {
    counter = (counter + STEP) | 0;
    return scramble(counter) / 2 ** 32;
  };
  const int = (min: number, max: number): number => min + Math.floor(fraction() * (max - min + 1));
  return {
    int,
    chance: (probability) => fraction() < probability,
    pick: (items) => items[int(0, items.length - 1)],
  };
}

/** One seed that depends on all the parts. */
export function seedFrom(...parts: (string | number)[]): number {
  let seed = 1;
  for (const character of parts.join('\n')) seed = scramble(seed + character.charCodeAt(0));
  return seed;
}
