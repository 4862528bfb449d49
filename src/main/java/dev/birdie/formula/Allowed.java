package dev.birdie.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The answers that a row allows, of which there is at least one. */
public final class Allowed {
  /** The first and last value of each stretch, in order. */
  private final long[] ends;

  private Allowed(long... ends) {
    this.ends = ends;
  }

  public static Allowed only(long value) {
    return new Allowed(value, value);
  }

  public static Allowed between(long least, long most) {
    return new Allowed(least, most);
  }

  public static Allowed anyOf(List<Allowed> choices) {
    List<long[]> stretches = new ArrayList<>();
    for (Allowed choice : choices) {
      for (int i = 0; i < choice.ends.length; i += 2) {
        stretches.add(new long[] {choice.ends[i], choice.ends[i + 1]});
      }
    }
    stretches.sort(Comparator.comparingLong(stretch -> stretch[0]));
    long[] ends = new long[2 * stretches.size()];
    int size = 0;
    for (long[] stretch : stretches) {
      if (size > 0 && stretch[0] <= ends[size - 1]) {
        ends[size - 1] = Math.max(ends[size - 1], stretch[1]);
      } else {
        ends[size++] = stretch[0];
        ends[size++] = stretch[1];
      }
    }
    return new Allowed(Arrays.copyOf(ends, size));
  }

  /** What both allow, if there is anything. */
  public Optional<Allowed> and(Allowed other) {
    List<Allowed> shared = new ArrayList<>();
    int i = 0;
    int j = 0;
    while (i < ends.length && j < other.ends.length) {
      long least = Math.max(ends[i], other.ends[j]);
      long most = Math.min(ends[i + 1], other.ends[j + 1]);
      if (least <= most) {
        shared.add(between(least, most));
      }
      if (ends[i + 1] == most) {
        i += 2;
      } else {
        j += 2;
      }
    }
    return shared.isEmpty() ? Optional.empty() : Optional.of(anyOf(shared));
  }

  public boolean contains(long value) {
    int found = Arrays.binarySearch(ends, value);
    return found >= 0 || found % 2 == 0;
  }

  public long least() {
    return ends[0];
  }

  public long most() {
    return ends[ends.length - 1];
  }

  /** The one that is nearest to zero. */
  long simplest() {
    long simplest = contains(0) ? 0 : ends[0];
    for (long end : ends) {
      if (Math.abs((double) end) <= Math.abs((double) simplest)) {
        simplest = end;
      }
    }
    return simplest;
  }
}
