package dev.birdie.shape;

import com.google.common.base.CharMatcher;
import com.google.common.math.LongMath;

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
      return thin(value, new long[] {amount, Math.max(0, allowed)}, others.charAt(0), dice);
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

  /** Keeps a random choice of the marks; {@code left} holds how many remain, and how many may. */
  private Value thin(Value value, long[] left, char other, Dice dice) {
    if (value.isList()) {
      return value.map(item -> thin(item, left, other, dice));
    }
    char[] text = value.text().toCharArray();
    for (int i = 0; i < text.length; i++) {
      if (marks.indexOf(text[i]) >= 0) {
        boolean kept = dice.below((int) left[0]--) < left[1];
        left[1] -= kept ? 1 : 0;
        text[i] = kept ? text[i] : other;
      }
    }
    return Value.of(value.kind(), new String(text));
  }
}
