/** Measures one case in the warm runner, apart from the heap and the garbage that earlier cases have left. */
import { GCProfiler, type GCProfilerResult, getHeapStatistics } from 'node:v8';

export interface CaseUsage {
  readonly microseconds: number;
  readonly kilobytes: number;
}

type Heap = GCProfilerResult['statistics'][number]['beforeGC'];

const bytesIn = ({ heapStatistics }: Heap): number => heapStatistics.usedHeapSize + heapStatistics.externalMemory;

function bytesInUse(): number {
  const heap = getHeapStatistics();
  return heap.used_heap_size + heap.external_memory;
}

let earlier = process.resourceUsage();

/** For cases that share a context. To follow the heap would cost as much as a small case, so it tells only how the peak grew. */
export function startQuickMeter(): () => CaseUsage {
  const start = performance.now();
  return () => {
    const [before, after] = [earlier, process.resourceUsage()];
    const cpuTime = after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime;
    earlier = after;
    return {
      microseconds: Math.min(cpuTime, 1000 * (performance.now() - start)),
      kilobytes: after.maxRSS - before.maxRSS,
    };
  };
}

/** Returns the function that ends the measurement. */
export function startMeter(): () => CaseUsage {
  const profiler = new GCProfiler();
  profiler.start();
  const bytesBefore = bytesInUse();
  const cpuBefore = process.cpuUsage();
  const start = process.hrtime.bigint();
  return () => {
    let passed = Number(process.hrtime.bigint() - start) / 1000;
    const { user, system } = process.cpuUsage(cpuBefore);
    let allocated = bytesInUse() - bytesBefore;
    for (const { beforeGC, afterGC, cost } of profiler.stop().statistics) {
      allocated += bytesIn(beforeGC) - bytesIn(afterGC);
      passed -= cost;
    }
    return {
      // The CPU time holds the work of V8's other threads, and the time passed holds waits, so the lesser is nearer.
      microseconds: Math.min(user + system, passed),
      kilobytes: Math.min(allocated / 1024, process.resourceUsage().maxRSS),
    };
  };
}
