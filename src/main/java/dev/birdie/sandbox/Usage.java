package dev.birdie.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * What a live child uses. Without {@code /proc}, only its CPU time and its folder are measured.
 *
 * @param cpu user and system time of all its threads, in steps of 10 ms; zero once it has ended
 * @param residentBytes memory in RAM or swap, page tables included
 * @param threads how many threads it has, the JVM's own included
 * @param runnable whether some thread is running, or waiting for a CPU or the disk
 * @param scratchBytes the size of its files, deleted ones that it still holds included, or {@link
 *     Long#MAX_VALUE} for a tree that cannot be measured
 */
public record Usage(
    Duration cpu, long residentBytes, int threads, boolean runnable, long scratchBytes) {
  public static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/task"));

  /** USER_HZ, which Linux fixes at 100 on x86-64 and ARM. */
  private static final long MILLIS_PER_TICK = 10;

  /** The end of "C1 CompilerThread0" and its kin, once the kernel has cut the name short. */
  private static final String JIT_THREAD = " CompilerThre)";

  private static final long CLOCK_PROCESS_CPUTIME_ID = 2;
  private static final int MAX_LOOKS = 20;
  private static final long LOOK_PERIOD_NANOS = 500_000;

  private static final int STATE = 0;
  private static final int USER_TICKS = 11;
  private static final int SYSTEM_TICKS = 12;

  /** Measures a child and its scratch folder. */
  public static Usage of(Process process, Optional<Path> scratch) {
    List<Path> tasks = tasks(process);
    boolean runnable = tasks.stream().anyMatch(Usage::isRunnable);
    Holdings held = holdings(process, scratch);
    // A child could hide for good by renaming faster than we can look, so it is made to keep still.
    if (!held.steady() && process instanceof ChildProcess child) {
      child.pause();
      try {
        for (int i = 0; i < MAX_LOOKS && !held.steady() && child.isAlive(); i++) {
          LockSupport.parkNanos(LOOK_PERIOD_NANOS);
          held = holdings(child, scratch);
        }
      } finally {
        child.resume();
      }
    }
    return new Usage(cpuOf(process), held.memory(), tasks.size(), runnable, held.disk());
  }

  /**
   * A count that moves while Birdie answers a child's questions about paths, and is odd during one.
   */
  public static long questionMarks(Process process) {
    return process instanceof ChildProcess child ? child.questionMarks().get() : 0;
  }

  /** Measures only the CPU time, which is much cheaper. */
  public static Duration cpuOf(Process process) {
    if (!process.isAlive()) {
      return Duration.ZERO;
    }
    if (!HAS_PROC) {
      return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }
    return groupOf(process).map(ProcessGroup::cpu).orElseGet(() -> cpuOf(folderOf(process)));
  }

  /** Of the process that has this folder in {@code /proc}; zero once it has ended. */
  static Duration cpuOf(Path process) {
    try {
      return cpuIn(KernelText.read(process.resolve("stat")));
    } catch (IOException ended) {
      return Duration.ZERO;
    }
  }

  /** The exact CPU time of a child that has ended, if it was confined. */
  public static Optional<Duration> cpuAtExit(Process ended) {
    return ended instanceof ChildProcess child ? Optional.of(child.cpuAtExit()) : Optional.empty();
  }

  /**
   * Whether a child does nothing but wait on a pipe. Where the kernel hides why it waits, it may.
   */
  public static boolean waitsOnAPipe(Process process) {
    List<Path> tasks = tasks(process);
    return tasks.stream().anyMatch(Usage::mayWaitOnAPipe)
        && tasks.stream().noneMatch(Usage::isRunnable);
  }

  private static boolean mayWaitOnAPipe(Path task) {
    try {
      return KernelText.read(task.resolve("wchan")).text().matches("0|.*(pipe|poll|select).*");
    } catch (IOException notOffered) {
      return true;
    }
  }

  /** The CPU time of this process, ended threads included; for one that is locked down. */
  public static long ownCpuNanos() {
    try (Arena arena = new Arena()) {
      long time = arena.longs(0, 0);
      Libc.call("clock_gettime", CLOCK_PROCESS_CPUTIME_ID, time);
      return TimeUnit.SECONDS.toNanos(Arena.longAt(time, 0)) + Arena.longAt(time, 1);
    }
  }

  /** The CPU time of the live threads but the JIT's, for a child that cannot name its threads. */
  public static Duration cpuWithoutJit(Process process) {
    if (!HAS_PROC) {
      return cpuOf(process);
    }
    Duration total = Duration.ZERO;
    for (Path task : tasks(process)) {
      try {
        KernelText stat = KernelText.read(task.resolve("stat"));
        total = stat.text().contains(JIT_THREAD) ? total : total.plus(cpuIn(stat));
      } catch (IOException ended) {
        // Only live threads count.
      }
    }
    return total;
  }

  private static Duration cpuIn(KernelText stat) {
    String[] fields = stat.statFields();
    long ticks = Long.parseLong(fields[USER_TICKS]) + Long.parseLong(fields[SYSTEM_TICKS]);
    return Duration.ofMillis(ticks * MILLIS_PER_TICK);
  }

  /** Steady when nothing vanished between being listed and being measured. */
  private record Holdings(long memory, long disk, boolean steady) {}

  private static Holdings holdings(Process child, Optional<Path> scratch) {
    DiskUsage disk = new DiskUsage();
    scratch.ifPresent(disk::addTree);
    long total = 0;
    for (Path process : members(child)) {
      // The first thread can end before the others, and its files in /proc then show nothing.
      for (Path task : tasks(process)) {
        long memory = residentBytes(task);
        if (memory > 0) {
          scratch.ifPresent(folder -> disk.addDeletedFiles(task, folder));
          total += memory;
          break;
        }
      }
    }
    return new Holdings(total, disk.total(), total > 0 && disk.isSteady());
  }

  private static Optional<ProcessGroup> groupOf(Process process) {
    return process instanceof ChildProcess child ? child.group() : Optional.empty();
  }

  private static Path folderOf(Process process) {
    return Path.of("/proc/" + process.pid());
  }

  private static List<Path> members(Process child) {
    return child.isAlive()
        ? groupOf(child).map(ProcessGroup::members).orElse(List.of(folderOf(child)))
        : List.of();
  }

  private static List<Path> tasks(Process child) {
    return members(child).stream().flatMap(process -> tasks(process).stream()).toList();
  }

  private static List<Path> tasks(Path process) {
    Path folder = process.resolve("task");
    String[] ids = folder.toFile().list();
    List<Path> tasks = new ArrayList<>();
    for (String id : ids == null ? new String[0] : ids) {
      tasks.add(folder.resolve(id));
    }
    return tasks;
  }

  /** Of the process or thread that has this folder in {@code /proc}; zero once it has ended. */
  public static long residentBytes(Path task) {
    try {
      KernelText status = KernelText.read(task.resolve("status"));
      return 1024
          * (status.numberAfter("VmRSS:")
              + status.numberAfter("VmSwap:")
              + status.numberAfter("VmPTE:"));
    } catch (IOException ended) {
      return 0;
    }
  }

  private static boolean isRunnable(Path task) {
    try {
      String state = KernelText.read(task.resolve("stat")).statFields()[STATE];
      return state.equals("R") || state.equals("D");
    } catch (IOException ended) {
      return false;
    }
  }
}
