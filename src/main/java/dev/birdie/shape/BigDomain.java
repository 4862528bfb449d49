package dev.birdie.shape;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import dev.birdie.shape.Value.ValueKind;
import java.util.Optional;

/** Whole numbers by their count of digits. */
record BigDomain(Range digits, boolean isSigned) implements Domain {
  private static final int LONG_DIGITS = 18;

  private Sequences codes() {
    return new Sequences(digits, new Range(0, 9));
  }

  private static Value spell(long[] codes) {
    codes[0] = codes[0] == 0 && codes.length > 1 ? 1 : codes[0];
    return Value.of(ValueKind.NUMBER, Longs.join("", codes));
  }

  @Override
  public Optional<String> problem(Value value) {
    boolean fits =
        value.kind() == ValueKind.NUMBER
            && Tokens.isInteger(value.text())
            && (isSigned || !value.text().startsWith("-") && digits.contains(value.length()));
    String bound = isSigned ? "" : " of " + digits + " digits with no sign";
    return fits ? Optional.empty() : Tokens.isNot(value, "a plain whole number" + bound);
  }

  @Override
  public Value generate(Dice dice, int index) {
    return spell(codes().generate(dice, index));
  }

  @Override
  public Value ofSize(int size, Dice dice) {
    return spell(codes().ofSize(size, dice));
  }

  @Override
  public Value fit(Value value, Dice dice) {
    return problem(value).isEmpty() ? value : ofSize(value.length(), dice);
  }

  @Override
  public Value mutate(Value value, Dice dice) {
    return spell(codes().mutate(value.text().chars().mapToLong(c -> c - '0').toArray(), dice));
  }

  @Override
  public Iterable<Value> shrink(Value value) {
    Iterable<String> shorter =
        Iterables.transform(
            Steps.spans(value.length(), value.length() - 1), span -> value.without(span).text());
    return FluentIterable.from(shorter)
        .append(Iterables.transform(new TextEdits(value.text()).shrink(), String::strip))
        .transform(text -> Value.of(ValueKind.NUMBER, text))
        .filter(next -> problem(next).isEmpty());
  }

  @Override
  public Space space(Budget budget) {
    if (digits.min() > LONG_DIGITS) {
      return budget.isWhole() ? Space.HUGE : Space.EMPTY;
    }
    long least = digits.min() == 1 ? 0 : LongMath.pow(10, (int) digits.min() - 1);
    long count =
        digits.max() > LONG_DIGITS ? Long.MAX_VALUE : LongMath.pow(10, (int) digits.max()) - least;
    return budget.choices(count, place -> Value.of(least + place));
  }
}
