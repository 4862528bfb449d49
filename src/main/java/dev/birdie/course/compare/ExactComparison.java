package dev.birdie.course.compare;

import java.util.Arrays;

/** Compares every byte but a final newline, whose absence a stored answer cannot express. */
record ExactComparison() implements Comparison {
  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    return Arrays.equals(expected, 0, end(expected), actual, 0, end(actual));
  }

  private static int end(byte[] text) {
    return text.length > 0 && text[text.length - 1] == '\n' ? text.length - 1 : text.length;
  }
}
