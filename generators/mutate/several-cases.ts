/** Mutates an input of several cases. */
import type { InputKind } from '../../model/input-kind.ts';
import { range, sum } from '../../model/lists.ts';
import type { Random } from '../../model/random.ts';
import { CHANGES_SIZE, nearbySize } from './sizes.ts';

/** One case is mutated. It then takes its own place, or that of every case, since the worst input repeats the worst case. */
export function mutateCases<I>(
  inner: InputKind<I>,
  cases: readonly I[],
  { least, most, room }: { least: number; most: number; room: number },
  random: Random,
  toGreatest: boolean,
): I[] | undefined {
  if (cases.length === 0) return undefined;
  const [one, other] = [random.int(0, cases.length - 1), random.int(0, cases.length - 1)];
  // Many of the cases are tiny, and say little about the score.
  const place = inner.countValues(cases[one]) >= inner.countValues(cases[other]) ? one : other;
  const child = inner.mutate?.(cases[place], random, toGreatest);
  if (child === undefined) return undefined;
  const values = inner.countValues(child);
  const hasRoom = values + sum(cases.map(inner.countValues)) <= room;
  if (!toGreatest && hasRoom && random.chance(0.7)) return cases.with(place, child);
  const nearby = random.chance(CHANGES_SIZE) ? nearbySize(cases.length, random) : cases.length;
  const count = Math.min(toGreatest ? most : nearby, most, Math.floor(room / values));
  if (least > 1 && count < least) return undefined;
  return range(Math.max(least, count)).map(() => child);
}
