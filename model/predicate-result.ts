import { isPromise } from './is-promise.ts';

/**
 * What is wrong with the result of a user's yes-or-no function, such as `check` or `holds`, if anything. A promise
 * and a string are truthy, so they would count as yes, although a string is often a complaint.
 */
export function checkPredicateResult(result: unknown, { allowsText = false } = {}): string | undefined {
  if (isPromise(result)) {
    // Nothing awaits this promise, so a rejection would end the process.
    result.catch(() => {});
    return 'returns a promise: it must not be async';
  }
  return typeof result === 'string' && result !== '' && !allowsText ? 'returns a string, not true or false' : undefined;
}
