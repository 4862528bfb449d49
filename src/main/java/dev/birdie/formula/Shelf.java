package dev.birdie.formula;

import dev.birdie.source.Tightness;
import java.util.Arrays;
import java.util.List;

/**
 * The terms of one type, length and tightness. They are also grouped by their value on the first
 * row, so that one test rules out a whole group.
 */
final class Shelf {
  final Tightness tightness;
  final JavaTerm[] terms;

  /** The value of each group, in order. */
  final long[] keys;

  /** Where each group starts in {@link #grouped}, and then the end. */
  final int[] starts;

  final JavaTerm[] grouped;

  /**
   * For each of {@link #grouped}, what spares most of them a cache miss: its value on the second
   * row, or for a boolean its {@link #truths}.
   */
  final long[] previews;

  Shelf(Tightness tightness, List<JavaTerm> members) {
    this.tightness = tightness;
    terms = members.toArray(new JavaTerm[0]);
    long[] sorted = new long[terms.length];
    for (int i = 0; i < terms.length; i++) {
      sorted[i] = terms[i].values[0];
    }
    Arrays.sort(sorted);
    int[] firsts = new int[terms.length + 1];
    int groups = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (groups == 0 || sorted[i] != sorted[groups - 1]) {
        firsts[groups] = i;
        sorted[groups++] = sorted[i];
      }
    }
    firsts[groups] = terms.length;
    keys = Arrays.copyOf(sorted, groups);
    starts = Arrays.copyOf(firsts, groups + 1);
    grouped = new JavaTerm[terms.length];
    previews = new long[terms.length];
    for (JavaTerm term : terms) {
      int place = firsts[groupFrom(term.values[0])]++;
      grouped[place] = term;
      previews[place] =
          term.type == Primitive.BOOLEAN
              ? truths(term)
              : term.values[Math.min(1, term.values.length - 1)];
    }
  }

  /** A bit for each row on which a condition holds. */
  static long truths(JavaTerm condition) {
    long truths = 0;
    for (int row = 0; row < condition.values.length; row++) {
      truths |= condition.values[row] << row;
    }
    return truths;
  }

  /** The first group whose value is at least this. */
  int groupFrom(long value) {
    if (value <= keys[0]) {
      return 0;
    }
    int found = Arrays.binarySearch(keys, value);
    return found < 0 ? -found - 1 : found;
  }
}
