package dev.birdie.course.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares the last numbers printed, by value; an answer with no number is compared as golf. */
record LastNumberComparison() implements Comparison {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:(?<![\\w-])-)?(?:\\d{1,3}(?:,\\d{3}(?!\\d))++|\\d++|(?<![\\w.])(?=\\.\\d))(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");

  /** Parsing is quadratic, so longer numbers must match as text. */
  private static final int LONGEST_PARSED = 1000;

  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    String want = lastNumber(expected);
    if (want.isEmpty()) {
      return GOLF.accepts(expected, actual);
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
