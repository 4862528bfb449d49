package dev.birdie.course.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.birdie.convention.PrintedNumbers;

/** Compares the last numbers printed, by value; an answer with no number is compared as golf. */
record LastNumberComparison() implements Comparison {
  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    String want = lastNumber(expected);
    if (want.isEmpty()) {
      return GOLF.accepts(expected, actual);
    }
    return PrintedNumbers.canonical(want).equals(PrintedNumbers.canonical(lastNumber(actual)));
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
    return PrintedNumbers.at(new String(text, start, end - start, ISO_8859_1), -1).orElse("");
  }
}
