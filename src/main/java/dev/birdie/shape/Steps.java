package dev.birdie.shape;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The lazy building blocks of the shrinkers. */
final class Steps {
  private Steps() {}

  /** The items from {@code from} up to but excluding {@code to}. */
  record Span(int from, int to) {
    int size() {
      return to - from;
    }
  }

  /** Spans of at most {@code longest} of the items, long ones first; short ones start anywhere. */
  static Iterable<Span> spans(int items, long longest) {
    List<Iterable<Span>> bySize = new ArrayList<>();
    for (int size = (int) Math.min(items, longest); size > 0; ) {
      int width = size;
      int stride = width <= 4 ? 1 : width;
      int starts = (items - width + stride - 1) / stride + 1;
      bySize.add(
          Iterables.transform(
              indexes(starts),
              i -> {
                int from = Math.min(i * stride, items - width);
                return new Span(from, from + width);
              }));
      size = size <= 4 ? size - 1 : Math.max(4, size / 2);
    }
    return Iterables.concat(bySize);
  }

  /** The numbers from the target towards the value, halving what is left; never the value. */
  static List<Long> towards(long target, long value) {
    List<Long> steps = new ArrayList<>();
    for (long gap = value - target; gap != 0; gap /= 2) {
      steps.add(value - gap);
    }
    return steps;
  }

  static Iterable<Integer> indexes(int count) {
    return () -> IntStream.range(0, count).iterator();
  }

  static <T, R> Iterable<R> flatMap(Iterable<T> items, Function<T, Iterable<R>> expand) {
    return Iterables.concat(Iterables.transform(items, expand::apply));
  }
}
