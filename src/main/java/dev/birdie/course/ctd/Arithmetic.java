package dev.birdie.course.ctd;

import dev.birdie.source.BadInputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/**
 * Works on a script's values. An integer is a {@code Long} if it fits and else a {@code
 * BigInteger}, a float is a {@code BigDecimal}, and a string has one {@code char} for each byte.
 */
final class Arithmetic {
  /** Keeps one operation, which cannot be interrupted, to a fraction of a second. */
  static final int MAX_DIGITS = 300_000;

  private static final int MAX_BITS = (int) (MAX_DIGITS * Math.log(10) / Math.log(2));
  private static final int MAX_SCALE = 100_000_000;
  private static final int MAX_FLOAT_POWER = 999_999_999;
  private static final MathContext PRECISION = new MathContext(200);

  private final ScriptRun run;

  Arithmetic(ScriptRun run) {
    this.run = run;
  }

  /** Reads digits by halves, as the JDK takes quadratic time. */
  static BigInteger parse(String digits) {
    if (digits.startsWith("-")) {
      return parse(digits.substring(1)).negate();
    }
    int half = digits.length() / 2;
    return half < 500
        ? new BigInteger(digits)
        : parse(digits.substring(0, half))
            .multiply(BigInteger.TEN.pow(digits.length() - half))
            .add(parse(digits.substring(half)));
  }

  /** Throws an {@code ArithmeticException} for a well-formed float that is beyond the bounds. */
  static BigDecimal parseFloat(String text) {
    if (text.length() > MAX_DIGITS) {
      throw new ArithmeticException();
    }
    int mark = Math.max(text.indexOf('e'), text.indexOf('E'));
    if (mark < 0 && text.length() < 500) {
      return new BigDecimal(text);
    }
    String base = mark < 0 ? text : text.substring(0, mark);
    int decimals = base.contains(".") ? base.length() - base.indexOf('.') - 1 : 0;
    int exponent = mark < 0 ? 0 : parse(text.substring(mark + 1)).intValueExact();
    return bounded(
        new BigDecimal(parse(base.replace(".", "")), Math.subtractExact(decimals, exponent)));
  }

  static Object narrow(BigInteger number) {
    return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
  }

  /** About how much memory a value takes. */
  static long bytes(Object value) {
    if (value instanceof Long) {
      return 24;
    } else if (value instanceof BigDecimal number) {
      return 16 + number.unscaledValue().bitLength() / 8 * 2 + 32;
    }
    return 56 + (value instanceof String text ? text.length() : big(value).bitLength() / 8);
  }

  static Object integer(Object value) {
    if (value instanceof Long || value instanceof BigInteger) {
      return value;
    }
    throw misfit("an integer", value);
  }

  static Object number(Object value) {
    if (value instanceof String) {
      throw misfit("a number", value);
    }
    return value;
  }

  static String string(Object value) {
    if (value instanceof String text) {
      return text;
    }
    throw misfit("a string", value);
  }

  static long count(Object value) {
    if (value instanceof Long count && count >= 0) {
      return count;
    }
    throw misfit("a count", value);
  }

  /** A value for a message, which stays short. */
  static String show(Object value) {
    if (bytes(value) > 100) {
      return value instanceof String ? "a long string" : "a long number";
    }
    return value instanceof String text ? DataCursor.quote(text) : value.toString();
  }

  int compare(Object left, Object right) {
    if (left instanceof String != right instanceof String) {
      throw new Rejection("the script compares " + show(left) + " with " + show(right));
    }
    return order(left, right);
  }

  /** An order of all values, with strings last. */
  int order(Object left, Object right) {
    if (left instanceof Long a && right instanceof Long b) {
      run.spend(1);
      return Long.compare(a, b);
    }
    run.spend(bytes(left) + bytes(right));
    if (left instanceof String || right instanceof String) {
      return left instanceof String a ? right instanceof String b ? a.compareTo(b) : 1 : -1;
    }
    return decimal(left).compareTo(decimal(right));
  }

