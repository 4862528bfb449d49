package dev.birdie.worker;

import com.sun.management.ThreadMXBean;
import dev.birdie.worker.protocol.Cost;
import java.lang.management.ManagementFactory;

/** Measures what the current thread uses from now on. */
final class Meter {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private final long allocated = THREADS.getCurrentThreadAllocatedBytes();
  private final long cpu = THREADS.getCurrentThreadCpuTime();
  private final long wall = System.nanoTime();

  static long threadsStarted() {
    return THREADS.getTotalStartedThreadCount();
  }

  Cost read() {
    long now = System.nanoTime();
    return new Cost(
        THREADS.getCurrentThreadCpuTime() - cpu,
        now - wall,
        THREADS.getCurrentThreadAllocatedBytes() - allocated);
  }
}
