package dev.birdie.rank;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Numbers the places of a sorted list. */
final class Places {
  /** Makes a row of a ranking. */
  interface Placer<T, R> {
    R place(int rank, boolean tied, T item);
  }

  private Places() {}

  /**
   * With {@code shared}, any two items whose errors overlap have one rank, so an item that overlaps
   * two others joins them in one tie.
   */
  static <T, R> List<R> of(
      List<T> sorted,
      boolean shared,
      ToDoubleFunction<T> score,
      ToDoubleFunction<T> error,
      Placer<T, R> placer) {
    double[] lowestFrom = new double[sorted.size() + 1];
    lowestFrom[sorted.size()] = Double.POSITIVE_INFINITY;
    for (int i = sorted.size() - 1; i >= 0; i--) {
      double low = score.applyAsDouble(sorted.get(i)) - error.applyAsDouble(sorted.get(i));
      lowestFrom[i] = Math.min(lowestFrom[i + 1], low);
    }
    List<R> placed = new ArrayList<>();
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < sorted.size(); i++) {
      double high = score.applyAsDouble(sorted.get(i)) + error.applyAsDouble(sorted.get(i));
      highest = Math.max(highest, high);
      if (!shared || highest < lowestFrom[i + 1]) {
        int start = placed.size();
        for (T item : sorted.subList(start, i + 1)) {
          placed.add(placer.place(start + 1, i > start, item));
        }
      }
    }
    return placed;
  }
}
