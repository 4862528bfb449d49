package dev.birdie.shape;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringTokenizer;

/** Splits an input into lines, words and numbers. */
final class Tokens {
  private Tokens() {}

  /** The lines, with or without a newline after the last. */
  static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      lines.add(text.substring(start, end));
      start = end + 1;
    }
    return lines;
  }

  static String joinLines(List<String> lines) {
    return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
  }

  static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    var tokens = new StringTokenizer(text);
    while (tokens.hasMoreTokens()) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  /** A word as what it looks like; whether a number is well formed is for its reader to say. */
  static Value scalar(String word) {
    if (word.equals("true") || word.equals("false")) {
      return Value.of(Value.ValueKind.BOOLEAN, word);
    }
    boolean isNumber = !word.isEmpty() && "+-.0123456789".indexOf(word.charAt(0)) >= 0;
    return Value.of(isNumber ? Value.ValueKind.NUMBER : Value.ValueKind.STRING, word);
  }

  /** Whether the word is a whole number as Java prints one: no plus sign or leading zero. */
  static boolean isInteger(String word) {
    int start = word.startsWith("-") ? 1 : 0;
    for (int i = start; i < word.length(); i++) {
      if (word.charAt(i) < '0' || word.charAt(i) > '9') {
        return false;
      }
    }
    return word.length() > start && (word.charAt(start) != '0' || word.length() == 1);
  }

  static OptionalLong toLong(String word) {
    boolean fits =
        isInteger(word)
            && (word.length() < 19 || word.length() < 21 && new BigInteger(word).bitLength() < 64);
    return fits ? OptionalLong.of(Long.parseLong(word)) : OptionalLong.empty();
  }

  /** NaN unless the word is a decimal number that a double holds, and exactly if it is whole. */
  static double toDouble(String word) {
    try {
      // BigDecimal refuses NaN, hexadecimal and type suffixes, which parseDouble takes.
      BigDecimal exact = new BigDecimal(word.length() < 400 ? word : "");
      double value = exact.doubleValue();
      return Double.isFinite(value)
              && (!isInteger(word) || exact.compareTo(new BigDecimal(value)) == 0)
          ? value
          : Double.NaN;
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }

  static Optional<String> isNot(Value value, String expected) {
    return Optional.of(
        quote(value.isList() ? value.toString() : value.text()) + " is not " + expected);
  }

  static Optional<String> countProblem(String things, int count, Range allowed) {
    String expected = allowed.size() == 1 ? Long.toString(allowed.min()) : allowed.toString();
    return allowed.contains(count)
        ? Optional.empty()
        : Optional.of("the number of " + things + " is " + count + ", not " + expected);
  }

  static String quote(String text) {
    return '"' + (text.length() > 100 ? text.substring(0, 100) + "…" : text) + '"';
  }
}
