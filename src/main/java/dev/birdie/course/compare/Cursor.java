package dev.birdie.course.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** Steps through bytes a piece at a time, without copying; past the end every piece is empty. */
final class Cursor {
  private final byte[] text;
  private int start;
  private int end;
  private int next;

  Cursor(byte[] text) {
    this.text = text;
  }

  boolean hasMore() {
    return next < text.length;
  }

  Cursor nextTrimmedLine() {
    start = next;
    while (hasMore() && text[next] != '\n') {
      next++;
    }
    end = next;
    while (end > start && isSpace(text[end - 1])) {
      end--;
    }
    next = Math.min(next + 1, text.length);
    return this;
  }

  Cursor nextSpace() {
    start = next;
    while (hasMore() && isSpace(text[next])) {
      next++;
    }
    end = next;
    return this;
  }

  Cursor nextToken() {
    start = next;
    while (hasMore() && !isSpace(text[next])) {
      next++;
    }
    end = next;
    return this;
  }

  boolean same(Cursor other) {
    return Arrays.equals(text, start, end, other.text, other.start, other.end);
  }

  boolean sameIgnoringCase(Cursor other) {
    boolean same = end - start == other.end - other.start;
    for (int i = 0; same && i < end - start; i++) {
      same = lower(text[start + i]) == lower(other.text[other.start + i]);
    }
    return same;
  }

  /** The piece's value, or NaN unless it is a decimal number with an optional exponent. */
  double toDouble() {
    // On these characters alone, Java's grammar is that of the Kattis specification.
    for (int i = start; i < end; i++) {
      if (!isDigit(text[i]) && "+-.eE".indexOf(text[i]) < 0) {
        return Double.NaN;
      }
    }
    try {
      return Double.parseDouble(new String(text, start, end - start, ISO_8859_1));
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }

  static boolean isSpace(byte b) {
    return b == ' ' || b >= '\t' && b <= '\r';
  }

  static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  private static int lower(byte b) {
    return b >= 'A' && b <= 'Z' ? b + ('a' - 'A') : b;
  }
}
