package dev.birdie.engine;

import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.Ending;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Kills children that pass a limit. It counts CPU time and time asleep, never time spent waiting
 * for a CPU, so a busy machine cannot fail a right entry.
 */
final class Watchdog implements AutoCloseable {
  static final long TICK_NANOS = 25_000_000;

  private final Ticker clock;
  private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  /** What the watchdog needs of a process. */
  interface Watched {
    Duration cpu(boolean withJit);

    Usage usage();

    /** See {@link Usage#questionMarks}. */
    default long questionMarks() {
      return 0;
    }

    /** Whether the system tells a process that waits for a CPU from one that sleeps. */
    default boolean showsItsState() {
      return true;
    }

    /** How much of a stretch in which it kept still was another program's doing. */
    default long excusedNanos(long stillNanos) {
      return 0;
    }

    /** Whether nothing that it does can matter any more. */
    default boolean isDismissed() {
      return false;
    }

    void kill();
  }

  /**
   * What a lap is. Most are over at once, and a look at a process is too dear to spend on those.
   */
  enum Work {
    COMPILE(10),
    WARM_RUN(1),
    PRIVATE_RUN(1),
    FRESH_RUN(0);

    private final int ticksUnwatched;

    Work(int ticksUnwatched) {
      this.ticksUnwatched = ticksUnwatched;
    }

    /** A shared worker's JIT may still be busy with javac or an earlier entry. */
    private Duration cpuOf(Watched child) {
      return child.cpu(this == FRESH_RUN || this == PRIVATE_RUN);
    }
  }

  /** What a child may use in one lap: a compile, or one case. */
  record Allowance(Duration time, long residentBytes, int threads, long scratchBytes) {
    /** The process's CPU time includes the collector's and, outside the warm lane, the JIT's. */
    Duration cpu() {
      return time.plus(time.dividedBy(10)).plusMillis(500);
    }

    Duration sleep() {
      return time.multipliedBy(2);
    }

    /** Room for the CPU time, the sleep and a busy machine, where they cannot be told apart. */
    static Duration elapsed(Duration time) {
      return time.multipliedBy(5).plusSeconds(2);
    }
  }

  /** What was seen of a lap; nothing, if it was shorter than a tick or two. */
  record Lap(Optional<Ending> breach, long cpuNanos, long asleepNanos) {}

  Watchdog(Ticker clock) {
    this.clock = clock;
  }

  /** Starts a lap; the child is also killed if the calling thread is interrupted. */
  Watch watch(Watched child, Allowance allowance, Work work) {
    Watch watch = new Watch(child, allowance, work);
    watches.add(watch);
    return watch;
  }

  /** Looks at every child that is at work; its owner calls this once a tick. */
  void tick() {
    watches.forEach(Watch::inspectOrGiveUp);
  }

  @Override
  public void close() {
    closed = true;
  }

  final class Watch implements AutoCloseable {
    private final Thread owner = Thread.currentThread();
    private final Watched child;
    private final Allowance allowance;
    private final Work work;
    private int ticks;
    private @Nullable Duration cpuAtStart;
    private Duration cpu = Duration.ZERO;
    private long lastLook;
    private long asleepNanos;
    private @Nullable Ending breach;
    private long elapsedNanos;
    private long lastMarks;
    private @Nullable Throwable failure;
    private boolean over;

    private Watch(Watched child, Allowance allowance, Work work) {
      this.work = work;
      this.child = child;
      this.allowance = allowance;
    }

    /** Ends the lap and starts the next. */
    synchronized Lap lap() {
      if (closed || owner.isInterrupted()) {
        throw new CancellationException();
      }
      if (failure != null) {
        throw new EngineException("A worker could not be watched", failure);
      }
      Lap lap = new Lap(Optional.ofNullable(breach), cpu.toNanos(), asleepNanos);
      ticks = 0;
      cpuAtStart = null;
      cpu = Duration.ZERO;
      asleepNanos = 0;
      elapsedNanos = 0;
      return lap;
    }

    /** A child that cannot be measured must not run on with no limit, nor take the others' away. */
    private synchronized void inspectOrGiveUp() {
      try {
        inspect();
      } catch (RuntimeException | Error e) {
        failure = e;
        child.kill();
      }
    }

    private void inspect() {
      if (over || breach != null || failure != null) {
        return;
      }
      long now = clock.read();
      if (owner.isInterrupted()) {
        child.kill();
      } else if (ticks < work.ticksUnwatched) {
        ticks++;
      } else if (cpuAtStart == null) {
        cpuAtStart = work.cpuOf(child);
      } else {
        Usage usage = child.usage();
        Duration used = work.cpuOf(child).minus(cpuAtStart);
        // A longer gap means that Birdie itself was stopped or starved.
        long gap = Math.min(now - lastLook, 4 * TICK_NANOS);
        long marks = child.questionMarks();
        boolean isStill = used.compareTo(cpu) <= 0 && !usage.runnable();
        // Waiting for Birdie is no sleep of the entry's, but it must have an end.
        long own = isStill ? gap - child.excusedNanos(gap) : gap;
        if (!child.showsItsState() || (isStill && (marks != lastMarks || marks % 2 == 1))) {
          elapsedNanos += own;
        } else if (isStill) {
          asleepNanos += own;
        }
        cpu = Comparators.max(cpu, used);
        lastMarks = marks;
        breach = breachIn(usage);
        if (breach != null) {
          child.kill();
        }
      }
      lastLook = now;
    }

    private @Nullable Ending breachIn(Usage usage) {
      if (usage.threads() > allowance.threads()) {
        return Ending.THREADS;
      }
      if (usage.scratchBytes() > allowance.scratchBytes()) {
        return Ending.SCRATCH;
      }
      if (usage.residentBytes() > allowance.residentBytes()) {
        return Ending.NATIVE_MEMORY;
      }
      if (cpu.compareTo(allowance.cpu()) > 0) {
        return Ending.CPU_TIME;
      }
      if (elapsedNanos > Allowance.elapsed(allowance.time()).toNanos() || child.isDismissed()) {
        return Ending.ELAPSED_TIME;
      }
      return asleepNanos > allowance.sleep().toNanos() ? Ending.SLEEP_TIME : null;
    }

    @Override
    public synchronized void close() {
      over = true;
      watches.remove(this);
    }
  }
}
