/** Gives a layer another size, in ways that keep its shape: a ring stays a ring, and a corridor gets more turns. */

import { SIDES, type Side } from '../../input/schema/nodes.ts';
import { range } from '../../model/lists.ts';
import type { Size } from '../../model/picture.ts';
import type { Random } from '../../model/random.ts';
import { type Layer, lineDistance, pickLines } from './layer.ts';

/** For each of `length` new lines along one side, the old line that it shows. */
type Resizing = (layer: Layer, side: Side, length: number, random: Random) => number[];

/** The line of `length` that lies where `line` did among `before`. The first and the last stay so. */
export const scaledLine = (line: number, before: number, length: number): number =>
  before <= 1 ? 0 : Math.round((line * (length - 1)) / (before - 1));

/** Every line gets thicker or thinner alike. */
export const stretch = (before: number, length: number): number[] =>
  range(length).map((line) => scaledLine(line, length, before));

/** A winding corridor repeats after four lines, and few patterns after more than eight. */
export const LONGEST_PERIOD = 8;
const BANDS_PER_PERIOD = 2;

/** The line of a band that `line` would show, if the band were repeated in both directions. */
export const lineInBand = (line: number, start: number, period: number): number =>
  start + ((((line - start) % period) + period) % period);

/**
 * Repeats a band of lines, or takes lines out, between the two ends, which stay as they are. Of a few bands it takes
 * the one after which the layer goes on most nearly as it did at the band's start, so that no seam shows.
 */
const repeatBand: Resizing = (layer, side, length, random) => {
  const before = layer[side];
  const kept = Math.min(before, length);
  const bands = range(BANDS_PER_PERIOD * Math.min(LONGEST_PERIOD, kept)).map((number) => {
    const period = 1 + Math.floor(number / BANDS_PER_PERIOD);
    // Near the edges a pattern is often different, as in a ring's wall.
    const start = Math.floor((Math.max(0, kept - 2 * period) * random.int(25, 75)) / 100);
    const seams = range(period).map((offset) =>
      lineDistance(layer, side, start + offset, Math.min(before - 1, start + offset + period)),
    );
    // Chance decides between bands that are about as good, so that another try gives another result.
    return { start, period, seam: Math.max(...seams) * random.int(2, 3) + random.int(0, 1) };
  });
  const { start, period } = bands.reduce((best, band) => (band.seam < best.seam ? band : best));
  // Only whole bands are added or taken out, so the last lines may be cut off.
  const added = period * Math.ceil((length - before) / period);
  return range(length).map((line) => {
    if (line < start) return line;
    return line < start + added ? lineInBand(line, start, period) : line - added;
  });
};

const RESIZINGS = {
  repeatBand,
  stretch: (layer, side, length) => stretch(layer[side], length),
  tile: (layer, side, length) => range(length).map((line) => line % layer[side]),
  /** Every other copy is a mirror image, so that what touches an edge goes on in the next copy. */
  reflect: (layer, side, length) =>
    range(length).map((line) => {
      const period = Math.max(1, 2 * layer[side] - 2);
      return Math.min(line % period, period - (line % period));
    }),
} satisfies Record<string, Resizing>;

/** Repeating a band keeps the most shapes, so it has the greatest share. */
const SHARES = [
  'repeatBand',
  'repeatBand',
  'repeatBand',
  'repeatBand',
  'stretch',
  'stretch',
  'tile',
  'reflect',
] as const;

/** Drops a line anywhere, or doubles one. */
const byOneLine: Resizing = (layer, side, length, random) => {
  const [lines, line] = [range(layer[side]), random.int(0, layer[side] - 1)];
  return length < layer[side] ? lines.toSpliced(line, 1) : lines.toSpliced(line, 0, line);
};

export function resizeLayer(layer: Layer, size: Size, random: Random): Layer {
  const isNear = SIDES.every((side) => Math.abs(layer[side] - size[side]) <= 1);
  const resizing = isNear ? byOneLine : RESIZINGS[random.pick(SHARES)];
  const changed = SIDES.filter((side) => layer[side] !== size[side]);
  return pickLines(layer, Object.fromEntries(changed.map((side) => [side, resizing(layer, side, size[side], random)])));
}
