package dev.birdie.engine;

import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The engine's end of a child JVM; for one thread at a time. */
sealed interface Worker extends Pool.Member permits WarmWorker, FreshWorker {
  /** What a worker may serve, how long it may stay idle, and how to start one. */
  record Kind(List<Object> serves, Duration patience, Supplier<Worker> starter) {
    static final Duration USUAL_PATIENCE = Duration.ofMinutes(10);

    Kind(List<Object> serves, Supplier<Worker> starter) {
      this(serves, USUAL_PATIENCE, starter);
    }

    /** The generated one would cost a cold start 10 ms to link, and compare the starters. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Kind kind && serves.equals(kind.serves);
    }

    @Override
    public int hashCode() {
      return serves.hashCode();
    }
  }

  /**
   * Some outcomes, in the order of their feeds.
   *
   * @param lastIsInDoubt whether that one may be due to what the worker did earlier, to its being
   *     set up to be shared, or to a crash
   */
  record Runs(List<Outcome> outcomes, boolean lastIsInDoubt) {}

  /** Runs the first feed, and as many after it as the worker gets to. */
  Runs run(Invocation invocation, List<Feed> feeds);

  /** Runs a live feed, as one side of a conversation. */
  Runs talk(Invocation invocation, Feed feed, Line line);

  /** Whether the last compile failed in a way that earlier work may have caused. */
  default boolean isSuspect() {
    return false;
  }
}
