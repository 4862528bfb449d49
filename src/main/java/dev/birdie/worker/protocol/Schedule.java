package dev.birdie.worker.protocol;

import java.io.IOException;
import java.time.Duration;

/**
 * How long to time one set of inputs. A sample is a whole number of passes over the set, so a slow
 * program gives fewer samples, and overruns the schedule to give the fewest.
 */
public record Schedule(Duration warmUp, Duration measuring) {
  /** No error can be worked out from fewer. */
  public static final int FEWEST_SAMPLES = 3;

  private static final int MOST_SAMPLES = 10;

  /** How many samples to take, where one pass takes this long. */
  public int samples(long passNanos) {
    long fitting = measuring.toNanos() / Math.max(1, passNanos);
    return (int) Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, fitting));
  }

  /** How many passes make a sample, where one takes this long. */
  public long passes(long passNanos) {
    return Math.max(1, measuring.toNanos() / MOST_SAMPLES / Math.max(1, passNanos));
  }

  public void write(WireOut out) throws IOException {
    out.writeLong(warmUp.toNanos());
    out.writeLong(measuring.toNanos());
  }

  public static Schedule read(WireIn in) throws IOException {
    return new Schedule(Duration.ofNanos(in.readLong()), Duration.ofNanos(in.readLong()));
  }
}
