export const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

/** At most `count` items: the first, the last, and others evenly between. */
export function evenly<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, step) => items[Math.round((step * (items.length - 1)) / (count - 1))]);
}
