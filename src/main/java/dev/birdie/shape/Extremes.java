package dev.birdie.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The widest that a format's bounds get, with all earlier values at their least or their most. */
final class Extremes {
  private static final Range SIZES = new Range(0, 1_000_000);

  private final Map<String, Long> least = new HashMap<>();
  private final Map<String, Long> most = new HashMap<>();
  private final Map<Field, Range> numbers = new IdentityHashMap<>();
  private final List<Range> growing = new ArrayList<>();

  Extremes(List<Part> parts) {
    visit(parts);
  }

  private void visit(List<Part> parts) {
    for (Part part : parts) {
      if (part instanceof Part.Repeat repeat) {
        grow(repeat.count());
        visit(repeat.body());
      } else if (part instanceof Field field) {
        for (Interval length : field.lengths()) {
          grow(length);
        }
        Range limits = field.type() == Field.FieldType.INT ? Range.INTS : Range.LONGS;
        Range range = widest(field.bounds(), limits);
        if (field.isVariable()) {
          least.put(field.name(), range.min());
          most.put(field.name(), range.max());
        }
        // A bound such as n-k is not widest at these ends, so only the type is sure.
        numbers.put(field, field.bounds().isConstant() ? range : limits);
      }
    }
  }

  private void grow(Interval length) {
    Range range = widest(length, SIZES);
    if (range.size() > 1) {
      growing.add(range);
    }
  }

  private Range widest(Interval interval, Range limits) {
    try {
      long one = limits.clamp(interval.least().value(least));
      long other = limits.clamp(interval.most().value(most));
      return new Range(Math.min(one, other), Math.max(one, other));
    } catch (Misfit noValue) {
      return limits;
    }
  }

  /** A range that is sure to hold the field's numbers. */
  Range numbers(Field field) {
    return requireNonNull(numbers.get(field));
  }

  /** The lengths that can vary. */
  List<Range> growing() {
    return growing;
  }
}
