const NAP_MS = 2;
const neverChanged = new Int32Array(new SharedArrayBuffer(4));
let isDue = false;

/**
 * Stops this thread for a moment, once the events at hand are handled. A runner pays for waking it with every write,
 * and a timer would not do: Node goes on reading a pipe that is paused.
 */
export function nap(): void {
  if (isDue) return;
  isDue = true;
  setImmediate(() => {
    isDue = false;
    Atomics.wait(neverChanged, 0, 0, NAP_MS);
  });
}
