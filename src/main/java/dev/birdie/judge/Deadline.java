package dev.birdie.judge;

import java.time.Duration;

/** A moment after which a search stops. */
public record Deadline(long nanoTime) {
  public static Deadline after(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  public boolean hasTime() {
    return System.nanoTime() - nanoTime < 0;
  }
}
