import { sum } from '../../model/lists.ts';
import { peakBytesOf, type ThreadTimes, threadsOf, withDescendants } from './usage.ts';
import { MEGABYTE, type Taken } from './watchdog.ts';

/** What a process does after the last look is missed. This many milliseconds do not show in a report's figures. */
const INTERVAL = 2;

/** Follows a fresh process closely, since Node does not tell what a child that has ended used. */
export class Meter {
  private readonly timer: NodeJS.Timeout;
  private readonly start = performance.now();
  private readonly threads = new Map<string, ThreadTimes>();
  private peakBytes = 0;

  constructor(pid: number) {
    this.timer = setInterval(() => this.look(String(pid)), INTERVAL);
    this.look(String(pid));
  }

  private look(pid: string): void {
    const processes = withDescendants(pid);
    this.peakBytes = Math.max(this.peakBytes, sum(processes.map(peakBytesOf)));
    for (const thread of processes.flatMap(threadsOf)) {
      // A thread that ends while it is read gives zeros.
      if (thread.ran > 0) this.threads.set(thread.id, thread);
    }
  }

  /** Improves on what the watchdog saw of a process that has just ended, where the system has told more. */
  refine(seen: Taken): Taken {
    const megabytes = Math.max(seen.megabytes, this.peakBytes / MEGABYTE);
    const threads = [...this.threads.values()];
    if (threads.length === 0) return { ...seen, megabytes };
    const waited = Math.max(...threads.map((thread) => thread.waited));
    const elapsed = Math.min(seen.elapsed, Math.max(0, performance.now() - this.start - waited));
    return { ms: sum(threads.map((thread) => thread.ran)), elapsed, megabytes };
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
