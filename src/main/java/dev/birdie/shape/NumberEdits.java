package dev.birdie.shape;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;

/** Shrinks lists of whole numbers. */
record NumberEdits(Range count, Range range) {
  private static final int LONGEST_TRADED = 24;

  Iterable<long[]> shrink(long[] list) {
    long simplest = range.nth(0);
    Iterable<long[]> shorter =
        Iterables.transform(
            Steps.spans(list.length, list.length - count.min()),
            span -> Sequences.splice(list, span.from(), span.to()));
    // Moving neighbours together, and by two, keeps the differences and parities that a fault
    // needs.
    Iterable<long[]> lowerTogether =
        Steps.flatMap(
            Iterables.filter(Steps.spans(list.length, list.length), span -> span.size() > 1),
            span -> Lists.transform(List.of(Long.MAX_VALUE, 2L, 1L), by -> lower(list, span, by)));
    Iterable<long[]> lowerOne =
        Steps.flatMap(
            Steps.indexes(list.length),
            i ->
                Lists.transform(
                    Steps.towards(simplest, list[i]),
                    value -> Sequences.splice(list, i, i + 1, value)));
    return Iterables.filter(
        Iterables.concat(shorter, lowerTogether, lowerOne, shorterButHigher(list)),
        next -> !Arrays.equals(next, list));
  }

  /** The last resort trades length for size: it drops a few numbers and raises a run of others. */
  private Iterable<long[]> shorterButHigher(long[] list) {
    long droppable = list.length > LONGEST_TRADED ? 0 : Math.min(2, list.length - count.min());
    return Steps.flatMap(
        Steps.spans(list.length, droppable),
        dropped -> {
          long[] rest = Sequences.splice(list, dropped.from(), dropped.to());
          return Iterables.transform(
              Steps.spans(rest.length, rest.length), run -> raise(rest, run));
        });
  }

  private long[] raise(long[] list, Steps.Span span) {
    long[] higher = list.clone();
    for (int i = span.from(); i < span.to(); i++) {
      higher[i] = range.add(list[i], 1);
    }
    return higher;
  }

  private long[] lower(long[] list, Steps.Span span, long by) {
    long simplest = range.nth(0);
    long[] lower = list.clone();
    for (int i = span.from(); i < span.to(); i++) {
      lower[i] -= Math.max(-by, Math.min(by, list[i] - simplest));
    }
    return lower;
  }
}
