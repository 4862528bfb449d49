package dev.birdie.engine;

import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.List;

/** The engine's end of a child JVM; for one thread at a time. */
sealed interface Worker extends Pool.Member permits WarmWorker, FreshWorker {
  /** What a worker may serve. */
  sealed interface Key {}

  /** A JVM can be made to remember, so secret cases have workers of their own. */
  record WarmKey(Side side, Profile profile, boolean isSecret) implements Key {}

  /** A worker that runs no program, so that none can cost it its warm javac. */
  record JavacKey(Side side, Profile profile) implements Key {}

  /** A fresh worker serves one run, so it can be anyone's. */
  record FreshKey(Profile profile, long maxFileBytes) implements Key {}

  /** Runs the first feed, and as many after it as the worker gets to. */
  List<Outcome> run(Invocation invocation, List<Feed> feeds);

  /**
   * Whether the last request met an {@link Error} or ran out of memory after other programs, which
   * may have broken a JDK class or taken that memory.
   */
  default boolean isSuspect() {
    return false;
  }
}
