/** Where two answers first differ, and how to shorten them without losing that place. */
import { cut } from './wording.ts';

/** A place in the expected answer and one in the actual answer, each counted in characters from 0. */
export type Places = readonly [expected: number, actual: number];

const isLowSurrogate = (text: string, place: number): boolean => /[\udc00-\udfff]/.test(text[place] ?? '');

/** How many characters two texts share at their start. A surrogate pair is never split. */
function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length > 0 && isLowSurrogate(a, length) && isLowSurrogate(b, length) ? length - 1 : length;
}

/** The first character that differs in the first token that does. A text that has no more tokens gives its end. */
function findDifferingToken(expected: string, actual: string): Places | undefined {
  const [inExpected, inActual] = [/\S+/g, /\S+/g];
  for (;;) {
    const [right, own] = [inExpected.exec(expected), inActual.exec(actual)];
    if (!right && !own) return undefined;
    if (!right || !own) return [right?.index ?? expected.length, own?.index ?? actual.length];
    if (right[0] === own[0]) continue;
    const shared = sharedLength(right[0], own[0]);
    return [right.index + shared, own.index + shared];
  }
}

/** Where two answers first differ. A judge ignores white space, so that counts only if nothing else differs. */
export function findDifference(expected: string, actual: string): Places | undefined {
  if (expected === actual) return undefined;
  const shared = sharedLength(expected, actual);
  return findDifferingToken(expected, actual) ?? [shared, shared];
}

/** The actual answer up to its first wrong token, and at most `limit` characters of the rest. */
export function cutAfterDifference(expected: string, actual: string, limit: number): string {
  if (actual.length <= limit) return actual;
  const place = findDifferingToken(expected, actual)?.[1] ?? actual.length;
  return actual.slice(0, place) + cut(actual.slice(place), limit);
}

/** At most `limit` characters around a place, with … where the text goes on. */
function cutAround(text: string, place: number, limit: number): string {
  const start = Math.max(0, Math.min(place - Math.floor(limit / 2), text.length - limit));
  return `${start > 0 ? '…' : ''}${text.slice(start, start + limit)}${start + limit < text.length ? '…' : ''}`;
}

/** Two texts for one sentence: at most `limit` characters of each, around their first difference. */
export function cutToDifference(a: string, b: string, limit: number): [string, string] {
  const [inA, inB] = findDifference(a, b) ?? [0, 0];
  return [cutAround(a, inA, limit), cutAround(b, inB, limit)];
}
