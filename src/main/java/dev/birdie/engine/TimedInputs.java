package dev.birdie.engine;

import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Schedule;
import java.util.List;

/** Some inputs to time a program on, and for how long. */
public record TimedInputs(List<Feed> feeds, Schedule schedule, Check check) {
  /** Sees the first outcome of each feed, some of the later ones, and any breach of a limit. */
  public interface Check {
    boolean accepts(int feedIndex, Outcome outcome);
  }
}
