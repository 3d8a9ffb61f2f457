/** Whether a function that had to answer at once gave a promise. Nobody waits for it, so its failure is silenced. */
export function isAbandonedPromise(result: unknown): boolean {
  if (!(result instanceof Promise)) return false;
  result.catch(() => {});
  return true;
}
