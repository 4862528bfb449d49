package dev.birdie.engine;

import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** Runs a program on inputs. */
public interface Runner {
  /** Runs the feeds in order, for as long as {@code sink} asks for more. */
  void run(Invocation invocation, Iterator<Feed> feeds, Predicate<Outcome> sink);

  default Outcome run(Invocation invocation, Feed feed) {
    List<Outcome> outcomes = new ArrayList<>();
    run(invocation, List.of(feed).iterator(), outcomes::add);
    return outcomes.get(0);
  }

  /** This runner, with each batch in a JVM that has run nothing before. */
  default Runner inNewJvms() {
    return this;
  }
}
