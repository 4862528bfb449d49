package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.shape.Range;
import dev.birdie.shape.Shape;
import dev.birdie.shape.ShapeTest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SweepTest {
  private static Sweep sweep(Shape shape) {
    return new Sweep(shape.tiers(), shape.inputCount());
  }

  @Test
  void claimsNoTierWhileAStretchOfItIsOutstanding() {
    Sweep sweep = sweep(ShapeTest.grid("# ", new Range(1, 21), new Range(1, 21)));
    Sweep.Stretch first = sweep.take(5);
    sweep.pass(sweep.take(100));
    assertThat(sweep.claim()).isEmpty();
    sweep.pass(first);
    assertThat(sweep.claim()).hasValue(new Sweep.Claim("every grid up to 2×2", 2 + 4 + 4 + 16));
    assertThat(sweep.isExhausted()).isFalse();
  }

  @Property(tries = 30, seed = "1")
  void anExhaustedSpaceHoldsEveryInputThatTheShapeMakes(
      @ForAll @IntRange(min = 1, max = 3) int length,
      @ForAll @IntRange(min = -2, max = 2) int low,
      @ForAll @IntRange(max = 3) int spread) {
    Range count = new Range(1, length);
    Range values = new Range(low, low + spread);
    for (Shape shape :
        List.of(
            ShapeTest.grid("ab", count, new Range(1, 1 + spread)),
            ShapeTest.ints(new Range(0, length), values),
            ShapeTest.arguments("int[1.." + length + "] " + low + ".." + values.max()))) {
      Sweep sweep = sweep(shape);
      Sweep.Stretch all = sweep.take(1 << 20);
      sweep.pass(all);
      assertThat(sweep.isExhausted()).isTrue();
      Set<String> swept = new HashSet<>(sweep.inputs(all));
      assertThat(swept).hasSize((int) shape.inputCount());
      SplittableRandom random = new SplittableRandom(1);
      for (int index = 0; index < 200; index++) {
        assertThat(swept).contains(shape.generate(random, index));
      }
    }
  }

  @Test
  void aSpaceWithNoStatedBoundIsNeverExhausted() {
    assertThat(sweep(ShapeTest.arguments("int")).isWholeSpace()).isFalse();
  }
}
