package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlanterTest {
  private static List<String> planted(Shape shape, String... constants) {
    return new Planter(shape, List.of(constants))
        .inputs(ShapeTest.generated(shape, 1, 40).subList(30, 40), new SplittableRandom(1));
  }

  @ParameterizedTest
  @MethodSource("dev.birdie.shape.ShapeTest#shapes")
  void whatIsPlantedFitsTheShape(Shape shape) {
    String[] constants = {"3", "-85", "xy", "a b", "$1\\", "\r", "" + Long.MIN_VALUE, "35"};
    List<String> inputs = new ArrayList<>(planted(shape, constants));
    Planter planter = new Planter(shape, List.of(constants));
    SplittableRandom random = new SplittableRandom(1);
    ShapeTest.generated(shape, 1, 100).forEach(input -> inputs.add(planter.plant(input, random)));
    for (String input : inputs) {
      assertWithMessage(input).that(shape.problem(input)).isEmpty();
    }
  }

  @Test
  void constantsBecomeValuesLengthsAndMixes() {
    assertThat(planted(ShapeTest.ints(new Range(2, 2), new Range(1, 99_999)), "1234", "56789"))
        .contains("1234 56789\n");
    assertThat(planted(ShapeTest.ints(new Range(1, 999), new Range(1, 1)), "617"))
        .contains("1 ".repeat(616) + "1\n");
    assertThat(planted(ShapeTest.arguments("text"), "fizz")).contains("fizz\n");
  }

  @ParameterizedTest
  @MethodSource("dev.birdie.shape.ShapeTest#shapes")
  void aSmallShapeNumbersEachOfItsInputsOnce(Shape shape) {
    long count = shape.inputCount() > 20_000 ? 0 : shape.inputCount();
    List<String> all = LongStream.range(0, count).mapToObj(shape::input).toList();
    assertThat(Set.copyOf(all)).hasSize((int) count);
    assertThat(all.stream().flatMap(input -> shape.problem(input).stream())).isEmpty();
    assertThat(all)
        .containsAtLeastElementsIn(Set.copyOf(ShapeTest.generated(shape, 1, count == 0 ? 0 : 200)));
  }
}
