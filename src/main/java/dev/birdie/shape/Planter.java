package dev.birdie.shape;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Puts the constants of some code into inputs, to reach the branches that compare with them. */
public final class Planter {
  private static final int PAIRED = 6;
  private static final int FIRST_WORDS = 4;
  private static final int MIXES = 40;
  private static final Pattern WORD = Pattern.compile("\\S+");

  private final Shape shape;
  private final List<String> exact;
  private final List<String> derived;

  /** Where a shape states no bound, a large constant could be past what the reference can do. */
  public Planter(Shape shape, List<String> constants) {
    this.shape = shape.asGenerated();
    long[] numbers =
        constants.stream().flatMapToLong(each -> Tokens.toLong(each).stream()).toArray();
    Stream<String> characters =
        Arrays.stream(numbers)
            .filter(code -> code > ' ' && code <= '~')
            .mapToObj(code -> Character.toString((int) code));
    exact =
        Stream.concat(constants.stream(), characters).filter(Planter::isPlain).distinct().toList();
    derived = derived(numbers).distinct().mapToObj(Long::toString).toList();
  }

  /** Different inputs that fit the shape, the likeliest first, made from some small valid ones. */
  public List<String> inputs(List<String> bases, SplittableRandom random) {
    if (bases.isEmpty() || exact.isEmpty()) {
      return List.of();
    }
    Dice dice = new Dice(random);
    Set<String> made = new LinkedHashSet<>();
    for (String constant : exact) {
      made.addAll(places(any(bases, dice), constant, dice));
      made.addAll(sized(constant, dice));
    }
    for (int i = 0; i < MIXES; i++) {
      made.add(mixed(any(bases, dice), dice));
    }
    for (String number : derived) {
      made.addAll(asWords(any(bases, dice), number));
    }
    return made.stream().filter(this::fits).toList();
  }

  /** A valid input with a constant put somewhere in it; as it was, if that would not fit. */
  public String plant(String input, SplittableRandom random) {
    if (exact.isEmpty()) {
      return input;
    }
    Dice dice = new Dice(random);
    String constant = any(derived.isEmpty() || dice.oneIn(2) ? exact : derived, dice);
    List<MatchResult> words = WORD.matcher(input).results().toList();
    String planted =
        words.isEmpty() || dice.oneIn(3)
            ? any(places(input, constant, dice), dice)
            : replaced(input, any(words, dice), constant);
    return fits(planted) ? planted : input;
  }

  /** The neighbours of each number, and what an input must be for one step to lead to it. */
  private static LongStream derived(long[] numbers) {
    long[] paired = Arrays.copyOf(numbers, Math.min(PAIRED, numbers.length));
    return LongStream.concat(
        Arrays.stream(numbers)
            .flatMap(n -> LongStream.of(n + 1, n - 1, -n, Math.round(Math.sqrt((double) n)))),
        Arrays.stream(paired)
            .flatMap(
                a ->
                    Arrays.stream(paired)
                        .flatMap(b -> LongStream.of(a + b, a - b, a * b, b == 0 ? a : a / b))));
  }

  private static List<String> places(String input, String constant, Dice dice) {
    List<String> made = asWords(input, constant);
    made.add(WORD.matcher(input).replaceAll(Matcher.quoteReplacement(constant)));
    List<String> lines = input.isEmpty() ? List.of("") : Tokens.lines(input);
    int index = dice.below(lines.size());
    String line = lines.get(index);
    int spare = Math.max(0, line.length() - constant.length());
    int at = dice.below(spare + 1);
    for (String other :
        List.of(
            constant,
            constant + line.substring(line.length() - spare),
            line.substring(0, spare) + constant,
            line.substring(0, at) + constant + line.substring(line.length() - spare + at))) {
      List<String> copy = new ArrayList<>(lines);
      copy.set(index, other);
      made.add(Tokens.joinLines(copy));
    }
    return made;
  }

  /** The input with the constant for each of its first words in turn, and for its last. */
  private static List<String> asWords(String input, String constant) {
    List<MatchResult> words = WORD.matcher(input).results().toList();
    List<String> made = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      if (i < FIRST_WORDS || i == words.size() - 1) {
        made.add(replaced(input, words.get(i), constant));
      }
    }
    return made;
  }

  /** Inputs whose length is the constant, or one more. */
  private List<String> sized(String constant, Dice dice) {
    long size = Tokens.toLong(constant).orElse(-1);
    return size < shape.smallestSize() || size >= shape.largestSize().orElse(0)
        ? List.of()
        : List.of(
            shape.ofSize((int) size, dice.random()), shape.ofSize((int) size + 1, dice.random()));
  }

  /** For a branch that takes several constants at once. */
  private String mixed(String input, Dice dice) {
    String mixed = input;
    for (MatchResult word :
        Lists.reverse(WORD.matcher(input).results().limit(FIRST_WORDS).toList())) {
      String before = mixed;
      mixed =
          Stream.generate(() -> replaced(before, word, any(exact, dice)))
              .limit(PAIRED)
              .filter(this::fits)
              .findFirst()
              .orElse(before);
    }
    return mixed;
  }

  private boolean fits(String input) {
    return isPlain(input.replace('\n', ' ')) && shape.problem(input).isEmpty();
  }

  /** Whether a text would read back from a case's file as it is. */
  private static boolean isPlain(String text) {
    return text.codePoints()
        .noneMatch(
            c ->
                (c < ' ' && c != '\t')
                    || c == 0xFEFF
                    || Character.getType(c) == Character.SURROGATE);
  }

  private static String replaced(String input, MatchResult word, String constant) {
    return input.substring(0, word.start()) + constant + input.substring(word.end());
  }

  private static <T> T any(List<T> options, Dice dice) {
    return options.get(dice.below(options.size()));
  }
}
