package dev.birdie.formula;

import java.util.List;
import java.util.Locale;

/** The type of an expression. Every value is held in a {@code long}, and a boolean as 0 or 1. */
public enum Primitive {
  INT(Integer.MIN_VALUE, Integer.MAX_VALUE),
  LONG(Long.MIN_VALUE, Long.MAX_VALUE),
  CHAR(Character.MIN_VALUE, Character.MAX_VALUE),
  BOOLEAN(0, 1);

  static final List<Primitive> ALL = List.of(values());

  final long min;
  final long max;

  Primitive(long min, long max) {
    this.min = min;
    this.max = max;
  }

  boolean isNumber() {
    return this == INT || this == LONG;
  }

  /** Whether {@code c?x:y} has this type, given those of its arms. */
  boolean isChoiceOf(Primitive x, Primitive y) {
    return (x == this && y == this) || (this == LONG && x != y && x.isNumber() && y.isNumber());
  }

  /** What arithmetic of this type leaves of a result. */
  long wrap(long value) {
    return this == LONG ? value : (int) value;
  }

  /** The bits that arithmetic of this type works on. */
  long allBits() {
    return this == LONG ? -1 : 0xFFFF_FFFFL;
  }

  /** The bits of a shift's distance that count. */
  int distanceBits() {
    return this == LONG ? 63 : 31;
  }

  String literal(long value) {
    return switch (this) {
      case INT -> Long.toString(value);
      case LONG -> value + "L";
      case BOOLEAN -> value == 0 ? "1<0" : "0<1";
      case CHAR -> {
        if (value == '\'' || value == '\\') {
          yield "'\\" + (char) value + "'";
        }
        if (value >= ' ' && value <= '~') {
          yield "'" + (char) value + "'";
        }
        yield (value <= 0xFF ? "'\\%o'" : "'\\u%04x'").formatted(value);
      }
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
