package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.source.BadInputException;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
      [1, [2, 3,], []] -> [1,[2,3],[]]
      (True, None, 'ab', 'c') -> [true,null,"ab",'c']
      new int[][] {{1}, new int[]{-2, +3}} -> [[1],[-2,3]]
      List.of(10L, 1_000, 0xff, .5, 2., 1e3, 1.50f, -0) -> [10,1000,255,0.5,2.0,1.0e3,1.50,0]
      "a\\n\\u00e9\\x41\\101\\"\\0" -> "a\\néAA\\"\\u0000"
      '\\'' -> '\\''
      """)
  void literalsOfEachLanguagePrintInOneWay(String literal, String canonical) {
    assertThat(Value.parse(literal).toString()).isEqualTo(canonical);
    assertThat(Value.parse(canonical)).isEqualTo(Value.parse(literal));
  }

  @Test
  void argumentsAreSplitAtTheirOwnCommas() {
    assertThat(Value.parse("[[1,2], \"a,b\", 4]").items().toString())
        .isEqualTo("[[1,2], \"a,b\", 4]");
    assertThat(Value.parse("[ ]").items()).isEmpty();
  }

  @Test
  void anyTextIsALiteralThatPrintsBackOrIsRefusedWithItsColumn() {
    SplittableRandom random = new SplittableRandom(1);
    String[] pieces =
        "[ ] [ ] ( ) { } , , 1 0 - . e \" \" ' \\ u x true None new int 😀 \n".split(" ");
    int parsed = 0;
    for (int i = 0; i < 30_000; i++) {
      String text =
          random
              .ints(random.nextInt(7), 0, pieces.length)
              .mapToObj(at -> pieces[at])
              .collect(Collectors.joining());
      try {
        Value value = Value.parse(text);
        assertWithMessage(text).that(Value.parse(value.toString())).isEqualTo(value);
        parsed++;
      } catch (BadInputException refused) {
        assertWithMessage(text).that(refused.getMessage()).startsWith("column ");
      }
    }
    assertThat(parsed).isAtLeast(500);
    assertThrows(BadInputException.class, () -> Value.parse("[".repeat(100_000)));
  }
}
