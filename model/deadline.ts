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
