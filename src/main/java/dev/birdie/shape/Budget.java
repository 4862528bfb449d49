package dev.birdie.shape;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;

/**
 * How many bits of choice an enumeration may spend, and how many the one before it did. A negative
 * number affords nothing.
 *
 * @param steps how much more work the whole count may take
 */
record Budget(double before, double now, AtomicLong steps) {
  private static final long MOST_STEPS = 200_000;

  Budget(double before, double now) {
    this(before, now, new AtomicLong(MOST_STEPS));
  }

  boolean isWhole() {
    return now == Double.POSITIVE_INFINITY;
  }

  /** For each of so many items, which need a bit apiece. */
  Budget split(long items) {
    long by = Math.max(1, items);
    return new Budget(before >= items ? before / by : -1, now >= items ? now / by : -1, steps);
  }

  Budget shared(long ways) {
    return new Budget(before / ways, now / ways, steps);
  }

  /** Everything, for each of the two that affords anything. */
  Budget unlimited() {
    double all = Double.POSITIVE_INFINITY;
    return new Budget(before < 0 ? -1 : all, now < 0 ? -1 : all, steps);
  }

  /** As many of the first of these choices as it affords. */
  Space choices(long count, LongFunction<Value> nth) {
    return new Space(Math.min(count, width(before)), Math.min(count, width(now)), nth);
  }

  private static long width(double bits) {
    return bits < 0 ? 0 : (long) (StrictMath.pow(2, bits) + 1e-4);
  }
}
