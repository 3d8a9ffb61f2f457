const MOST_PAUSE = 2;
const neverChanged = new Int32Array(new SharedArrayBuffer(4));
let isDue = false;

/**
 * Blocks this thread for a moment, once the events at hand are handled, so that a warm runner's answers are read
 * several at a time. Each write that has to wake this process slows the runner down. A timer would not do, since
 * Node goes on reading a pipe that is paused. The pause ends within the `busy` milliseconds that the runner still needs.
 */
export function throttleReads(busy: number): void {
  if (isDue) return;
  isDue = true;
  setImmediate(() => {
    isDue = false;
    Atomics.wait(neverChanged, 0, 0, Math.min(MOST_PAUSE, busy));
  });
}
