package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The promises that every generating shape keeps. */
public class ShapeTest {
  private static final Range ALL_LONGS = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

  static List<Shape> shapes() {
    List<Shape> shapes =
        new ArrayList<>(
            List.of(
                grid("# ", new Range(1, 21), new Range(1, 21)),
                grid("x", new Range(1, 1), new Range(1, 1)),
                grid("ab", new Range(1, 5), new Range(1, 1)),
                grid("01é3", new Range(3, 4), new Range(2, 9)),
                ints(new Range(1, 24), new Range(1, 12)),
                ints(new Range(0, 5), new Range(-3, 40)),
                ints(new Range(0, 0), new Range(7, 7)),
                ints(new Range(3, 3), new Range(-90, -80)),
                ints(new Range(1, 6), ALL_LONGS),
                ints(new Range(1, 6), new Range(Long.MIN_VALUE, 2)),
                ints(new Range(2, 6), new Range(Long.MAX_VALUE - 1, Long.MAX_VALUE))));
    String types = "int,long,bigint,double,boolean,text,int[],word[]";
    shapes.add(arguments(types.split(",")));
    for (String bounded :
        List.of(
            "int -5..9",
            "long -5..9",
            "bigint 2..4",
            "double -5..9",
            "boolean",
            "text 0..4 \"xy1\"",
            "int[0..3] -5..9",
            "word[0..3] 2..4 \"xy1\"")) {
      shapes.add(arguments("boolean", bounded));
    }
    FormatTest.sections().forEach(format -> shapes.add(Shape.parse(format)));
    return shapes;
  }

  public static Shape grid(String chars, Range rows, Range cols) {
    return Shape.parse(
        "grid: char[%s][%s] \"%s\"".formatted(rows, cols, chars).replace(" to ", ".."));
  }

  public static Shape ints(Range count, Range range) {
    String type = range.fitsInt() ? "int" : "long";
    return Shape.parse("numbers: %s[%s] %s".formatted(type, count, range).replace(" to ", ".."));
  }

  public static Shape arguments(String... types) {
    return Shape.parse(
        Stream.of(types)
            .map(type -> Value.of(type) + ": " + type)
            .collect(Collectors.joining("\n", "arguments\n", "")));
  }

  static long[] longs(String input) {
    return Tokens.words(input).stream().mapToLong(Long::parseLong).toArray();
  }

  static List<String> generated(Shape shape, long seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    return IntStream.range(0, count).mapToObj(i -> shape.generate(random, i)).toList();
  }

  private static void assertValid(Shape shape, String input) {
    assertWithMessage(input).that(shape.problem(input)).isEmpty();
    assertWithMessage(input).that(input.isEmpty() || input.endsWith("\n")).isTrue();
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void generatedAndMutatedInputsAreValid(Shape shape) {
    SplittableRandom random = new SplittableRandom(2);
    for (String input : generated(shape, 1, 300)) {
      for (int i = 0; i < 5; i++) {
        assertValid(shape, input);
        input = shape.mutate(input, random);
      }
    }
    for (int size : new int[] {0, 3, 1000}) {
      assertValid(shape, shape.ofSize(size, random));
    }
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void anyWalkThroughShrinksStaysValidAndEndsWithoutRepeating(Shape shape) {
    SplittableRandom random = new SplittableRandom(4);
    for (String input : Iterables.filter(generated(shape, 3, 40), each -> each.length() < 600)) {
      Set<String> seen = new HashSet<>();
      for (List<String> next = List.of(input); !next.isEmpty(); ) {
        String current = next.get(random.nextInt(next.size()));
        assertValid(shape, current);
        assertWithMessage(current).that(seen.add(current)).isTrue();
        next = Lists.newArrayList(Iterables.limit(shape.shrink(current), 12));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void tiersHoldValidInputsToTheirLastNumber(Shape shape) {
    assertThat(shape.tiers()).isNotEmpty();
    for (Tier tier : shape.tiers()) {
      for (long number : new long[] {0, tier.count() / 3, tier.count() - 1}) {
        assertValid(shape, tier.input().apply(number));
      }
    }
    List<String> first =
        shape.tiers().stream()
            .flatMap(
                tier -> LongStream.range(0, Math.min(tier.count(), 300)).mapToObj(tier.input()))
            .toList();
    assertThat(first).containsNoDuplicates();
    first.forEach(input -> assertValid(shape, input));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void theLikeliestSignatureTakesEveryInput(Shape shape) {
    assertThat(shape.signatures().size()).isAtMost(42);
    assertThat(shape.signatures()).containsNoDuplicates();
    Signature likeliest = shape.signatures().get(0);
    for (String input : generated(shape, 5, 60)) {
      assertWithMessage(input).that(likeliest.accepts(input)).isTrue();
      assertThat(likeliest.arguments(input.replaceFirst("\n\\z", "")))
          .hasLength(likeliest.types().size());
    }
  }

  /** Stored verdicts depend on these inputs, so they may not drift with the JDK. */
  @Test
  void aSeedGivesTheSameInputsEverywhere() {
    String all =
        shapes().stream()
            .map(shape -> generated(shape, 42, 200).toString())
            .collect(Collectors.joining());
    assertThat(Hashing.sha256().hashString(all, UTF_8).toString()).startsWith("53e5ff6ad458c08d");
  }

  @Property(seed = "1", tries = 300)
  void aRangeListsEachValueOnceNearestZeroFirst(@ForAll byte one, @ForAll byte other) {
    Range range = new Range(Math.min(one, other), Math.max(one, other));
    List<Long> expected =
        LongStream.rangeClosed(range.min(), range.max())
            .boxed()
            .sorted(Comparator.comparing(v -> 2 * Math.abs(v) - (v > 0 ? 1 : 0)))
            .toList();
    assertThat(LongStream.range(0, range.size()).mapToObj(range::nth).toList()).isEqualTo(expected);
    for (int count = 1; count <= expected.size(); count++) {
      List<Long> first = expected.subList(0, count);
      assertThat(range.simplest(count))
          .isEqualTo(new Range(Collections.min(first), Collections.max(first)));
    }
  }

  static String minimise(Shape shape, String input, Predicate<String> fails) {
    String smaller = Iterables.find(shape.shrink(input), fails::test, null);
    return smaller == null ? input : minimise(shape, smaller, fails);
  }

  static List<String> enumerate(List<Tier> tiers) {
    return tiers.stream()
        .flatMap(tier -> LongStream.range(0, tier.count()).mapToObj(tier.input()))
        .toList();
  }
}
