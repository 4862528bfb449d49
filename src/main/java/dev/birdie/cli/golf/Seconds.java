package dev.birdie.cli.golf;

import dev.birdie.source.UsageException;
import java.time.Duration;

/** The time that a search is given. */
final class Seconds {
  private static final int MOST = 86_400;

  private Seconds() {}

  static Duration of(double seconds) {
    if (!(seconds > 0 && seconds <= MOST)) {
      throw new UsageException("--seconds takes a number above 0, up to " + MOST + ".");
    }
    return Duration.ofNanos((long) (seconds * 1e9));
  }
}
