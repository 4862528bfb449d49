package dev.birdie.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Function;

/** Keeps idle warm workers, and starts one whenever a caller finds none of its kind. */
final class WarmPool {
  private static final int MAX_IDLE = 2 * Runtime.getRuntime().availableProcessors() + 2;

  private final Nursery nursery;
  private final Watchdog watchdog;

  /** Most recently used first, since that worker's JIT is the warmest. */
  private final Deque<Pooled> idle = new ArrayDeque<>();

  private record Pooled(Job.Side side, Profile profile, WarmWorker worker) {}

  WarmPool(Nursery nursery, Watchdog watchdog) {
    this.nursery = nursery;
    this.watchdog = watchdog;
  }

  <T> T use(Job.Side side, Profile profile, Function<WarmWorker, T> work) {
    Pooled pooled = take(side, profile);
    try {
      return work.apply(pooled.worker());
    } finally {
      giveBack(pooled);
    }
  }

  private Pooled take(Job.Side side, Profile profile) {
    synchronized (idle) {
      for (Iterator<Pooled> each = idle.iterator(); each.hasNext(); ) {
        Pooled pooled = each.next();
        if (pooled.side() == side && pooled.profile().equals(profile)) {
          each.remove();
          if (pooled.worker().isReusable()) {
            return pooled;
          }
          pooled.worker().close();
        }
      }
    }
    return new Pooled(side, profile, new WarmWorker(nursery.startWarm(profile), watchdog));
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
