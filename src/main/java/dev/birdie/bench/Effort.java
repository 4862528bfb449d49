package dev.birdie.bench;

import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Schedule;
import java.time.Duration;

/** How long to measure each subject, warm-up included. */
public record Effort(double seconds) {
  public static final Effort DEFAULT = new Effort(3);

  private static final double SHORTEST = 0.1;
  private static final int LONGEST = 3600;
  private static final int SECONDS_FOR_A_SITTING = 4;
  private static final int FEWEST_SITTINGS = 2;
  private static final int MOST_SITTINGS = 10;

  public Effort {
    if (!(seconds >= SHORTEST && seconds <= LONGEST)) {
      throw new UsageException("Give --seconds from " + SHORTEST + " to " + LONGEST + ".");
    }
  }

  /** Each JVM compiles the same code a little differently, which the error has to show. */
  int sittings() {
    int fitting = (int) (seconds / SECONDS_FOR_A_SITTING);
    return Math.max(FEWEST_SITTINGS, Math.min(MOST_SITTINGS, fitting));
  }

  Schedule forScore() {
    return new Schedule(ofSitting(0.6), ofSitting(0.4));
  }

  /** The sizes follow the score in one JVM, which is warm by then. */
  Schedule forSize() {
    return new Schedule(ofSitting(0.06), ofSitting(0.1));
  }

  private Duration ofSitting(double share) {
    return Duration.ofNanos((long) (1e9 * seconds * share / sittings()));
  }
}
