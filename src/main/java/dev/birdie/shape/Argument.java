package dev.birdie.shape;

import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * One line of an {@link Arguments} input. A bound that is absent allows every value, while
 * generated values stay modest.
 *
 * @param range the values of a number or of a list of numbers
 * @param count the length of a list
 * @param length the characters in a string, or the digits of a big integer
 * @param chars the alphabet of a string
 */
public record Argument(
    String name,
    Type type,
    Optional<Range> range,
    Optional<Range> count,
    Optional<Range> length,
    Optional<String> chars) {
  private static final Range ONE = new Range(1, 1);
  private static final Range ANY_LENGTH = new Range(0, Integer.MAX_VALUE);
  private static final Range MODEST_LENGTH = new Range(1, 12);
  private static final Range MODEST_VALUE = new Range(0, 100);
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";
  private static final int LONG_DIGITS = 18;
  private static final int DECIMALS = 3;
  private static final int THOUSAND = 1000;

  /** What kind of value the line holds. */
  public enum Type {
    INT,
    LONG,
    BIGINT,
    DOUBLE,
    BOOLEAN,
    STRING,
    INTS,
    STRINGS;

    /** The name in TOML. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  Optional<String> problem(String line) {
    return switch (type) {
      case INT, LONG -> Tokens.numbersProblem(line, ONE, allowed());
      case INTS -> Tokens.numbersProblem(line, count.orElse(ANY_LENGTH), allowed());
      case BIGINT -> {
        if (length.isEmpty()) {
          yield unless(Tokens.isInteger(line), line, "a plain whole number");
        }
        boolean fits =
            Tokens.isInteger(line) && !line.startsWith("-") && length.get().contains(line.length());
        yield unless(
            fits, line, "a plain whole number of " + length.get() + " digits with no sign");
      }
      case DOUBLE -> {
        boolean fits = ParameterType.DOUBLE.accepts(line) && line.strip().equals(line);
        if (fits && range.isPresent()) {
          double value = Double.parseDouble(line);
          fits = range.get().min() <= value && value <= range.get().max();
        }
        yield unless(fits, line, range.isPresent() ? "a number from " + range.get() : "a number");
      }
      case BOOLEAN -> unless(line.equals("true") || line.equals("false"), line, "true or false");
      case STRING -> stringProblem(line);
      case STRINGS -> {
        List<String> words = Tokens.words(line);
        Optional<String> problem = Tokens.wordsProblem(line, words, count.orElse(ANY_LENGTH));
        for (int i = 0; i < words.size() && problem.isEmpty(); i++) {
          problem = stringProblem(words.get(i));
        }
        yield problem;
      }
    };
  }

  private Optional<String> stringProblem(String text) {
    Optional<String> stray =
        chars.isPresent() ? Tokens.charsProblem(text, chars.get()) : Optional.empty();
    return stray.isPresent()
        ? stray
        : Tokens.countProblem("characters", text.length(), length.orElse(ANY_LENGTH));
  }

  private static Optional<String> unless(boolean valid, String line, String expected) {
    return valid ? Optional.empty() : Optional.of(Tokens.quote(line) + " is not " + expected);
  }

  private Range allowed() {
    return range.orElse(
        type == Type.LONG
            ? new Range(Long.MIN_VALUE, Long.MAX_VALUE)
            : new Range(Integer.MIN_VALUE, Integer.MAX_VALUE));
  }

  /** The lists of numbers that {@link #render} turns into valid lines. */
  Sequences codes() {
    Range values = range.orElse(MODEST_VALUE);
    return switch (type) {
      case INT, LONG -> new Sequences(ONE, values);
      case BIGINT -> new Sequences(length.orElse(new Range(1, 30)), new Range(0, 9));
      case DOUBLE ->
          new Sequences(ONE, new Range(values.min() * THOUSAND, values.max() * THOUSAND));
      case BOOLEAN -> new Sequences(ONE, new Range(0, 1));
      case STRING -> letters();
      case INTS -> new Sequences(count.orElse(MODEST_LENGTH), values);
      case STRINGS -> new Sequences(count.orElse(MODEST_LENGTH), new Range(0, Integer.MAX_VALUE));
    };
  }

  Argument asGenerated() {
    return new Argument(
        name,
        type,
        Optional.of(range.orElse(MODEST_VALUE)),
        Optional.of(count.orElse(MODEST_LENGTH)),
        Optional.of(type == Type.BIGINT ? codes().count() : letters().count()),
        Optional.of(chars.orElse(LETTERS)));
  }

  /** How many valid lines there are; the largest long if there is no end to them. */
  long lineCount() {
    return switch (type) {
      case BOOLEAN -> 2;
      case INT, LONG -> range.isPresent() ? codes().size() : Long.MAX_VALUE;
      case INTS -> range.isPresent() && count.isPresent() ? codes().size() : Long.MAX_VALUE;
      case STRING -> chars.isPresent() && length.isPresent() ? codes().size() : Long.MAX_VALUE;
      case STRINGS ->
          chars.isPresent() && length.isPresent() && count.isPresent()
              ? wordLists().size()
              : Long.MAX_VALUE;
      case BIGINT ->
          length
              .filter(digits -> digits.max() <= LONG_DIGITS)
              .map(digits -> numbersOf(digits).size())
              .orElse(Long.MAX_VALUE);
      case DOUBLE -> Long.MAX_VALUE;
    };
  }

  /** Each valid line has one number below the {@link #lineCount}. */
  String line(long number) {
    return switch (type) {
      case BIGINT -> Long.toString(numbersOf(length.orElseThrow()).nth(number));
      case STRINGS ->
          Arrays.stream(wordLists().nthOfAll(number))
              .mapToObj(word -> spell(letters().nthOfAll(word), chars.orElseThrow()))
              .collect(Collectors.joining(" "));
      default -> render(codes().nthOfAll(number));
    };
  }

  private Sequences wordLists() {
    return new Sequences(count.orElseThrow(), new Range(0, letters().size() - 1));
  }

  private static Range numbersOf(Range digits) {
    return new Range(
        digits.min() == 1 ? 0 : LongMath.pow(10, (int) digits.min() - 1),
        LongMath.pow(10, (int) digits.max()) - 1);
  }

  private Sequences letters() {
    return new Sequences(
        length.orElse(MODEST_LENGTH), new Range(0, chars.orElse(LETTERS).length() - 1));
  }

  String render(long[] codes) {
    return switch (type) {
      case INT, LONG, INTS -> Longs.join(" ", codes);
      case BIGINT -> {
        String digits = spell(codes, "0123456789");
        yield Tokens.isInteger(digits) ? digits : "1" + digits.substring(1);
      }
      case DOUBLE -> BigDecimal.valueOf(codes[0], DECIMALS).stripTrailingZeros().toPlainString();
      case BOOLEAN -> Boolean.toString(codes[0] == 1);
      case STRING -> spell(codes, chars.orElse(LETTERS));
      case STRINGS -> {
        StringJoiner words = new StringJoiner(" ");
        for (long code : codes) {
          words.add(spell(word(code), chars.orElse(LETTERS)));
        }
        yield words.toString();
      }
    };
  }

  /** Equal codes give equal words, and low codes short ones, so lists repeat themselves. */
  private long[] word(long code) {
    Optional<long[]> simple = code < 8 ? letters().nth(code) : Optional.empty();
    Dice dice = new Dice(new SplittableRandom(code));
    return simple.isPresent() ? simple.get() : letters().generate(dice, Sequences.CORNERS);
  }

  private static String spell(long[] codes, String alphabet) {
    StringBuilder text = new StringBuilder();
    for (long code : codes) {
      text.append(alphabet.charAt((int) code));
    }
    return text.toString();
  }

  String mutate(String line, Dice dice) {
    Sequences codes = codes();
    long[] current =
        switch (type) {
          case INT, LONG, INTS -> Tokens.longs(line);
          case STRING -> line.chars().mapToLong(chars.orElse(LETTERS)::indexOf).toArray();
          default -> new long[0];
        };
    boolean usable =
        current.length > 0 && Arrays.stream(current).allMatch(codes.values()::contains);
    return render(usable ? codes.mutate(current, dice) : codes.generate(dice, Sequences.CORNERS));
  }

  Iterable<String> shrink(String line) {
    Iterable<String> edits =
        Iterables.transform(
            Iterables.filter(new TextEdits(line + "\n").shrink(), edit -> !edit.isEmpty()),
            edit -> edit.substring(0, edit.length() - 1));
    Iterable<String> simpler =
        switch (type) {
          case BOOLEAN -> line.equals("true") ? List.of("false") : List.of();
          case INT, LONG, INTS ->
              Iterables.transform(
                  new Ints(type == Type.INTS ? count.orElse(ANY_LENGTH) : ONE, allowed())
                      .shrink(line),
                  String::strip);
          default -> edits;
        };
    return Iterables.filter(simpler, next -> problem(next).isEmpty());
  }

  /** The types that a parameter for this line may have, likeliest first. */
  List<ParameterType> parameterTypes() {
    return switch (type) {
      case INT -> ParameterType.forNumber(allowed());
      case LONG -> {
        List<ParameterType> types = new ArrayList<>(ParameterType.forNumber(allowed()));
        Collections.swap(types, 0, types.indexOf(ParameterType.LONG));
        yield types;
      }
      case BIGINT ->
          List.of(ParameterType.BIG_INTEGER, ParameterType.STRING, ParameterType.CHAR_ARRAY);
      case DOUBLE -> List.of(ParameterType.DOUBLE, ParameterType.STRING);
      case BOOLEAN -> List.of(ParameterType.BOOLEAN, ParameterType.STRING);
      case STRING ->
          ParameterType.FOR_STRING.subList(
              0, ParameterType.FOR_STRING.size() - (length.equals(Optional.of(ONE)) ? 0 : 1));
      case INTS -> ParameterType.forNumbers(allowed());
      case STRINGS ->
          List.of(
              ParameterType.WORD_ARRAY,
              ParameterType.WORD_LIST,
              ParameterType.WORD_STREAM,
              ParameterType.STRING);
    };
  }
}
