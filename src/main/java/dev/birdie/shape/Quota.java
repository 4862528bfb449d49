package dev.birdie.shape;

import com.google.common.base.CharMatcher;
import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.List;

/**
 * A bound on a field's total over the whole input.
 *
 * @param marks the characters that are counted; if none, numbers or lengths are summed
 */
record Quota(String marks, long most) {
  long amount(Value value) {
    long total = 0;
    if (value.isList()) {
      for (Value item : value.items()) {
        total = LongMath.saturatedAdd(total, amount(item));
      }
    } else if (marks.isEmpty()) {
      total = value.isText() ? value.length() : value.asLong();
    } else {
      for (int i = 0; i < value.length(); i++) {
        total += marks.indexOf(value.text().charAt(i)) < 0 ? 0 : 1;
      }
    }
    return total;
  }

  /** The value brought down towards an amount; the {@code lowest} of its field is the floor. */
  Value lower(Value value, long allowed, Value lowest, Field field, Dice dice) {
    long amount = amount(value);
    if (amount <= allowed) {
      return value;
    }
    if (!marks.isEmpty()) {
      String others = CharMatcher.anyOf(marks).removeFrom(field.chars());
      return thin(value, amount, Math.max(0, allowed), others.charAt(0), dice);
    }
    if (value.isText()) {
      return value.without(new Steps.Span((int) Math.max(0, allowed), value.length()));
    }
    if (!value.isList()) {
      return Value.of(allowed);
    }
    // Scaling keeps the list's order and pattern.
    long floor = lowest.length() == 0 ? 0 : amount(lowest.items().get(0));
    double base = (double) floor * value.length();
    double share = Math.max(0, (allowed - base) / (amount - base));
    return value.map(
        item -> lower(item, floor + (long) ((amount(item) - floor) * share), lowest, field, dice));
  }

  /**
   * Mostly spares one row and one column of a grid, as an even thinning would leave no full line.
   */
  private Value thin(Value value, long amount, long allowed, char other, Dice dice) {
    boolean isGrid =
        value.isList() && value.items().get(0).isText() && value.items().get(0).length() > 0;
    if (isGrid && !dice.oneIn(4)) {
      int row = dice.below(value.length());
      int column = dice.below(value.items().get(0).length());
      long spared = amount(value.items().get(row));
      for (int i = 0; i < value.length(); i++) {
        String line = value.items().get(i).text();
        spared +=
            i != row && column < line.length() && marks.indexOf(line.charAt(column)) >= 0 ? 1 : 0;
      }
      if (spared <= allowed) {
        long[] left = {amount - spared, allowed - spared};
        List<Value> rows = new ArrayList<>(value.items());
        for (int i = 0; i < rows.size(); i++) {
          rows.set(i, i == row ? rows.get(i) : thinEvenly(rows.get(i), left, column, other, dice));
        }
        return Value.of(rows);
      }
    }
    return thinEvenly(value, new long[] {amount, allowed}, -1, other, dice);
  }

  /** Keeps a random choice of the marks; {@code left} holds how many remain, and how many may. */
  private Value thinEvenly(Value value, long[] left, int sparedColumn, char other, Dice dice) {
    if (value.isList()) {
      return value.map(item -> thinEvenly(item, left, sparedColumn, other, dice));
    }
    char[] text = value.text().toCharArray();
    for (int i = 0; i < text.length; i++) {
      if (i != sparedColumn && marks.indexOf(text[i]) >= 0) {
        boolean kept = dice.below((int) left[0]--) < left[1];
        left[1] -= kept ? 1 : 0;
        text[i] = kept ? text[i] : other;
      }
    }
    return Value.of(value.kind(), new String(text));
  }
}
