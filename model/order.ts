import type { Input, InputKind } from './input-kind.ts';

type Ordered<I> = Pick<InputKind<I>, 'rank' | 'key'>;

/** Negative if `a` is the simpler rank. */
export function compareRanks(a: readonly number[], b: readonly number[]): number {
  const place = a.findIndex((value, index) => value !== b[index]);
  return place < 0 || place >= b.length ? a.length - b.length : a[place] - b[place];
}

/** By character codes, so that the order is the same in every locale. */
export const compareTexts = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Negative if `a` is simpler than `b`, and 0 only if they are equal. */
export function compareInputs<I>(kind: Ordered<I>, a: I, b: I): number {
  return compareRanks(kind.rank(a), kind.rank(b)) || compareTexts(kind.key(a), kind.key(b));
}

/** A key may be large, so sizes are compared first. */
export const areEqual = (kind: InputKind, a: Input, b: Input): boolean =>
  a === b || (kind.countValues(a) === kind.countValues(b) && kind.key(a) === kind.key(b));

export function simplestFirst<I, T extends { readonly input: I }>(kind: Ordered<I>, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, rank: kind.rank(item.input) }))
    .sort((a, b) => compareRanks(a.rank, b.rank) || compareTexts(kind.key(a.item.input), kind.key(b.item.input)))
    .map(({ item }) => item);
}
