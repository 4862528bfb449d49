package dev.birdie.shape;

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

  static long[] longs(String text) {
    List<String> words = words(text);
    long[] numbers = new long[words.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Long.parseLong(words.get(i));
    }
    return numbers;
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

  /** Why the line is not numbers within the bounds with one space between each two. */
  static Optional<String> numbersProblem(String line, Range count, Range values) {
    List<String> words = words(line);
    for (String word : words) {
      OptionalLong number = toLong(word);
      if (number.isEmpty() || !values.contains(number.getAsLong())) {
        return Optional.of(quote(word) + " is not a plain whole number from " + values);
      }
    }
    return wordsProblem(line, words, count);
  }

  static Optional<String> wordsProblem(String line, List<String> words, Range count) {
    if (!String.join(" ", words).equals(line)) {
      return Optional.of(
          "the values must be on one line, with one space between each two and none at the ends");
    }
    return countProblem("values", words.size(), count);
  }

  static Optional<String> countProblem(String things, int count, Range allowed) {
    String expected = allowed.size() == 1 ? Long.toString(allowed.min()) : allowed.toString();
    return allowed.contains(count)
        ? Optional.empty()
        : Optional.of("the number of " + things + " is " + count + ", not " + expected);
  }

  static Optional<String> charsProblem(String text, String allowed) {
    for (int i = 0; i < text.length(); i++) {
      if (allowed.indexOf(text.charAt(i)) < 0) {
        String found = quote(Character.toString(text.codePointAt(i)));
        return Optional.of(found + " at column " + (i + 1) + " is not one of " + quote(allowed));
      }
    }
    return Optional.empty();
  }

  static String quote(String text) {
    return '"' + (text.length() > 100 ? text.substring(0, 100) + "…" : text) + '"';
  }
}
