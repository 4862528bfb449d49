package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TextTest {
  private final Shape text = Shape.TEXT;

  @Test
  void shrinkingKeepsALeadingCountTrue() {
    Predicate<String> validAndLarge =
        input -> {
          long[] numbers = ShapeTest.longs(input);
          return numbers.length > 1 && numbers[0] == numbers.length - 1 && Longs.max(numbers) >= 50;
        };
    assertThat(ShapeTest.minimise(text, "5\n3 9 777 4 1\n", validAndLarge)).isEqualTo("1\n50\n");
  }

  @Property(seed = "1", tries = 300)
  void everyShrinkIsSmallerAndStillNormalised(@ForAll("inputs") String input) {
    for (String next : text.shrink(input)) {
      assertWithMessage(next)
          .that(
              next.length() < input.length()
                  || next.length() == input.length() && next.compareTo(input) < 0)
          .isTrue();
      assertThat(next).endsWith("\n");
      assertThat(UTF_8.newEncoder().canEncode(next)).isTrue();
    }
    assertThat(text.mutate(input, new SplittableRandom(input.hashCode())).lines().count())
        .isEqualTo(input.lines().count());
  }

  @Provide
  Arbitrary<String> inputs() {
    return Arbitraries.of("0", "1", "7", "-", " ", " ", "\n", "a", "😀")
        .list()
        .ofMaxSize(14)
        .map(parts -> String.join("", parts) + "\n");
  }
}
