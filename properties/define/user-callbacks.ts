import { type Grid, sizeName } from '../../grid/grid.ts';
import { GridproofError, messageOf } from '../../model/error.ts';
import { checkPredicateResult } from '../../model/predicate-result.ts';

type Part<Rest extends unknown[], Result> = (grid: Grid, ...rest: Rest) => Result;

/** What a part of a definition throws is the definition's fault, never the subject's. */
export function wrapUserCallback<Rest extends unknown[], Result>(
  name: string,
  part: Part<Rest, Result>,
): Part<Rest, Result> {
  if (typeof part !== 'function') throw new GridproofError(`\`${name}\` must be a function`);
  return (grid, ...rest) => {
    try {
      return part(grid, ...rest);
    } catch (thrown) {
      throw new GridproofError(
        `the definition is faulty: \`${name}\` throws on a ${sizeName(grid)} grid: ${messageOf(thrown)}`,
      );
    }
  };
}

/** The same for a part that says yes or no. */
export function wrapUserPredicate<Rest extends unknown[]>(
  name: string,
  part: Part<Rest, boolean>,
  leeway?: Parameters<typeof checkPredicateResult>[1],
): Part<Rest, boolean> {
  const guarded = wrapUserCallback(name, part);
  return (grid, ...rest) => {
    const result = guarded(grid, ...rest);
    const fault = checkPredicateResult(result, leeway);
    if (fault) throw new GridproofError(`the definition is faulty: \`${name}\` ${fault}`);
    return Boolean(result);
  };
}

export function mapValues<T>(
  table: Record<string, T> | undefined,
  change: (value: T, key: string) => T,
): Record<string, T> {
  return Object.fromEntries(Object.entries(table ?? {}).map(([key, value]) => [key, change(value, key)]));
}

export function wrapUserCallbacks<Rest extends unknown[], Result>(
  kind: string,
  parts: Record<string, Part<Rest, Result>> | undefined,
): Record<string, Part<Rest, Result>> {
  return mapValues(parts, (part, key) => wrapUserCallback(`${kind} ${key}`, part));
}
