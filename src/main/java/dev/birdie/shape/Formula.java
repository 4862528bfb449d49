package dev.birdie.shape;

import static java.util.Objects.requireNonNull;

import dev.birdie.source.Spelling;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Whole-number arithmetic on the values that came earlier in an input. */
record Formula(String text, Set<String> names, Function<Map<String, Long>, BigInteger> exact) {
  private static final int LONGEST = 400;

  /** Reads the formula that comes next, which may use the {@code known} names. */
  static Formula read(Scan scan, List<String> known) {
    Formula sum = product(scan, known);
    for (char sign = scan.peek(); sign == '+' || sign == '-'; sign = scan.peek()) {
      scan.at++;
      sum = sum.and(scan, sign, product(scan, known));
    }
    return sum;
  }

  private static Formula product(Scan scan, List<String> known) {
    Formula product = power(scan, known);
    for (char sign = scan.peek(); sign == '*' || sign == '/'; sign = scan.peek()) {
      scan.at++;
      product = product.and(scan, sign, power(scan, known));
    }
    return product;
  }

  private static Formula power(Scan scan, List<String> known) {
    scan.nest(1);
    Formula result;
    if (scan.take("-")) {
      result = constant("", BigInteger.ZERO).and(scan, '-', power(scan, known));
    } else {
      Formula base = atom(scan, known);
      result = scan.take("^") ? base.and(scan, '^', power(scan, known)) : base;
    }
    scan.nest(-1);
    return result;
  }

  private static Formula atom(Scan scan, List<String> known) {
    String word = scan.word();
    boolean isCall = (word.equals("min") || word.equals("max")) && scan.peek() == '(';
    if (isCall || word.isEmpty()) {
      scan.expect("(", "Write a whole number, or the name of an earlier one.");
      Formula inner = read(scan, known);
      if (isCall) {
        scan.expect(",", "Give " + word + " two values.");
        inner = inner.and(scan, word.equals("min") ? ',' : '|', read(scan, known));
      }
      scan.expect(")", "Close the bracket.");
      return new Formula(word + "(" + inner.text + ")", inner.names, inner.exact);
    }
    if (known.contains(word)) {
      return new Formula(
          word, Set.of(word), values -> BigInteger.valueOf(requireNonNull(values.get(word))));
    }
    if (!Character.isDigit(word.charAt(0))) {
      String advice = known.isEmpty() ? "Define it first." : Spelling.advice(word, known);
      throw scan.error(word + " is not an earlier int or long. " + advice);
    }
    String[] parts = word.replace("_", "").split("e", -1);
    long power =
        parts.length == 2 ? Tokens.toLong(parts[1]).orElse(-1) : parts.length == 1 ? 0 : -1;
    boolean hasFraction =
        scan.text.startsWith(".", scan.at) && !scan.text.startsWith("..", scan.at);
    if (!Tokens.isInteger(parts[0])
        || word.length() > 40
        || power < 0
        || power > 40
        || hasFraction) {
      throw scan.error("a bound is a whole number. Write it as 200000, 2e5, 2*10^5 or 2*n.");
    }
    return constant(word, new BigInteger(parts[0]).multiply(BigInteger.TEN.pow((int) power)));
  }

  static Formula of(long number) {
    return constant(Long.toString(number), BigInteger.valueOf(number));
  }

  private static Formula constant(String text, BigInteger number) {
    return new Formula(text, Set.of(), values -> number);
  }

  private Formula and(Scan scan, char sign, Formula other) {
    String joined = text + (sign == '|' ? ',' : sign) + other.text;
    if (joined.length() > LONGEST) {
      throw scan.error("the bound is too long. Simplify it.");
    }
    Set<String> both = new HashSet<>(names);
    both.addAll(other.names);
    if (both.isEmpty()) {
      try {
        return constant(joined, apply(exact.apply(Map.of()), sign, other.exact.apply(Map.of())));
      } catch (Misfit noValue) {
        throw scan.error(noValue.getMessage() + ". Correct it.");
      }
    }
    return new Formula(
        joined, both, values -> apply(exact.apply(values), sign, other.exact.apply(values)));
  }

  private static BigInteger apply(BigInteger a, char sign, BigInteger b) {
    if (sign == '/' && b.signum() == 0 || sign == '^' && b.signum() < 0) {
      throw new Misfit("a bound divides by zero or has a negative power");
    }
    return switch (sign) {
      case '+' -> a.add(b);
      case '-' -> a.subtract(b);
      case '*' -> a.multiply(b);
      case '/' -> a.divide(b);
      case ',' -> a.min(b);
      case '|' -> a.max(b);
      // A larger power is far beyond a long anyway; the parity keeps its sign.
      default ->
          BigInteger.valueOf(saturated(a))
              .pow(b.bitLength() > 7 ? (b.testBit(0) ? 129 : 128) : b.intValue());
    };
  }

  /** The result, or the nearest long to it. */
  long value(Map<String, Long> values) {
    return saturated(exact.apply(values));
  }

  private static long saturated(BigInteger number) {
    return number.bitLength() < Long.SIZE
        ? number.longValue()
        : number.signum() > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
  }
}
