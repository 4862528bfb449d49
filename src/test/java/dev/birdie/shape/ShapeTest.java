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
import java.util.Optional;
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
class ShapeTest {
  private static final Range ALL_LONGS = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

  static List<Shape> shapes() {
    List<Shape> shapes =
        new ArrayList<>(
            List.of(
                new Grid("# ", new Range(1, 21), new Range(1, 21)),
                new Grid("x", new Range(1, 1), new Range(1, 1)),
                new Grid("ab", new Range(1, 5), new Range(1, 1)),
                new Grid("01é3", new Range(3, 4), new Range(2, 9)),
                new Ints(new Range(1, 24), new Range(1, 12)),
                new Ints(new Range(0, 5), new Range(-3, 40)),
                new Ints(new Range(0, 0), new Range(7, 7)),
                new Ints(new Range(3, 3), new Range(-90, -80)),
                new Ints(new Range(1, 6), ALL_LONGS),
                new Ints(new Range(1, 6), new Range(Long.MIN_VALUE, 2)),
                new Ints(new Range(2, 6), new Range(Long.MAX_VALUE - 1, Long.MAX_VALUE))));
    shapes.add(new Arguments(Stream.of(Argument.Type.values()).map(ShapeTest::unbounded).toList()));
    for (Argument.Type type : Argument.Type.values()) {
      var length = Optional.of(new Range(type == Argument.Type.STRING ? 0 : 2, 4));
      var bounded =
          new Argument(
              "a",
              type,
              Optional.of(new Range(-5, 9)),
              Optional.of(new Range(0, 3)),
              length,
              Optional.of("xy1"));
      shapes.add(new Arguments(List.of(unbounded(Argument.Type.BOOLEAN), bounded)));
    }
    return shapes;
  }

  static Argument unbounded(Argument.Type type) {
    return new Argument(
        type.toString(),
        type,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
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
    for (String input : generated(shape, 3, 40)) {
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
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void theLikeliestSignatureTakesEveryInput(Shape shape) {
    assertThat(shape.signatures().size()).isAtMost(40);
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
    assertThat(Hashing.sha256().hashString(all, UTF_8).toString()).startsWith("fa6e69acb43282d8");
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
