package dev.birdie.shape;

/** The whole numbers from {@code min} to {@code max}, both included. */
public record Range(long min, long max) {
  static final Range INTS = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
  static final Range LONGS = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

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

  /** Those of these numbers that lie within other bounds; throws a misfit if none does. */
  Range within(long least, long most) {
    if (Math.max(min, least) > Math.min(max, most)) {
      throw new Misfit(
          "the earlier values leave it no room, with bounds of " + least + " to " + most);
    }
    return new Range(Math.max(min, least), Math.min(max, most));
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
