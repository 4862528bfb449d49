package dev.birdie.worker;

import static java.util.Objects.requireNonNull;

import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.guard.ResettableClasses;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.shim.Uncaught;
import dev.birdie.worker.shim.Unwinding;
import dev.birdie.worker.shim.World;
import org.jspecify.annotations.Nullable;

/**
 * Gives each run of a batch classes that remember nothing. Loading them anew is what plain Java
 * does, and costs more than a light case; so between light cases they are reset, if they can be.
 */
final class Caller {
  private static final long LIGHT_NANOS = 5_000_000;
  private static final long LIGHT_BYTES = 64 << 10;

  private final AdmittedProgram program;
  private final Call call;
  private @Nullable EntryLoader loader;
  private @Nullable Invoker invoker;
  private @Nullable ResettableClasses resettable;
  private boolean lastWasLight;

  /** How the main thread ended, and what it used. */
  record MainRun(int status, Cost cost) {}

  Caller(AdmittedProgram program, Call call) {
    this.program = program;
    this.call = call;
  }

  /** Returns the loader of the classes for this feed. */
  EntryLoader prepare(Feed feed) {
    resettable =
        lastWasLight && feed.size() < LIGHT_BYTES
            ? program.resettable(call.entryPoint().className()).orElse(null)
            : null;
    EntryLoader next = resettable == null ? program.loader() : resettable.loader();
    if (next != loader) {
      loader = next;
      invoker = new Invoker(next, call);
    }
    return next;
  }

  MainRun runMain(Feed feed) {
    Meter meter = new Meter();
    try {
      if (resettable != null) {
        initialise(resettable);
      }
      requireNonNull(invoker).invoke(feed.arguments(), World::addReturn);
      return new MainRun(0, meter.read());
    } catch (OutOfMemoryError e) {
      throw e;
    } catch (Throwable thrown) {
      MainRun failed = new MainRun(1, meter.read());
      try {
        Invoker.withoutHarnessFrames(thrown);
      } catch (RuntimeException | Error overridden) {
        Unwinding.isInDoubt = true;
      }
      Uncaught.report(Thread.currentThread(), thrown);
      return failed;
    }
  }

  private static void initialise(ResettableClasses classes) throws ReflectiveOperationException {
    long threads = Meter.threadsStarted();
    try {
      classes.initialise();
    } finally {
      // The JVM would have had them wait for the initializer.
      if (Meter.threadsStarted() != threads) {
        World.askForNewClasses();
      }
    }
  }

  /** Returns whether the run counts; if not, the next gets newly loaded classes. */
  boolean finish(World world, Outcome outcome) {
    lastWasLight = outcome.cost().cpuNanos() < LIGHT_NANOS;
    if (resettable != null) {
      resettable.clear();
    }
    if (world.needsNewClasses()) {
      program.stopResetting(call.entryPoint().className());
    }
    return !world.needsNewClasses();
  }
}
