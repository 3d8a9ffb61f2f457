import { setImmediate } from 'node:timers/promises';
import { Interrupted, stopIfAborted } from '../../model/subject.ts';

const YIELD_EVERY = 50;
let lastYield = 0;

/** Lets signals and timers in now and then. A subject that runs in this process would otherwise block Ctrl-C. */
export async function yieldToEventLoop(signal: AbortSignal | undefined): Promise<void> {
  if (performance.now() - lastYield > YIELD_EVERY) {
    await setImmediate();
    lastYield = performance.now();
  }
  stopIfAborted(signal);
}

/** What `work` gives, or nothing if the run is interrupted first. */
export async function unlessInterrupted<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Interrupted) return undefined;
    throw thrown;
  }
}
