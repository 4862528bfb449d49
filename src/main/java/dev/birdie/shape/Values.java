package dev.birdie.shape;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns text into the value of a parameter, refusing whatever would lose information. */
final class Values {
  private Values() {}

  static Object parse(ParameterType type, String text) {
    return switch (type) {
      case STRING, UNUSED -> text;
      case CHAR_ARRAY -> text.toCharArray();
      case BYTE_ARRAY -> text.getBytes(UTF_8);
      case CODE_ARRAY -> text.chars().toArray();
      case CODE_STREAM -> text.chars();
      case LINE_ARRAY -> Tokens.lines(text).toArray(new String[0]);
      case LINE_LIST -> Tokens.lines(text);
      case LINE_STREAM -> Tokens.lines(text).stream();
      case WORD_ARRAY -> Tokens.words(text).toArray(new String[0]);
      case WORD_LIST -> Tokens.words(text);
      case WORD_STREAM -> Tokens.words(text).stream();
      case CHAR_GRID -> each(ParameterType.CHAR_ARRAY, Tokens.lines(text)).toArray(new char[0][]);
      case CODE_GRID -> each(ParameterType.CODE_ARRAY, Tokens.lines(text)).toArray(new int[0][]);
      case DIGIT_GRID -> Tokens.lines(text).stream().map(Values::digits).toArray(int[][]::new);
      case INT_GRID -> each(ParameterType.INT_ARRAY, Tokens.lines(text)).toArray(new int[0][]);
      case INT_ARRAY -> ints(text);
      case LONG_ARRAY -> longs(text);
      case DOUBLE_ARRAY -> Tokens.words(text).stream().mapToDouble(Values::decimal).toArray();
      case INTEGER_ARRAY -> each(ParameterType.INT, Tokens.words(text)).toArray(new Integer[0]);
      case BIG_INTEGER_ARRAY ->
          each(ParameterType.BIG_INTEGER, Tokens.words(text)).toArray(new BigInteger[0]);
      case INTEGER_LIST -> each(ParameterType.INT, Tokens.words(text));
      case LONG_LIST -> each(ParameterType.LONG, Tokens.words(text));
      case BIG_INTEGER_LIST -> each(ParameterType.BIG_INTEGER, Tokens.words(text));
      case INT_STREAM -> Arrays.stream(ints(text));
      case LONG_STREAM -> Arrays.stream(longs(text));
      case INTEGER_STREAM -> Arrays.stream(ints(text)).boxed();
      case INT -> Integer.valueOf(integer(text));
      case LONG -> Long.valueOf(integer(text));
      case BIG_INTEGER -> new BigInteger(integer(text));
      case DOUBLE -> Double.valueOf(decimal(text));
      case BOOLEAN -> {
        require(text.strip().equals("true") || text.strip().equals("false"), text, "true or false");
        yield Boolean.valueOf(text.strip());
      }
      case CHAR -> {
        require(
            text.length() == 1 || text.length() == 2 && text.endsWith("\n"), text, "one character");
        yield Character.valueOf(text.charAt(0));
      }
    };
  }

  private static List<Object> each(ParameterType type, List<String> parts) {
    List<Object> values = new ArrayList<>(parts.size());
    for (String part : parts) {
      values.add(parse(type, part));
    }
    return values;
  }

  private static int[] ints(String text) {
    List<String> words = Tokens.words(text);
    int[] numbers = new int[words.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Integer.parseInt(integer(words.get(i)));
    }
    return numbers;
  }

  private static long[] longs(String text) {
    return Tokens.words(text).stream().mapToLong(word -> Long.parseLong(integer(word))).toArray();
  }

  private static int[] digits(String line) {
    int[] digits = line.chars().map(c -> c - '0').toArray();
    require(Arrays.stream(digits).allMatch(digit -> digit >= 0 && digit <= 9), line, "all digits");
    return digits;
  }

  private static String integer(String text) {
    String word = text.strip();
    // A text puzzle's validator may allow 007, which Scanner would read too.
    require(Tokens.isInteger(word) || word.matches("[+-]?\\d+"), word, "a whole number");
    return word;
  }

  private static double decimal(String text) {
    String word = text.strip();
    // BigDecimal refuses NaN, hexadecimal and type suffixes, which parseDouble takes.
    require(word.length() < 400, word, "a double");
    BigDecimal exact = new BigDecimal(word);
    double value = exact.doubleValue();
    boolean whole = Tokens.isInteger(word);
    require(
        Double.isFinite(value) && (!whole || exact.compareTo(new BigDecimal(value)) == 0),
        word,
        "a double");
    return value;
  }

  private static void require(boolean valid, String text, String expected) {
    if (!valid) {
      throw new IllegalArgumentException(Tokens.quote(text) + " is not " + expected);
    }
  }
}
