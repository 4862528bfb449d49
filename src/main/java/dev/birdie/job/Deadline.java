package dev.birdie.job;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

/** A moment after which a search stops. */
public record Deadline(long nanoTime) {
  public static final Deadline NEVER = after(ChronoUnit.CENTURIES.getDuration());

  public static Deadline after(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  public boolean hasTime() {
    return System.nanoTime() - nanoTime < 0;
  }

  /** Negative once it has passed. */
  public Duration left() {
    return Duration.ofNanos(nanoTime - System.nanoTime());
  }
}
