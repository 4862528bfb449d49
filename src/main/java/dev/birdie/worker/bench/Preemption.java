package dev.birdie.worker.bench;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;

/**
 * Tells how long the thread that made it was kept waiting for a CPU, so that a busy machine is not
 * charged to an entry. That is wall time less CPU time, unless the thread slept or stood still for
 * the collector: those are its own doing. In doubt it says too little.
 */
final class Preemption {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final List<GarbageCollectorMXBean> COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans();
  private static final long SHORTEST_NANOS = 50_000;
  private static final long NANOS_IN_A_MILLI = 1_000_000;

  /** Some systems count CPU time in ticks of many milliseconds. */
  private static final boolean CLOCK_IS_FINE = clockStep() < SHORTEST_NANOS;

  private long sleeps = sleeps();
  private long pauses;
  private long cpu;

  /** Comes just before the span. */
  void begin() {
    pauses = pauseNanos();
    cpu = THREADS.getCurrentThreadCpuTime();
  }

  /** Comes just after a span that took this long, and returns the part of it that was lost. */
  long end(long wallNanos) {
    long offCpu = wallNanos - (THREADS.getCurrentThreadCpuTime() - cpu);
    if (offCpu < SHORTEST_NANOS || !CLOCK_IS_FINE) {
      return 0;
    }
    long sleepsBefore = sleeps;
    sleeps = sleeps();
    return sleeps == sleepsBefore ? Math.max(0, offCpu - (pauseNanos() - pauses)) : 0;
  }

  private static long sleeps() {
    return THREADS.getThreadInfo(Thread.currentThread().getId()).getWaitedCount();
  }

  /** Collectors count whole milliseconds, so each collection is given one more. */
  private static long pauseNanos() {
    long millis = 0;
    for (GarbageCollectorMXBean collector : COLLECTORS) {
      millis += collector.getCollectionTime() + collector.getCollectionCount();
    }
    return millis * NANOS_IN_A_MILLI;
  }

  private static long clockStep() {
    long smallest = Long.MAX_VALUE;
    long last = THREADS.getCurrentThreadCpuTime();
    for (int reading = 0; reading < 100; reading++) {
      long now = THREADS.getCurrentThreadCpuTime();
      smallest = now > last ? Math.min(smallest, now - last) : smallest;
      last = now;
    }
    return smallest;
  }
}
