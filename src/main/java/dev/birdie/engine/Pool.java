package dev.birdie.engine;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Keeps idle workers by what they may serve, and ends those that stay idle or are too many. */
final class Pool<K, W extends Pool.Member> {
  /** What the pool needs of a worker. */
  interface Member {
    boolean isReusable();

    void close();
  }

  /**
   * Under load, a worker that is one too many is wanted again at once, and a new one starts cold.
   */
  static final Duration SURPLUS_PATIENCE = Duration.ofSeconds(10);

  /** A pool holds up to this many times its usual number of idle workers, for that long. */
  static final int SURPLUS = 3;

  private record Idle<K, W>(K key, W worker, long since, long until) {}

  private final Function<K, W> starter;
  private final int maxIdle;
  private final Function<K, Duration> patience;
  private final Ticker clock;

  /** The last used comes first, as its JIT is the warmest; spares follow, the oldest first. */
  private final Deque<Idle<K, W>> idle = new ArrayDeque<>();

  Pool(Function<K, W> starter, int maxIdle, Function<K, Duration> patience, Ticker clock) {
    this.starter = starter;
    this.maxIdle = maxIdle;
    this.patience = patience;
    this.clock = clock;
  }

  /** An idle worker that has served nothing but this key, or else a new one. */
  W take(K key) {
    for (Optional<W> found = removeFirst(key); found.isPresent(); found = removeFirst(key)) {
      if (found.get().isReusable()) {
        return found.get();
      }
      found.get().close();
    }
    return starter.apply(key);
  }

  void giveBack(K key, W worker) {
    if (worker.isReusable()) {
      add(key, worker, idle::addFirst);
    } else {
      worker.close();
    }
  }

  /** Starts workers ahead of need, until so many of this key are idle. */
  void stock(K key, int count) {
    for (long missing = count - count(key); missing > 0; missing--) {
      add(key, starter.apply(key), idle::addLast);
    }
  }

  /**
   * Ends the workers that have been idle for too long, and of any surplus those that are due next.
   */
  void expire() {
    for (Optional<W> next = removeExpired(); next.isPresent(); next = removeExpired()) {
      next.get().close();
    }
  }

  private void add(K key, W worker, Consumer<Idle<K, W>> end) {
    synchronized (this) {
      end.accept(
          new Idle<>(key, worker, clock.read(), clock.read() + patience.apply(key).toNanos()));
    }
    expire();
  }

  /** How many workers of this key are idle. */
  synchronized long count(K key) {
    return idle.stream().filter(each -> each.key().equals(key)).count();
  }

  private synchronized Optional<W> removeFirst(K key) {
    return remove(idle.stream().filter(each -> each.key().equals(key)).findFirst());
  }

  private synchronized Optional<W> removeExpired() {
    return remove(
        idle.stream()
            .min(Comparator.comparingLong(Idle::until))
            .filter(
                next ->
                    idle.size()
                            > maxIdle
                                * (clock.read() - next.since() < SURPLUS_PATIENCE.toNanos()
                                    ? SURPLUS
                                    : 1)
                        || clock.read() > next.until()));
  }

  private Optional<W> remove(Optional<Idle<K, W>> chosen) {
    chosen.ifPresent(gone -> idle.removeIf(each -> each == gone));
    return chosen.map(Idle::worker);
  }
}
