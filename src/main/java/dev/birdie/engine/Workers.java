package dev.birdie.engine;

import com.google.common.base.Ticker;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.birdie.job.Job;
import dev.birdie.worker.protocol.Program;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lends out workers, and has another do the work when one is lost. */
final class Workers {
  static final int FRESH_SPARES = Math.min(4, Job.CORES);

  private static final int MAX_IDLE = 2 * Job.CORES + 2 + 2 * FRESH_SPARES;
  private static final int ATTEMPTS = 3;

  private final Pool<Worker.Kind, Worker> pool =
      new Pool<>(
          kind -> kind.starter().get(), MAX_IDLE, Worker.Kind::patience, Ticker.systemTicker());

  private final LoadingCache<Object, List<Backoff>> backoffs =
      CacheBuilder.newBuilder()
          .weakKeys()
          .build(CacheLoader.from(() -> List.of(new Backoff(), new Backoff())));
  private final Runnable onLoss;

  Workers(Runnable onLoss) {
    this.onLoss = onLoss;
  }

  /** Secret cases have their own, or the pace of open ones could tell of them. */
  Backoff backoff(Program program, boolean isSecret) {
    return backoffs.getUnchecked(program.classes()).get(isSecret ? 1 : 0);
  }

  Pool<Worker.Kind, Worker> pool() {
    return pool;
  }

  /** Has an idle worker do the work, or else a new one, and keeps it for later. */
  <T> T shared(Worker.Kind kind, Function<Worker, T> work) {
    return persisting(
        () -> {
          Worker worker = pool.take(kind);
          try {
            T result = work.apply(worker);
            if (!worker.isSuspect()) {
              return result;
            }
            worker.close();
            worker = kind.starter().get();
            return work.apply(worker);
          } finally {
            pool.giveBack(kind, worker);
          }
        });
  }

  /** As {@link #shared}, with one try: the work cannot be done again by itself. */
  <T> T lend(Worker.Kind kind, Function<Worker, T> work) {
    Worker worker = pool.take(kind);
    try {
      return work.apply(worker);
    } catch (EngineException lost) {
      onLoss.run();
      throw lost;
    } finally {
      if (kind.serves().isEmpty()) {
        worker.close();
      } else {
        pool.giveBack(kind, worker);
      }
    }
  }

  /** Has a new worker do the work, and ends it. */
  <T> T once(Worker.Kind kind, Function<Worker, T> work) {
    return persisting(
        () -> {
          Worker worker = kind.starter().get();
          try {
            return work.apply(worker);
          } finally {
            worker.close();
          }
        });
  }

  /** Tries again when a child is lost. */
  <T> T persisting(Supplier<T> attempt) {
    for (int tries = 1; ; tries++) {
      try {
        return attempt.get();
      } catch (EngineException lost) {
        if (tries == ATTEMPTS) {
          throw lost;
        }
        onLoss.run();
      }
    }
  }
}
