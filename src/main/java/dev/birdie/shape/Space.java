package dev.birdie.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/**
 * Different values, numbered from 0. The first {@code old} are those that the budget before this
 * one reached. A size of the largest long means too many, or not known.
 */
record Space(long old, long size, LongFunction<Value> nth) {
  static final Space EMPTY = new Space(0, 0, Value::of);
  static final Space HUGE = new Space(0, Long.MAX_VALUE, Value::of);

  Space map(UnaryOperator<Value> change) {
    return new Space(old, size, number -> change.apply(nth.apply(number)));
  }

  /** The lists of a length, if the budget for each item affords anything. */
  Space power(long length, Budget each) {
    List<Space> items = Collections.nCopies((int) length, this);
    long olds = each.before() < 0 ? 0 : LongMath.saturatedPow(old, (int) length);
    long all = each.now() < 0 ? 0 : LongMath.saturatedPow(size, (int) length);
    return new Space(olds, all, number -> tuple(items, olds, number));
  }

  /** The lists with an item from each. */
  static Space product(List<Space> items) {
    long olds = items.stream().mapToLong(Space::old).reduce(1, LongMath::saturatedMultiply);
    long all = items.stream().mapToLong(Space::size).reduce(1, LongMath::saturatedMultiply);
    return new Space(olds, all, number -> tuple(items, olds, number));
  }

  /** New tuples are grouped by their first new item: those before it are old, those after free. */
  private static Value tuple(List<Space> items, long olds, long number) {
    int length = items.size();
    long[] after = new long[length + 1];
    after[length] = 1;
    for (int i = length - 1; i >= 0; i--) {
      after[i] = after[i + 1] * items.get(i).size;
    }
    int first = number < olds ? length : 0;
    long rest = number < olds ? number : number - olds;
    for (long before = 1; first < length; before *= items.get(first++).old) {
      long group = before * (items.get(first).size - items.get(first).old) * after[first + 1];
      if (rest < group) {
        break;
      }
      rest -= group;
    }
    Value[] tuple = new Value[length];
    for (int i = length - 1; i >= 0; i--) {
      Space item = items.get(i);
      long choices = i < first ? item.old : i == first ? item.size - item.old : item.size;
      tuple[i] = item.nth.apply(rest % choices + (i == first ? item.old : 0));
      rest /= choices;
    }
    return Value.of(List.of(tuple));
  }

  /** The spaces, which share no value, for each of the first keys that the budget could afford. */
  static Space union(Range keys, Budget budget, LongFunction<Space> part) {
    TreeMap<Long, Space> olds = new TreeMap<>();
    TreeMap<Long, Space> news = new TreeMap<>();
    long old = 0;
    long fresh = 0;
    for (long place = 0; place < keys.size() && place <= budget.now(); place++) {
      Space space = budget.steps().decrementAndGet() < 0 ? HUGE : part.apply(keys.nth(place));
      if (LongMath.saturatedAdd(old + fresh, space.size) == Long.MAX_VALUE) {
        return HUGE;
      }
      if (place > budget.before()) {
        space = new Space(0, space.size, space.nth);
      }
      // An empty part is overwritten by the next.
      olds.put(old, space);
      news.put(fresh, space);
      old += space.old;
      fresh += space.size - space.old;
    }
    long allOld = old;
    return new Space(
        old,
        old + fresh,
        number -> {
          boolean isOld = number < allOld;
          long own = isOld ? number : number - allOld;
          Map.Entry<Long, Space> found = requireNonNull((isOld ? olds : news).floorEntry(own));
          Space space = found.getValue();
          return space.nth.apply(own - found.getKey() + (isOld ? 0 : space.old));
        });
  }
}
