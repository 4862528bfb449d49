package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntsTest {
  private final Shape ints = ShapeTest.ints(new Range(1, 24), new Range(1, 12));

  @Test
  void theFirstInputsAreTheCorners() {
    assertThat(ShapeTest.generated(ints, 1, 12))
        .containsAtLeast("1\n", "12\n", "1 ".repeat(23) + "1\n", "12 ".repeat(23) + "12\n");
  }

  @Test
  void tiersOfASmallSpaceHoldEveryListOnce() {
    List<Tier> tiers = ShapeTest.ints(new Range(0, 5), new Range(-1, 3)).tiers();
    List<String> all = ShapeTest.enumerate(tiers);
    assertThat(all).containsNoDuplicates();
    assertThat(all).hasSize(1 + 5 + 25 + 125 + 625 + 3125);
    assertThat(Iterables.getLast(tiers).covers())
        .isEqualTo("every list of up to 5 numbers from -1 to 3");
  }

  @Test
  void eachTierCoversWhatItClaims() {
    for (int count = 1; count <= 6; count++) {
      List<Tier> tiers = ints.tiers().subList(0, count);
      List<long[]> lists =
          ShapeTest.enumerate(tiers).stream().distinct().map(ShapeTest::longs).toList();
      Matcher claim =
          Pattern.compile("up to (\\d+) numbers? from 1 to (\\d+)")
              .matcher(tiers.get(count - 1).covers());
      assertThat(claim.find()).isTrue();
      do {
        int length = Integer.parseInt(claim.group(1));
        int top = Integer.parseInt(claim.group(2));
        assertThat(
                lists.stream()
                    .filter(list -> list.length <= length && Longs.max(list) <= top)
                    .count())
            .isEqualTo(IntStream.rangeClosed(1, length).mapToLong(n -> LongMath.pow(top, n)).sum());
      } while (claim.find());
    }
  }

  @Test
  void shrinkingLowersNeighboursTogether() {
    Predicate<String> hasRise =
        input -> {
          long[] list = ShapeTest.longs(input);
          return IntStream.range(1, list.length).anyMatch(i -> list[i] == list[i - 1] + 3);
        };
    assertThat(ShapeTest.minimise(ints, "5 12 8 11 2\n", hasRise)).isEqualTo("1 4\n");
  }

  @Test
  void shrinkingRaisesNumbersToReachAShorterList() {
    Predicate<String> sumsToFour = input -> LongStream.of(ShapeTest.longs(input)).sum() == 4;
    assertThat(ShapeTest.minimise(ints, "1 1 1 1\n", sumsToFour)).isEqualTo("2 2\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "0\n",
        "13\n",
        "1  2\n",
        "1 2 \n",
        "1\n2\n",
        "+1\n",
        "01\n",
        "١\n",
        "99999999999999999999\n"
      })
  void anythingButOnePlainLineWithinBoundsIsAProblem(String input) {
    assertThat(ints.problem(input)).isPresent();
  }
}
