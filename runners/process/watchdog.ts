import type { ExecutionError } from '../../model/subject.ts';
import { seconds } from '../../model/wording.ts';
import { usageOf } from './usage.ts';

export const TOO_MUCH_MEMORY: ExecutionError = { verdict: 'memory-limit', detail: 'It used more than 1 GB of memory.' };

const MEMORY_LIMIT = 1024 ** 3;
const TICK = 50;
/** However busy the machine is, a case ends after this many time-outs. */
const MOST_STRETCH = 6;

/**
 * Watches one process group's time and memory, case after case. Time that it spends waiting for a core is not
 * held against it, nor is time in which gridproof itself was busy or suspended.
 */
export class Watchdog {
  private readonly timer: NodeJS.Timeout;
  private lastTick = performance.now();
  private passed = 0;
  private waited = 0;
  private firstWaits: ReadonlyMap<string, number> | undefined;

  /** `check` may look for other breaches at each tick. */
  constructor(
    group: number,
    timeout: number,
    onBreach: (breach: ExecutionError) => void,
    check?: () => ExecutionError | undefined,
  ) {
    this.timer = setInterval(() => {
      const breach = check?.() ?? this.tick(group, timeout);
      if (!breach) return;
      this.stop();
      onBreach(breach);
    }, TICK);
  }

  private tick(group: number, timeout: number): ExecutionError | undefined {
    this.advance();
    // Reading the group's usage takes time, and a case that has only just begun cannot have reached a limit.
    if (this.passed < TICK / 2) return undefined;
    const { residentBytes, waits } = usageOf(group);
    if (residentBytes > MEMORY_LIMIT) return TOO_MUCH_MEMORY;
    this.firstWaits ??= waits;
    for (const [thread, wait] of waits) this.waited = Math.max(this.waited, wait - (this.firstWaits.get(thread) ?? 0));
    if (this.passed - this.waited <= timeout && this.passed <= MOST_STRETCH * timeout) return undefined;
    return { verdict: 'timeout', detail: `It did not end within ${seconds(timeout)}.` };
  }

  private advance(): void {
    const now = performance.now();
    this.passed += Math.min(now - this.lastTick, 2 * TICK);
    this.lastTick = now;
  }

  /** Ends one case and starts the next. Returns how long the case took, in milliseconds. */
  lap(): number {
    this.advance();
    const ms = Math.max(0, this.passed - this.waited);
    this.passed = 0;
    this.waited = 0;
    this.firstWaits = undefined;
    return ms;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
