package dev.birdie.engine;

import dev.birdie.sandbox.Scratch;
import dev.birdie.worker.protocol.Feed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps a few fresh JVMs starting ahead of the runs that will need them. */
final class FreshPool {
  private static final int SPARES = Math.min(4, Runtime.getRuntime().availableProcessors());

  private final WorkerStarter starter;
  private final Watchdog watchdog;
  private final Executor threads;
  private final Deque<Child> spares = new ArrayDeque<>();
  private @Nullable Kind kindOfSpares;

  private record Kind(Profile profile, long maxFileBytes) {}

  FreshPool(WorkerStarter starter, Watchdog watchdog, Executor threads) {
    this.starter = starter;
    this.watchdog = watchdog;
    this.threads = threads;
  }

  Run run(Invocation invocation, Feed feed) {
    // One byte more than is allowed, so that a file which hits the cap is seen to be over.
    Kind kind =
        new Kind(
            Profile.toRun(invocation.limits()), FreshRun.scratchAllowance(invocation, feed) + 1);
    try (Child child = take(kind)) {
      return new FreshRun(child, invocation, feed).complete(watchdog, threads);
    }
  }

  private synchronized Child take(Kind kind) {
    if (!kind.equals(kindOfSpares)) {
      Scratch.sweep();
      spares.forEach(Child::close);
      spares.clear();
      kindOfSpares = kind;
    }
    while (spares.size() <= SPARES) {
      spares.add(starter.startFresh(kind.profile(), kind.maxFileBytes()));
    }
    return spares.remove();
  }
}
