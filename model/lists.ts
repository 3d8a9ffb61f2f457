export const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

export const product = (factors: readonly number[]): number => factors.reduce((total, factor) => total * factor, 1);

/** At most `count` items: the first, the last, and others evenly between. */
export function evenly<T>(items: readonly T[], count: number): T[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, step) => items[Math.round((step * (items.length - 1)) / (count - 1))]);
}

/** The first item with each key. */
export function distinct<T>(items: readonly T[], key: (item: T) => unknown): T[] {
  const kept = new Map<unknown, T>();
  for (const item of items) {
    const own = key(item);
    if (!kept.has(own)) kept.set(own, item);
  }
  return [...kept.values()];
}

/** 0, 1, … up to, not including, `count`. */
export function range(count: number): number[] {
  // The generators call this for every input, and `Array.from` takes ten times as long.
  const numbers: number[] = [];
  for (let number = 0; number < Math.floor(count); number++) numbers.push(number);
  return numbers;
}

/** The next `count` items of an iterator, or as many as are left. */
export function take<T>(items: Iterator<T>, count: number): T[] {
  const taken: T[] = [];
  while (taken.length < count) {
    const next = items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

/** The first item of each group, then the second of each, and so on. */
export function inTurns<T>(groups: readonly (readonly T[])[]): T[] {
  const longest = Math.max(0, ...groups.map((group) => group.length));
  return range(longest).flatMap((place) => groups.flatMap((group) => group.slice(place, place + 1)));
}
