package dev.birdie.engine;

import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.worker.protocol.Schedule;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Some inputs to time a program on, and for how long. */
public record TimedInputs(List<Feed> feeds, Schedule schedule, Check check) {
  /** Sees the first outcome of each feed, some of the later ones, and any breach of a limit. */
  public interface Check {
    boolean accepts(int feedIndex, Outcome outcome);
  }

  /** The samples of each set, up to the first that has none; no set after that one is timed. */
  public static List<Samples> timeEach(
      List<TimedInputs> sets, Function<TimedInputs, Optional<Samples>> timer) {
    return sets.stream().map(timer).takeWhile(Optional::isPresent).map(Optional::get).toList();
  }
}
