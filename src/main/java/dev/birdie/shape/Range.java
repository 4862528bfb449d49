package dev.birdie.shape;

import java.util.List;

/** The whole numbers from {@code min} to {@code max}, both included. */
public record Range(long min, long max) {
  public Range {
    if (min > max) {
      throw new IllegalArgumentException(min + " is above " + max);
    }
  }

  /** Whether the value is one of these numbers. */
  public boolean contains(long value) {
    return min <= value && value <= max;
  }

  /** Whether an {@code int} can hold each of these numbers. */
  public boolean fitsInt() {
    return min >= Integer.MIN_VALUE && max <= Integer.MAX_VALUE;
  }

  /** The least count in those of the ranges that hold more than one; else 0. */
  static int smallestGrowing(List<Range> counts) {
    return (int)
        counts.stream().filter(each -> each.size() > 1).mapToLong(Range::min).min().orElse(0);
  }

  long clamp(long value) {
    return Math.max(min, Math.min(max, value));
  }

  /** How many numbers there are, or the largest long if there are more. */
  long size() {
    long size = max - min + 1;
    return size > 0 ? size : Long.MAX_VALUE;
  }

  /** The number at a place in the order 0, 1, -1, 2, -2 …, counting only those in the range. */
  long nth(long place) {
    if (min >= 0) {
      return min + place;
    }
    if (max <= 0) {
      return max - place;
    }
    long paired = Math.min(max, -(min + 1) < max ? -min : max);
    if ((place + 1) / 2 <= paired) {
      return place % 2 == 1 ? (place + 1) / 2 : -(place / 2);
    }
    return paired == max ? paired - place : place - paired;
  }

  /** The given number of values nearest to zero, or all of them if there are fewer. */
  Range simplest(long count) {
    long last = Math.min(count, size()) - 1;
    long one = nth(last);
    long low = Math.min(nth(0), one);
    long high = Math.max(nth(0), one);
    return one > nth(0) ? new Range(high - last, high) : new Range(low, low + last);
  }

  /** The sum, kept inside the range. */
  long add(long value, long step) {
    long sum = value + step;
    return step > 0 == sum > value ? clamp(sum) : value;
  }

  @Override
  public String toString() {
    return min + " to " + max;
  }
}
