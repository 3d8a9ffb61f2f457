package gridproof;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/**
 * Measures one case by the program's own threads. The process's figures would also hold the compiler's work, and
 * the heap and the garbage of earlier cases.
 */
final class Meter {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final Map<Long, Long> nanoseconds = new HashMap<>();
  private final Map<Long, Long> bytes = new HashMap<>();

  /** The thread that makes the meter may have run earlier cases, which must not count. */
  private final long firstThread = Thread.currentThread().getId();
  private final long earlierNanoseconds = THREADS.getThreadCpuTime(firstThread);
  private final long earlierBytes = THREADS.getThreadAllocatedBytes(firstThread);

  synchronized void look(Thread thread) {
    long id = thread.getId();
    keepMost(nanoseconds, id, THREADS.getThreadCpuTime(id) - (id == firstThread ? earlierNanoseconds : 0));
    keepMost(bytes, id, THREADS.getThreadAllocatedBytes(id) - (id == firstThread ? earlierBytes : 0));
  }

  synchronized long microseconds() {
    return sum(nanoseconds) / 1000;
  }

  /** What the case allocated, garbage included, but no more than the heap holds. */
  synchronized long kilobytes() {
    return Math.min(sum(bytes), Runtime.getRuntime().totalMemory()) / 1024;
  }

  /** A thread that has just ended gives -1. */
  private static void keepMost(Map<Long, Long> byThread, long id, long value) {
    byThread.put(id, Math.max(value, byThread.getOrDefault(id, 0L)));
  }

  private static long sum(Map<Long, Long> byThread) {
    long total = 0;
    for (long value : byThread.values()) total += value;
    return total;
  }
}
