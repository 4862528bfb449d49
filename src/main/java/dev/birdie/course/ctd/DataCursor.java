package dev.birdie.course.ctd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.util.Optional;

/** Reads an input from its start. What does not fit throws a {@link Rejection}. */
final class DataCursor {
  private static final int LONG_DIGITS = 18;
  private static final int SHOWN = 20;

  /** Whether a float has an exponent. */
  enum Exponent {
    OPTIONAL,
    FORBIDDEN,
    REQUIRED
  }

  /** How many digits a float may have after its point. */
  record Decimals(long least, long most) {}

  private final byte[] input;
  private final ScriptRun run;
  private int at;

  /** Where the last thing that was asked for begins. */
  private int start;

  DataCursor(byte[] input, ScriptRun run) {
    this.input = input;
    this.run = run;
  }

  boolean isAtEnd() {
    return at == input.length;
  }

  boolean isAtOneOf(String characters) {
    run.spend(characters.length());
    return !isAtEnd() && characters.indexOf(peek()) >= 0;
  }

  void end() {
    start = at;
    if (!isAtEnd()) {
      throw expected("the end of the input");
    }
  }

  void exactly(String text) {
    start = at;
    run.spend(text.length());
    for (int i = 0; i < text.length(); i++) {
      if (!take(text.charAt(i))) {
        throw expected(Arithmetic.show(text));
      }
    }
  }

  String matching(String regex) {
    start = at;
    int end = run.match(regex, input, at);
    if (end < 0) {
      throw expected("a match of " + Arithmetic.show(regex));
    }
    at = end;
    return taken();
  }

  Object integer(Object least, Object most) {
    start = at;
    boolean negative = take('-');
    int digits = wholeNumber("an integer");
    if (negative && input[at - digits] == '0') {
      throw expected("an integer");
    }
    if (digits > Arithmetic.MAX_DIGITS) {
      throw outside(least, most);
    }
    if (digits > LONG_DIGITS) {
      return within(Arithmetic.narrow(Arithmetic.parse(taken())), least, most);
    }
    long value = 0;
    for (int i = at - digits; i < at; i++) {
      value = value * 10 + input[i] - '0';
    }
    return within(negative ? -value : value, least, most);
  }

  Object decimal(Object least, Object most, Optional<Decimals> decimals, Exponent exponent) {
    start = at;
    take('-');
    boolean normal = peek() != '0' & wholeNumber("a number") == 1;
    boolean point = take('.');
    int places = point ? digits("a number with a digit after its point") : 0;
    if (exponent != Exponent.FORBIDDEN && (take('e') || take('E'))) {
      at += peek() == '-' || peek() == '+' ? 1 : 0;
      wholeNumber("an exponent");
      if (decimals.isPresent() && !(normal && point)) {
        throw expected("a number with one digit, not 0, before its point");
      }
    } else if (exponent == Exponent.REQUIRED) {
      throw expected("a number with an exponent");
    }
    if (decimals.isPresent() && (places < decimals.get().least || places > decimals.get().most)) {
      throw expected("%d to %d decimals".formatted(decimals.get().least, decimals.get().most));
    }
    BigDecimal value;
    try {
      value = Arithmetic.parseFloat(taken());
    } catch (ArithmeticException e) {
      throw run.math.tooLong();
    }
    return within(value, least, most);
  }

  /** The line and column of the last thing that was asked for. */
  String place() {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < start; i++) {
      if (input[i] == '\n') {
        line++;
        lineStart = i + 1;
      }
    }
    return "line " + line + ", column " + (start - lineStart + 1);
  }

  /** Bytes as a script would write them. */
  static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      boolean plain = c >= ' ' && c <= '~';
      quoted.append(c == '\n' ? "\\n" : plain ? String.valueOf(c) : "\\%03o".formatted((int) c));
    }
    return quoted + "\"";
  }

  private Object within(Object value, Object least, Object most) {
    if (run.math.compare(value, least) < 0 || run.math.compare(value, most) > 0) {
      throw outside(least, most);
    }
    return value;
  }

  private Rejection outside(Object least, Object most) {
    return expected("a number from " + Arithmetic.show(least) + " to " + Arithmetic.show(most));
  }

  private int wholeNumber(String wanted) {
    int digits = digits(wanted);
    if (digits > 1 && input[at - digits] == '0') {
      throw expected(wanted + " with no leading zero");
    }
    return digits;
  }

  private int digits(String wanted) {
    int first = at;
    while (peek() >= '0' && peek() <= '9') {
      at++;
    }
    if (at == first) {
      throw expected(wanted);
    }
    run.spend(at - first);
    return at - first;
  }

  private int peek() {
    return isAtEnd() ? -1 : input[at] & 0xff;
  }

  private boolean take(char wanted) {
    boolean found = peek() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private String taken() {
    return new String(input, start, at - start, ISO_8859_1);
  }

  private Rejection expected(String wanted) {
    String next = new String(input, start, Math.min(SHOWN, input.length - start), ISO_8859_1);
    String found = next.isEmpty() ? "the end" : quote(next.replaceFirst("(?s)(?<=.)\n.*", ""));
    return new Rejection("expected " + wanted + ", but found " + found);
  }
}
