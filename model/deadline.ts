import { type Context, createContext, Script } from 'node:vm';

const CALL = new Script('work()');
let context: Context | undefined;

/** Runs synchronous work, and stops it after `ms`. False if it was stopped. Only `vm` can end a loop from outside. */
export function finishesWithin(ms: number, work: () => void): boolean {
  context ??= createContext({});
  context.work = work;
  try {
    CALL.runInContext(context, { timeout: Math.ceil(ms) });
    return true;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw thrown;
  } finally {
    context.work = undefined;
  }
}

/** Each deadline costs a thread, so all items that start within this many milliseconds share one. */
const SHARED_DEADLINE = 20;

/** What `work` gives for each item, or nothing where it was stopped after `ms`. */
export function mapWithin<Item, Result>(
  ms: number,
  items: readonly Item[],
  work: (item: Item) => Result,
): (Result | undefined)[] {
  const results: (Result | undefined)[] = [];
  while (results.length < items.length) {
    const lastStart = performance.now() + SHARED_DEADLINE;
    const hasFinished = finishesWithin(SHARED_DEADLINE + ms, () => {
      do results.push(work(items[results.length]));
      while (results.length < items.length && performance.now() < lastStart);
    });
    if (!hasFinished && results.length < items.length) results.push(undefined);
  }
  return results;
}
