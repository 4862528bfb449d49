package dev.birdie.course.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How an entry's output is compared with the expected answer. */
public sealed interface Comparison {
  /** Whether the output counts as the answer; both are UTF-8. */
  boolean accepts(byte[] expected, byte[] actual);

  /** Ignores white space at the right of each line, and blank lines at the end. */
  record Golf() implements Comparison {
    @Override
    public boolean accepts(byte[] expected, byte[] actual) {
      Cursor want = new Cursor(expected);
      Cursor got = new Cursor(actual);
      while (want.hasMore() || got.hasMore()) {
        if (!want.nextTrimmedLine().same(got.nextTrimmedLine())) {
          return false;
        }
      }
      return true;
    }
  }

  /** Compares every byte but a final newline, whose absence a stored answer cannot express. */
  record Exact() implements Comparison {
    @Override
    public boolean accepts(byte[] expected, byte[] actual) {
      return Arrays.equals(expected, 0, end(expected), actual, 0, end(actual));
    }

    private static int end(byte[] text) {
      return text.length > 0 && text[text.length - 1] == '\n' ? text.length - 1 : text.length;
    }
  }

  /** The default output validator of the Kattis problem package format. */
  record Tokens(
      boolean caseSensitive,
      boolean spaceChangeSensitive,
      OptionalDouble absoluteTolerance,
      OptionalDouble relativeTolerance)
      implements Comparison {
    @Override
    public boolean accepts(byte[] expected, byte[] actual) {
      Cursor want = new Cursor(expected);
      Cursor got = new Cursor(actual);
      while (want.hasMore() || got.hasMore()) {
        boolean sameSpace = want.nextSpace().same(got.nextSpace());
        if (spaceChangeSensitive && !sameSpace || !matches(want.nextToken(), got.nextToken())) {
          return false;
        }
      }
      return true;
    }

    private boolean matches(Cursor want, Cursor got) {
      if (want.same(got)) {
        return true;
      }
      boolean tolerant = absoluteTolerance.isPresent() || relativeTolerance.isPresent();
      double answer = tolerant ? want.toDouble() : Double.NaN;
      if (Double.isFinite(answer)) {
        double error = Math.abs(got.toDouble() - answer);
        return absoluteTolerance.isPresent() && error <= absoluteTolerance.getAsDouble()
            || relativeTolerance.isPresent()
                && error <= relativeTolerance.getAsDouble() * Math.abs(answer);
      }
      return !caseSensitive && want.sameIgnoringCase(got);
    }
  }

  /** Compares the last numbers printed, by value; an answer with no number is compared as golf. */
  record LastNumber() implements Comparison {
    private static final Pattern NUMBER =
        Pattern.compile(
            "(?:(?<![\\w-])-)?(?:\\d{1,3}(?:,\\d{3}(?!\\d))++|\\d++|(?<![\\w.])(?=\\.\\d))(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");

    /** Parsing is quadratic, so longer numbers must match as text. */
    private static final int LONGEST_PARSED = 1000;

    @Override
    public boolean accepts(byte[] expected, byte[] actual) {
      String want = lastNumber(expected);
      if (want.isEmpty()) {
        return new Golf().accepts(expected, actual);
      }
      String got = lastNumber(actual);
      try {
        return want.equals(got)
            || Math.max(want.length(), got.length()) <= LONGEST_PARSED
                && new BigDecimal(want).compareTo(new BigDecimal(got)) == 0;
      } catch (NumberFormatException noNumber) {
        return false;
      }
    }

    private static String lastNumber(byte[] text) {
      int end = text.length;
      while (end > 0 && !Cursor.isDigit(text[end - 1])) {
        end--;
      }
      int start = end;
      while (start > 0 && !Cursor.isSpace(text[start - 1])) {
        start--;
      }
      Matcher numbers = NUMBER.matcher(new String(text, start, end - start, ISO_8859_1));
      String last = "";
      while (numbers.find()) {
        last = numbers.group();
      }
      return last.replace(",", "");
    }
  }
}
