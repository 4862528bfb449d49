package dev.birdie.shape;

import java.util.SplittableRandom;

/** Random choices built on {@code nextLong} alone, as the bounded methods may differ by JDK. */
record Dice(SplittableRandom random) {
  int below(int bound) {
    return (int) ((random.nextLong() >>> 1) % bound);
  }

  boolean oneIn(int odds) {
    return below(odds) == 0;
  }

  long in(Range range) {
    long size = range.max() - range.min() + 1;
    long bits = random.nextLong();
    if (size > 0) {
      return range.min() + (bits >>> 1) % size;
    }
    while (!range.contains(bits)) {
      bits = random.nextLong();
    }
    return bits;
  }

  /** A value whose number of bits, rather than itself, is uniform. */
  long anyMagnitude(Range range) {
    int bits = 64 - Long.numberOfLeadingZeros(range.size());
    return in(range.simplest(2L << below(Math.min(bits, 62))));
  }

  /** The scale of one input: how many sizes above the least it may use. Mostly few. */
  int scale() {
    int roll = below(20);
    return roll < 4 ? 4 : roll < 10 ? 8 : roll < 17 ? 24 : Integer.MAX_VALUE;
  }

  /** A length within the bounds and the scale; the unlimited scale favours the very largest. */
  int length(Range bounds, int scale) {
    boolean largest = scale == Integer.MAX_VALUE && oneIn(2);
    return (int) (largest ? bounds.max() : in(bounds.simplest(scale)));
  }
}
