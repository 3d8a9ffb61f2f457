/** The values that cells may hold. A symbol is held as its place in the grid's list of symbols. */
import { sum } from '../../model/lists.ts';
import type { Random } from '../../model/random.ts';
import type { Interval } from './ranges.ts';

/** Ranges that do not overlap, in the order in which the description lists them. */
export type CellSet = readonly Interval[];

export function contains(set: CellSet, value: number): boolean {
  for (const range of set) if (value >= range[0] && value <= range[1]) return true;
  return false;
}

export const sizeOf = (set: CellSet): number => sum(set.map(([least, most]) => most - least + 1));

export const nearestZero = ([least, most]: Interval): number => Math.max(least, Math.min(most, 0));

/** The first value that is listed. Of a range, that is the value nearest 0. */
export const simplestOf = (set: CellSet): number => nearestZero(set[0]);

/** The value at a place from 0 to the set's size less 1, in the listed order. */
export function valueAt(set: CellSet, place: number): number {
  let rest = place;
  for (const [least, most] of set) {
    if (rest <= most - least) return least + rest;
    rest -= most - least + 1;
  }
  return set[set.length - 1][1];
}

/** The place of a value among a set's, in the listed order. */
export function placeIn(set: CellSet, value: number): number {
  let before = 0;
  for (const [least, most] of set) {
    if (value >= least && value <= most) return before + value - least;
    before += most - least + 1;
  }
  return before;
}

export const risingOrder = (set: CellSet): CellSet => set.toSorted((a, b) => a[0] - b[0]);

export const anyValueOf = (set: CellSet, random: Random): number => valueAt(set, random.int(0, sizeOf(set) - 1));

/** How far a value is from the simplest one. */
export function distanceOf(set: CellSet, value: number): number {
  let before = 0;
  for (const range of set) {
    if (value >= range[0] && value <= range[1]) return before + Math.abs(value - nearestZero(range));
    before += range[1] - range[0] + 1;
  }
  return before;
}

/** A value that is `steps` nearer to the simplest one, if there is one. */
export function lowered(set: CellSet, value: number, steps: number): number | undefined {
  const range = set.find(([least, most]) => value >= least && value <= most) ?? set[0];
  const offset = value - nearestZero(range);
  if (Math.abs(offset) >= steps) return value - Math.sign(offset) * steps;
  const distance = distanceOf(set, value) - steps;
  return distance < 0 ? undefined : valueAt(set, distance);
}

export function without(set: CellSet, removed: CellSet): CellSet {
  let rest = set;
  for (const [from, to] of removed) {
    const kept: Interval[] = [];
    for (const [least, most] of rest) {
      if (least <= Math.min(most, from - 1)) kept.push([least, Math.min(most, from - 1)]);
      if (Math.max(least, to + 1) <= most) kept.push([Math.max(least, to + 1), most]);
    }
    rest = kept;
  }
  return rest;
}

export const common = (a: CellSet, b: CellSet): CellSet => without(a, without(a, b));

/** The ranges without the values that an earlier one has. */
export const toCellSet = (ranges: readonly Interval[]): CellSet =>
  ranges
    .reduce<CellSet>((set, range) => set.concat(without([range], set)), [])
    .filter(([least, most]) => least <= most);
