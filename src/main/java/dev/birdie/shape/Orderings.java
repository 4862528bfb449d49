package dev.birdie.shape;

import com.google.common.math.LongMath;
import dev.birdie.shape.Field.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/** Checks, makes and counts lists of codes that are distinct, sorted or both. */
final class Orderings {
  private Orderings() {}

  static Optional<String> problem(long[] codes, Set<Trait> traits) {
    Set<Long> seen = new HashSet<>();
    for (int i = 0; i < codes.length; i++) {
      if (traits.contains(Trait.DISTINCT) && !seen.add(codes[i])) {
        return Optional.of(
            "item " + (i + 1) + " repeats an earlier one, but they must be distinct");
      }
      if (traits.contains(Trait.SORTED) && i > 0 && codes[i] < codes[i - 1]) {
        return Optional.of("item " + (i + 1) + " is below the one before, but they must be sorted");
      }
    }
    return Optional.empty();
  }

  /** Moves the codes apart, or into the range, as little as it can and keeping their ranks. */
  static long[] impose(long[] codes, Range range, Set<Trait> traits) {
    if (traits.contains(Trait.SORTED)) {
      Arrays.sort(codes);
    }
    if (!traits.contains(Trait.DISTINCT)) {
      for (int i = 0; i < codes.length; i++) {
        codes[i] = range.clamp(codes[i]);
      }
      return codes;
    }
    Integer[] ranked = new Integer[codes.length];
    Arrays.setAll(ranked, i -> i);
    Arrays.sort(ranked, Comparator.comparingLong(i -> codes[i]));
    long floor = range.min();
    for (int rank = 0; rank < ranked.length; rank++) {
      long ceiling = range.max() - (ranked.length - 1 - rank);
      codes[ranked[rank]] = Math.min(ceiling, Math.max(floor, codes[ranked[rank]]));
      floor = codes[ranked[rank]] + 1;
    }
    return codes;
  }

  /** The lists of places below {@code choices}; those with a low highest place come first. */
  static Space space(int length, long choices, Set<Trait> traits, Budget budget) {
    boolean isDistinct = traits.contains(Trait.DISTINCT);
    boolean isShuffled = !traits.contains(Trait.SORTED);
    long orders = isShuffled ? LongMath.factorial(length) : 1;
    int spread = Math.max(0, length - 1);
    // A sorted list is a distinct one with its position taken from each place.
    Budget each = budget.split(isShuffled ? length + (long) length * length / 4 : length);
    Space widths = each.choices(isDistinct ? choices - spread : choices, Value::of);
    LongUnaryOperator count =
        width ->
            width == 0
                ? 0
                : LongMath.saturatedMultiply(
                    choose(LongMath.saturatedAdd(width, spread), length), orders);
    return new Space(
        count.applyAsLong(widths.old()),
        count.applyAsLong(widths.size()),
        number -> {
          List<Value> places = new ArrayList<>();
          long rest = number / orders;
          for (int i = length; i > 0; i--) {
            long place = highest(rest, i);
            rest -= choose(place, i);
            places.add(Value.of(isDistinct ? place : place - (i - 1)));
          }
          Collections.reverse(places);
          long order = number % orders;
          for (int i = length; isShuffled && i > 1; order /= i--) {
            Collections.swap(places, i - 1, i - 1 - (int) (order % i));
          }
          return Value.of(places);
        });
  }

  /** The highest number from which {@code size} can be chosen in no more than so many ways. */
  private static long highest(long ways, int size) {
    long found = size - 1;
    for (long step = Long.highestOneBit(ways + 1); step > 0; step /= 2) {
      found += choose(found + step, size) <= ways ? step : 0;
    }
    return found;
  }

  private static long choose(long from, int size) {
    if (from < size) {
      return 0;
    }
    if (from <= Integer.MAX_VALUE) {
      return LongMath.binomial((int) from, size);
    }
    // Beyond 2^61 nothing is enumerated, so the count may as well be unknown.
    return size == 0 ? 1 : size == 1 ? from : Long.MAX_VALUE;
  }
}
