package dev.birdie.formula;

/**
 * What is known of the values that will do on one row: an interval, and some of the bits. It may
 * admit values that will not do, but never shuts out one that will. Each setter returns false if no
 * value is left.
 */
final class RowBounds {
  long least;
  long most;

  /** Which bits are known; {@link #bits} is zero elsewhere. */
  long known;

  long bits;

  boolean isExact() {
    return least == most;
  }

  boolean admits(long value) {
    return value >= least && value <= most && (value & known) == bits;
  }

  /** The known bits below the first that is not; sums and products keep only those. */
  long lowKnown() {
    return known & ~(known + 1);
  }

  boolean setExactly(long value, Primitive type) {
    least = value;
    most = value;
    known = -1;
    bits = value;
    return value >= type.min && value <= type.max;
  }

  boolean setAny(Primitive type) {
    return set(type.min, type.max, 0, 0, type);
  }

  boolean setBits(long mask, long pattern, Primitive type) {
    return set(type.min, type.max, mask, pattern, type);
  }

  /** An interval whose ends have wrapped round says nothing once they have crossed. */
  boolean setWrapped(long from, long to, long mask, long pattern, Primitive type) {
    return from <= to ? set(from, to, mask, pattern, type) : setBits(mask, pattern, type);
  }

  boolean set(long from, long to, long mask, long pattern, Primitive type) {
    least = Math.max(from, type.min);
    most = Math.min(to, type.max);
    if (type == Primitive.INT) {
      known = (int) mask;
      bits = (int) pattern & known;
    } else {
      known = mask;
      bits = pattern & mask;
    }
    long differing = least ^ most;
    long shared = differing == 0 ? -1 : -Long.highestOneBit(differing) << 1;
    if (least > most || ((least ^ bits) & known & shared) != 0) {
      return false;
    }
    known |= shared;
    bits |= least & shared;
    if (known < 0) {
      least = Math.max(least, bits);
      most = Math.min(most, bits | ~known);
    }
    return least < most || (admits(least) && setExactly(least, type));
  }
}
