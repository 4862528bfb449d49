package dev.birdie.engine;

import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Watchdog.Allowance;
import dev.birdie.job.Job;
import dev.birdie.worker.protocol.Request;
import java.time.Duration;
import java.util.List;

/** The limits that are fixed when a JVM starts. */
record Profile(int heapMib, int stackMib, int nativeMib) {
  /** On top of the heap limit, so that one array can take all of that. */
  private static final int YOUNG_MIB = 48;

  /** What the JVM and the harness keep for themselves. */
  private static final int OWN_MIB = 192;

  private static final int OWN_THREADS = 16 + 2 * Job.CORES;

  private static final int LEAST_STACK_KIB = 512;

  static Profile toRun(Limits limits) {
    return new Profile(limits.memoryMib(), limits.stackMib(), limits.nativeMemoryMib());
  }

  static Profile toCompile(Limits limits) {
    return new Profile(limits.compileMemoryMib(), limits.stackMib(), limits.nativeMemoryMib());
  }

  List<String> options() {
    return List.of(
        "-Xmx" + (heapMib + YOUNG_MIB) + "m",
        "-Xms" + (Math.min(heapMib, 128) + YOUNG_MIB) + "m",
        "-Xmn" + YOUNG_MIB + "m",
        "-Xss" + stackMib + "m",
        "-XX:MaxDirectMemorySize=" + nativeMib + "m");
  }

  /** See {@link Request.Run#STACK_PARTS}. */
  String sharedStackOption() {
    return "-Xss" + Math.max(LEAST_STACK_KIB, (stackMib << 10) / Request.Run.STACK_PARTS) + "k";
  }

  String privateOption() {
    return "-D" + Request.Run.PRIVATE + "=" + ((long) stackMib << 20);
  }

  Allowance allowance(Duration time, int threads, long scratchBytes) {
    long residentMib = (long) heapMib + YOUNG_MIB + stackMib + nativeMib + OWN_MIB;
    return new Allowance(time, residentMib << 20, allowedThreads(threads), scratchBytes);
  }

  static int allowedThreads(int threads) {
    return threads + OWN_THREADS;
  }
}
