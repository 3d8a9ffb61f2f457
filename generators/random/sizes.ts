import { greatestSide, leastSize, type Space } from '../../grid/space.ts';
import type { Scale } from '../../model/input-kind.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';

/** How far above the least side each scale reaches. */
export const REACH = { tiny: [0, 3], small: [3, 9], medium: [9, 24], large: [24, Infinity] } as const;

/** The sides that lie in a scale, or the greatest one if the scale lies above them all. */
function sidesAt(sides: readonly number[], scale: Scale): readonly number[] {
  if (scale === 'largest') return sides.slice(-1);
  const [from, to] = REACH[scale];
  const within = sides.filter((side) => side >= sides[0] + from && side <= sides[0] + to);
  if (within.length > 0) return within;
  return [sides.find((side) => side > sides[0] + to) ?? sides[sides.length - 1]];
}

/** A size with one side in the scale. The other is the least, about the same, or anything between. */
export function anySize(space: Space, scale: Scale, random: Random): Size {
  const tall = random.chance(0.5);
  const [leading, following] = tall ? [space.heights, space.widths] : [space.widths, space.heights];
  const long = random.pick(sidesAt(leading, scale));
  if (space.square) return { rows: long, cols: long };
  const reach = sidesAt(following, scale).at(-1) as number;
  const shorter = following.filter((side) => side <= reach);
  const alike = shorter.findLast((side) => side <= long) ?? shorter[0];
  const other = random.pick([shorter[0], alike, alike, random.pick(shorter), random.pick(shorter)]);
  return tall ? { rows: long, cols: other } : { rows: other, cols: long };
}

/** Ranges of the longest side, each twice the one before, to count grids in. */
export function sideRanges(space: Space): { name: string; upTo: number }[] {
  const { rows, cols } = leastSize(space);
  const sides = [...new Set([...space.heights, ...space.widths])].filter((side) => side >= Math.max(rows, cols));
  const ranges: { name: string; upTo: number }[] = [];
  for (let limit = 1; limit < 2 * greatestSide(space); limit *= 2) {
    const within = sides.filter((side) => side > limit / 2 && side <= limit);
    if (within.length === 0) continue;
    const [from, upTo] = [within.reduce((a, b) => Math.min(a, b)), within.reduce((a, b) => Math.max(a, b))];
    ranges.push({ name: from === upTo ? `side ${from}` : `side ${from}–${upTo}`, upTo });
  }
  return ranges;
}
