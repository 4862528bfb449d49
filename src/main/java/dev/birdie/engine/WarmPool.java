package dev.birdie.engine;

import dev.birdie.worker.protocol.Feed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Keeps idle warm workers, and starts one whenever a caller finds none of its kind. */
final class WarmPool {
  private static final int MAX_IDLE = 2 * Runtime.getRuntime().availableProcessors() + 2;

  private final WorkerStarter starter;
  private final Watchdog watchdog;

  /** Most recently used first, since that worker's JIT is the warmest. */
  private final Deque<Pooled> idle = new ArrayDeque<>();

  /** A JVM can be made to remember, so secret cases have workers of their own. */
  private record Kind(Invocation.Side side, Profile profile, boolean isSecret) {
    /** Linking a record's own {@code equals} takes a cold check 8 ms. */
    boolean isSameAs(Kind other) {
      return side == other.side
          && isSecret == other.isSecret
          && profile.options().equals(other.profile.options());
    }
  }

  private record Pooled(Kind kind, WarmWorker worker) {}

  WarmPool(WorkerStarter starter, Watchdog watchdog) {
    this.starter = starter;
    this.watchdog = watchdog;
  }

  <T> T use(Invocation.Side side, Profile profile, Function<WarmWorker, T> work) {
    return use(new Kind(side, profile, false), work);
  }

  /** Runs the first feed, and some of those after it. */
  List<Run> run(Invocation invocation, List<Feed> feeds) {
    Kind kind =
        new Kind(invocation.side(), Profile.toRun(invocation.limits()), feeds.get(0).isSecret());
    List<Feed> alike =
        feeds.stream().takeWhile(feed -> feed.isSecret() == kind.isSecret()).toList();
    return use(kind, worker -> worker.run(invocation, alike));
  }

  /** A result that may be another program's fault is dropped, and a new worker does the work. */
  private <T> T use(Kind kind, Function<WarmWorker, T> work) {
    Pooled pooled = take(kind);
    try {
      T result = work.apply(pooled.worker());
      if (!pooled.worker().isSuspect()) {
        return result;
      }
      pooled.worker().close();
      pooled = start(kind);
      return work.apply(pooled.worker());
    } finally {
      giveBack(pooled);
    }
  }

  private Pooled take(Kind kind) {
    synchronized (idle) {
      for (Iterator<Pooled> each = idle.iterator(); each.hasNext(); ) {
        Pooled pooled = each.next();
        if (pooled.kind().isSameAs(kind)) {
          each.remove();
          if (pooled.worker().isReusable()) {
            return pooled;
          }
          pooled.worker().close();
        }
      }
    }
    return start(kind);
  }

  private Pooled start(Kind kind) {
    return new Pooled(kind, new WarmWorker(starter.startWarm(kind.profile()), watchdog));
  }

  private void giveBack(Pooled pooled) {
    Pooled surplus = pooled;
    if (pooled.worker().isReusable()) {
      synchronized (idle) {
        idle.addFirst(pooled);
        surplus = idle.size() > MAX_IDLE ? idle.removeLast() : null;
      }
    }
    if (surplus != null) {
      surplus.worker().close();
    }
  }
}
