/** Wraps the functions of a definition, so that what they throw is the definition's fault, never the subject's. */

import { isAsyncFunction } from 'node:util/types';
import { Grid, sizeName } from '../../grid/grid.ts';
import { GridproofError, messageOf } from '../../model/error.ts';
import { isPromise } from '../../model/is-promise.ts';
import { checkPredicateResult } from '../../model/predicate-result.ts';

type Callback<Args extends unknown[], Result> = (...args: Args) => Result;

export function wrapUserCallback<Args extends unknown[], Result>(
  name: string,
  callback: Callback<Args, Result>,
): Callback<Args, Result> {
  if (typeof callback !== 'function') throw new GridproofError(`\`${name}\` must be a function`);
  return (...args) => {
    try {
      return callback(...args);
    } catch (thrown) {
      const where = args[0] instanceof Grid ? ` on a ${sizeName(args[0])} grid` : '';
      throw new GridproofError(`the definition is faulty: \`${name}\` throws${where}: ${messageOf(thrown)}`);
    }
  };
}

/** The same for a function that says yes or no. */
export function wrapUserPredicate<Args extends unknown[]>(
  name: string,
  predicate: Callback<Args, boolean>,
  leeway?: Parameters<typeof checkPredicateResult>[1],
): Callback<Args, boolean> {
  const guarded = wrapUserCallback(name, predicate);
  return (...args) => {
    const result = guarded(...args);
    const fault = checkPredicateResult(result, leeway);
    if (fault) throw new GridproofError(`the definition is faulty: \`${name}\` ${fault}`);
    return Boolean(result);
  };
}

/** The same for a function that gives a number. */
export function wrapUserMeasure<Args extends unknown[]>(
  name: string,
  measure: Callback<Args, number>,
): Callback<Args, number> {
  const guarded = wrapUserCallback(name, measure);
  return (...args) => {
    const result: unknown = guarded(...args);
    if (typeof result === 'number' || typeof result === 'bigint') return Number(result);
    // Nobody awaits the promise, so its rejection would end the process before this error is shown.
    if (isPromise(result)) result.catch(() => {});
    const found = isPromise(result) ? 'a promise' : `a value of type ${typeof result}`;
    throw new GridproofError(`the definition is faulty: \`${name}\` must return a number, but returned ${found}`);
  };
}

export function mapValues<T, U>(
  table: Readonly<Record<string, T>> | undefined,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(table ?? {}).map(([key, value]) => [key, change(value, key)]));
}

/** Wraps each function of a table, such as the families. `what` is what one of them is called. */
export function wrapUserCallbacks<Args extends unknown[], Result>(
  what: string,
  callbacks: Record<string, Callback<Args, Result>> | undefined,
): Record<string, Callback<Args, Result>> {
  return mapValues(callbacks, (callback, key) => {
    if (isAsyncFunction(callback)) throw new GridproofError(`\`${what} ${key}\` must not be async`);
    return wrapUserCallback(`${what} ${key}`, callback);
  });
}
