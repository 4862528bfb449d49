package dev.birdie.course.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.birdie.convention.Extraction;
import dev.birdie.convention.PrintedNumbers;
import java.util.List;

/** Compares as golf, or as numbers; a convention may first pick one of those that are printed. */
record SomeNumberComparison() implements Comparison {
  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    return GOLF.accepts(expected, actual) || number(expected).equals(number(actual));
  }

  private static String number(byte[] text) {
    String whole = new String(text, ISO_8859_1);
    String number = PrintedNumbers.canonical(whole.strip());
    return number.isEmpty() || !Cursor.isDigit((byte) number.charAt(number.length() - 1))
        ? whole
        : number;
  }

  @Override
  public List<Extraction> extractions() {
    return Extraction.numbers();
  }
}
