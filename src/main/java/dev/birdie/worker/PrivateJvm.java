package dev.birdie.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.Caller.MainRun;
import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.guard.ReflectiveReach;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.shim.EntryThread;
import dev.birdie.worker.shim.Uncaught;
import dev.birdie.worker.shim.Unwinding;
import dev.birdie.worker.shim.World;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays the launcher to each run of the private lane: it waits for the run's threads, and puts back
 * what the run has set. A run that leaves a thread behind is in doubt, and this JVM's last.
 */
final class PrivateJvm {
  /** Code that names one of these gets a main thread for each run, and not the worker's own. */
  private static final List<String> SIGNS_OF_A_THREAD =
      List.of("currentThread", "ThreadLocal", "UncaughtExceptionHandler");

  /** How long threads may take to end once their run has. */
  private static final long GRACE_NANOS = 100_000_000;

  private static final long LOOK_NANOS = 20_000;

  private final Thread worker = Thread.currentThread();
  private final Locale locale = Locale.getDefault();
  private final RunThreads threads;
  private volatile @Nullable World running;

  /** The worker's other threads must have started. */
  PrivateJvm() {
    Thread.setDefaultUncaughtExceptionHandler(Uncaught::report);
    Thread guard = new Thread(this::guard, "guard");
    guard.setDaemon(true);
    guard.start();
    threads = new RunThreads();
  }

  static boolean seesItsThread(Program program) {
    for (byte[] classFile : program.classes().values()) {
      String text = new String(classFile, ISO_8859_1);
      for (String sign : SIGNS_OF_A_THREAD) {
        if (text.contains(sign)) {
          return true;
        }
      }
    }
    return false;
  }

  Outcome run(World world, EntryLoader loader, boolean seesItsThread, Supplier<MainRun> main) {
    world.makePrivate(new ReflectiveReach(loader), this::interruptTheRun);
    running = world;
    long cpu = Usage.ownCpuNanos();
    long start = System.nanoTime();
    AtomicReference<MainRun> ended = new AtomicReference<>(new MainRun(1, Cost.NONE));
    if (seesItsThread) {
      new EntryThread(() -> ended.set(main.get()), "main").start();
    } else {
      ended.set(main.get());
    }
    awaitAllButDaemons();
    long wall = System.nanoTime() - start;
    // The process's time has the JIT's in it, which is mostly spent on the worker's own code.
    long used = Math.min(wall, Usage.ownCpuNanos() - cpu);
    Unwinding.pending = Unwinding.INSTANCE;
    Outcome outcome =
        world.outcome(
            ended.get().status(), new Cost(used, wall, ended.get().cost().allocatedBytes()));
    if (!tidyUp()) {
      Unwinding.isInDoubt = true;
    }
    running = null;
    return outcome;
  }

  private void awaitAllButDaemons() {
    try {
      while (Unwinding.pending == null) {
        Optional<Thread> awaited = threads.find(thread -> !thread.isDaemon());
        if (awaited.isEmpty()) {
          return;
        }
        awaited.get().join();
      }
    } catch (InterruptedException exited) {
      // One of them has ended the run.
    }
  }

  /** Returns whether nothing of the run is left. */
  private boolean tidyUp() {
    long start = System.nanoTime();
    for (boolean first = true; threads.find(PrivateJvm::isLeftOver).isPresent(); first = false) {
      if (System.nanoTime() - start > GRACE_NANOS / 2) {
        return false;
      }
      if (first) {
        interruptTheRun();
      }
      Thread.interrupted();
      LockSupport.parkNanos(LOOK_NANOS);
    }
    Thread.interrupted();
    Locale.setDefault(locale);

    return true;
  }

  /** The common pool's threads stay, but must be running none of the entry's code. */
  private static boolean isLeftOver(Thread thread) {
    return !(thread instanceof ForkJoinWorkerThread pooled)
        || !pooled.getPool().isQuiescent()
        || Arrays.stream(thread.getStackTrace()).anyMatch(frame -> frame.getModuleName() == null);
  }

  /** Wakes each thread that waits, so that it meets the end of the run. */
  private void interruptTheRun() {
    worker.interrupt();
    for (Thread thread : threads.glance()) {
      try {
        if (!(thread instanceof ForkJoinWorkerThread)) {
          thread.interrupt();
        }
      } catch (RuntimeException | Error overridden) {
        // If it lives on, the run is in doubt.
      }
    }
  }

  /** Plain Java exits whatever the main thread is doing, but here that thread must report. */
  private void guard() {
    World overdue = null;
    while (true) {
      Uninterruptibles.sleepUninterruptibly(GRACE_NANOS, TimeUnit.NANOSECONDS);
      World ended = Unwinding.pending == null ? null : running;
      if (ended != null && ended == overdue) {
        Runtime.getRuntime().halt(Reply.GAVE_UP_STATUS);
      }
      overdue = ended;
    }
  }
}
