package dev.birdie.shape;

import java.util.Map;

/** Bounds as a format states them, which may depend on earlier values. */
record Interval(Formula least, Formula most) {
  /** No bounds are stated. */
  static final Interval OPEN = new Interval(Formula.of(Long.MIN_VALUE), Formula.of(Long.MAX_VALUE));

  static Interval of(long least, long most) {
    return new Interval(Formula.of(least), Formula.of(most));
  }

  boolean isOpen() {
    return this == OPEN;
  }

  Interval or(Interval other) {
    return isOpen() ? other : this;
  }

  /** Whether the earlier values leave no choice. */
  boolean isFixed() {
    return least.text().equals(most.text());
  }

  boolean isConstant() {
    return least.names().isEmpty() && most.names().isEmpty();
  }

  boolean uses(String name) {
    return least.names().contains(name) || most.names().contains(name);
  }

  /** The numbers within both these bounds and the limits; throws a misfit if there are none. */
  Range range(Map<String, Long> values, Range limits) {
    return limits.within(least.value(values), most.value(values));
  }

  @Override
  public String toString() {
    return isOpen() ? "" : isFixed() ? least.text() : least.text() + ".." + most.text();
  }
}
