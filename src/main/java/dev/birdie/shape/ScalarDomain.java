package dev.birdie.shape;

import com.google.common.collect.Lists;
import dev.birdie.shape.Field.FieldType;
import dev.birdie.shape.Value.ValueKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Numbers, booleans or characters, each of which has a whole number as its code.
 *
 * @param type for the characters of a word or text, that type
 * @param chars the alphabet; if it is empty, a character is its own code
 */
record ScalarDomain(FieldType type, Range bounds, String chars) implements Domain {
  private static final Range ONE = new Range(1, 1);
  private static final int DECIMALS = 3;
  private static final Range DRAWN_DOUBLES =
      new Range(-1_000_000_000_000_000L, 1_000_000_000_000_000L);

  /** A double is drawn in thousandths. */
  Range codes() {
    return type == FieldType.DOUBLE
        ? new Range(
            DRAWN_DOUBLES.clamp(bounds.min()) * 1000, DRAWN_DOUBLES.clamp(bounds.max()) * 1000)
        : bounds;
  }

  Value value(long code) {
    return switch (type) {
      case INT, LONG -> Value.of(code);
      case DOUBLE ->
          Value.of(
              ValueKind.NUMBER,
              BigDecimal.valueOf(code, DECIMALS).stripTrailingZeros().toPlainString());
      case BOOLEAN -> Value.of(ValueKind.BOOLEAN, Boolean.toString(code == 1));
      default -> Value.of(ValueKind.CHAR, String.valueOf(character(code)));
    };
  }

  char character(long code) {
    return chars.isEmpty() ? (char) code : chars.charAt((int) code);
  }

  /** The nearest code to the value. */
  long code(Value value) {
    String text = value.text();
    return codes()
        .clamp(
            switch (type) {
              case INT, LONG -> value.asLong();
              case DOUBLE -> Math.round(Double.parseDouble(text) * 1000);
              case BOOLEAN -> text.equals("true") ? 1 : 0;
              default -> chars.isEmpty() ? text.charAt(0) : chars.indexOf(text.charAt(0));
            });
  }

  boolean isWhole() {
    return type == FieldType.INT || type == FieldType.LONG;
  }

  boolean allows(char c) {
    return chars.isEmpty()
        ? type != FieldType.WORD || " \t\n\r\f".indexOf(c) < 0
        : chars.indexOf(c) >= 0;
  }

  @Override
  public Optional<String> problem(Value value) {
    String text = value.text();
    boolean isNumber = value.kind() == ValueKind.NUMBER;
    boolean fits =
        switch (type) {
          case INT, LONG -> {
            OptionalLong number = Tokens.toLong(text);
            yield isNumber && number.isPresent() && bounds.contains(number.getAsLong());
          }
          case DOUBLE -> {
            double number = isNumber ? Tokens.toDouble(text) : Double.NaN;
            yield isUnbounded()
                ? !Double.isNaN(number)
                : bounds.min() <= number && number <= bounds.max();
          }
          case BOOLEAN -> value.kind() == ValueKind.BOOLEAN;
          default -> value.isText() && text.length() == 1 && allows(text.charAt(0));
        };
    return fits ? Optional.empty() : Tokens.isNot(value, expected());
  }

  private boolean isUnbounded() {
    return bounds.min() == Long.MIN_VALUE && bounds.max() == Long.MAX_VALUE;
  }

  String expected() {
    return switch (type) {
      case INT, LONG -> "a plain whole number from " + bounds;
      case DOUBLE -> isUnbounded() ? "a number" : "a number from " + bounds;
      case BOOLEAN -> "true or false";
      default -> chars.isEmpty() ? "one visible character" : "one of " + Tokens.quote(chars);
    };
  }

  @Override
  public Value generate(Dice dice, int index) {
    return value(new Sequences(ONE, codes()).generate(dice, index)[0]);
  }

  @Override
  public Value ofSize(int size, Dice dice) {
    return value(dice.in(codes()));
  }

  @Override
  public Value fit(Value value, Dice dice) {
    return problem(value).isEmpty() ? value : value(code(value));
  }

  @Override
  public Value mutate(Value value, Dice dice) {
    return value(new Sequences(ONE, codes()).mutate(new long[] {code(value)}, dice)[0]);
  }

  @Override
  public Iterable<Value> shrink(Value value) {
    long code = code(value);
    List<Long> steps = new ArrayList<>();
    if (type == FieldType.DOUBLE && code % 1000 != 0) {
      steps.add(code - code % 1000);
    }
    // With no alphabet, the simplest code is no character to show.
    boolean isAnyCharacter = value.isText() && chars.isEmpty();
    steps.addAll(
        isAnyCharacter
            ? code > 'a' ? List.of((long) 'a') : List.of()
            : Steps.towards(codes().nth(0), code));
    return Lists.transform(steps, this::value);
  }

  @Override
  public Space space(Budget budget) {
    Range codes = codes();
    return budget.choices(codes.size(), place -> value(codes.nth(place)));
  }
}