  Object negate(Object value) {
    return value instanceof BigDecimal number ? number.negate() : apply('-', 0L, value);
  }

  Object apply(char operator, Object left, Object right) {
    if ((operator == '/' || operator == '%') && compare(right, 0L) == 0) {
      throw new Rejection("the script divides by zero");
    }
    if (left instanceof Long a && right instanceof Long b && operator != '^') {
      run.spend(1);
      int room = Long.numberOfLeadingZeros(Math.abs(a));
      int otherRoom = Long.numberOfLeadingZeros(Math.abs(b));
      if (Math.min(room, otherRoom) > 1 && (operator != '*' || room + otherRoom > Long.SIZE)) {
        return onLongs(operator, a, b);
      }
    }
    run.spend(bytes(number(left)) + bytes(number(right)));
    try {
      if (operator == '^') {
        return power(left, count(right));
      }
      return operator != '%' && (left instanceof BigDecimal || right instanceof BigDecimal)
          ? bounded(onFloats(operator, decimal(left), decimal(right)))
          : bounded(onIntegers(operator, big(left), big(right)));
    } catch (ArithmeticException e) {
      throw tooLong();
    }
  }

  BadInputException tooLong() {
    return run.beyond(
        "a number has more than " + MAX_DIGITS + " digits, or an exponent past " + MAX_SCALE);
  }

  private Object power(Object base, long exponent) {
    // A short base and exponent may still take long.
    run.spend(Math.min(exponent, MAX_BITS));
    if (base instanceof BigDecimal number && exponent <= MAX_FLOAT_POWER) {
      return bounded(number.round(PRECISION).pow((int) exponent, PRECISION));
    }
    int bits = base instanceof BigDecimal ? MAX_BITS : big(base).abs().bitLength() - 1;
    if ((double) bits * exponent > MAX_BITS) {
      throw tooLong();
    }
    // The powers of 0, 1 and -1 repeat.
    return bounded(big(base).pow((int) (bits > 0 || exponent == 0 ? exponent : 2 - exponent % 2)));
  }

  private static long onLongs(char operator, long a, long b) {
    return switch (operator) {
      case '+' -> a + b;
      case '-' -> a - b;
      case '*' -> a * b;
      case '/' -> a / b;
      default -> a % b;
    };
  }

  private static BigInteger onIntegers(char operator, BigInteger a, BigInteger b) {
    return switch (operator) {
      case '+' -> a.add(b);
      case '-' -> a.subtract(b);
      case '*' -> a.multiply(b);
      case '/' -> a.divide(b);
      default -> a.remainder(b);
    };
  }

  private static BigDecimal onFloats(char operator, BigDecimal a, BigDecimal b) {
    return switch (operator) {
      case '+' -> a.add(b, PRECISION);
      case '-' -> a.subtract(b, PRECISION);
      case '*' -> a.multiply(b, PRECISION);
      default -> a.divide(b, PRECISION);
    };
  }

  private static Object bounded(BigInteger number) {
    if (number.bitLength() > MAX_BITS) {
      throw new ArithmeticException();
    }
    return narrow(number);
  }

  private static BigDecimal bounded(BigDecimal number) {
    if (Math.abs((long) number.scale()) > MAX_SCALE) {
      throw new ArithmeticException();
    }
    return number.signum() == 0 ? BigDecimal.ZERO : number;
  }

  private static BigInteger big(Object value) {
    return integer(value) instanceof Long small ? BigInteger.valueOf(small) : (BigInteger) value;
  }

  private static BigDecimal decimal(Object value) {
    if (value instanceof Long small) {
      return BigDecimal.valueOf(small);
    }
    return value instanceof BigDecimal number ? number : new BigDecimal(big(value));
  }

  private static Rejection misfit(String wanted, Object value) {
    return new Rejection("the script needs " + wanted + ", but has " + show(value));
  }
}
