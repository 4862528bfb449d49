package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.primitives.Primitives;
import dev.birdie.shape.Signature.Split;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignatureTest {
  private final Shape grid = ShapeTest.grid("# ", new Range(1, 9), new Range(1, 9));
  private final Shape ints = ShapeTest.ints(new Range(1, 9), new Range(1, 9));

  private static Object only(Shape shape, String javaType, String input) {
    return shape.signaturesFor(List.of(javaType)).stream()
        .filter(signature -> signature.accepts(input))
        .findFirst()
        .orElseThrow()
        .arguments(input)[0];
  }

  @Test
  void theLikeliestTypeFollowsTheShape() {
    assertThat(grid.signatures().get(0).toString()).isEqualTo("(String)");
    assertThat(ints.signatures().subList(0, 2).toString()).isEqualTo("[(int[]), (List<Integer>)]");
    assertThat(Shape.NONE.signatures().get(0).toString()).isEqualTo("()");
    assertThat(Shape.TEXT.signatures().size()).isAtMost(40);
  }

  @Test
  void aStringArrayHoldsLinesOfAGridAndWordsOfAList() {
    assertThat(only(grid, "java.lang.String[]", "# \n  \n")).isEqualTo(new String[] {"# ", "  "});
    assertThat(only(ints, "java.lang.String[]", "1 2\n")).isEqualTo(new String[] {"1", "2"});
  }

  @Test
  void onlyWholeTextKeepsTheFinalNewline() {
    assertThat(only(grid, "java.lang.CharSequence", "# \n")).isEqualTo("# \n");
    assertThat(only(grid, "char[][]", "# \n")).isEqualTo(only(grid, "char[][]", "# "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java.util.List",
        "java.util.List<?>",
        "java.util.ArrayList<java.lang.Integer>",
        "java.lang.Iterable<? extends java.lang.Integer>",
        "java.util.Collection<java.lang.Integer>"
      })
  void listsAreFreshAndMutable(String javaType) {
    ((ArrayList<?>) only(ints, javaType, "3 4\n")).clear();
    assertThat(only(ints, javaType, "3 4\n")).isEqualTo(List.of(3, 4));
  }

  @Test
  void typesThatWouldLoseInformationDoNotFit() {
    assertThat(
            ShapeTest.ints(new Range(1, 9), new Range(0, 1L << 40)).signaturesFor(List.of("int[]")))
        .isEmpty();
    assertThat(ints.signaturesFor(List.of("int"))).isEmpty();
    assertThat(grid.signaturesFor(List.of("java.util.List<java.lang.Integer>"))).isEmpty();
    assertThat(grid.signaturesFor(List.of())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "int,SCALAR,2147483648",
    "int,SCALAR,0x7",
    "int,SCALAR,1 2",
    "long,SCALAR,1.5",
    "double,SCALAR,NaN",
    "double,SCALAR,1f",
    "double,SCALAR,1e999",
    "double,SCALAR,9007199254740993",
    "char,TEXT,ab",
    "boolean,SCALAR,yes",
    "int[],WORDS,1 x",
    "int[][],DIGITS,1#"
  })
  void inputThatDoesNotParseIsNotAccepted(
      String type, ParameterType.Decoding decoding, String input) {
    assertThat(new Signature(ParameterType.of(decoding, type), Split.WHOLE).accepts(input + "\n"))
        .isFalse();
  }

  @Test
  void eachValueHasTheTypeThatItsNameSays() throws Exception {
    for (ParameterType type : Parameters.forText(true)) {
      String raw = type.javaName().replaceFirst("<.*", "");
      String text = raw.startsWith("boolean") ? "true" : "7";
      int depth =
          type.decoding() == ParameterType.Decoding.LITERAL
              ? JavaType.of(type.javaName()).erased().split("\\[").length - 1
              : 0;
      Class<?> actual = type.parse("[".repeat(depth) + text + "]".repeat(depth) + "\n").getClass();

      assertWithMessage("%s", type)
          .that(
              raw.startsWith("java.util")
                  ? Class.forName(raw).isAssignableFrom(actual)
                  : Primitives.unwrap(actual).getTypeName().equals(raw))
          .isTrue();
    }
  }

  @Test
  void aFormatsFieldsComeWithOrWithoutTheirCounts() {
    Shape shape = Shape.parse("n: int 1..9, k: int 1..9\nrepeat n\n x: int 0..9, y: int 0..9");
    int[][] points = {{1, 2}, {3, 4}};

    assertThat(shape.signatures().get(0).arguments("2 7\n1 2\n3 4\n"))
        .isEqualTo(new Object[] {7, points});
    assertThat(
            shape
                .signaturesFor(List.of("long", "int", "int[][]"))
                .get(0)
                .arguments("2 7\n1 2\n3 4"))
        .isEqualTo(new Object[] {2L, 7, points});
  }

  @Test
  void textFillsSeveralParametersFromWordsOrLines() {
    List<Signature> candidates = Shape.TEXT.signaturesFor(List.of("java.lang.Integer", "long[]"));
    Signature fitting =
        candidates.stream()
            .filter(signature -> signature.accepts("2\n5 6\n"))
            .findFirst()
            .orElseThrow();
    assertThat(fitting.arguments("2\n5 6\n")).isEqualTo(new Object[] {2, new long[] {5, 6}});
  }

  @Test
  void typedArgumentsComeOneToALine() {
    Shape shape = ShapeTest.arguments("bigint", "word[]", "text");
    assertThat(shape.signatures().get(0).arguments("-12\na b\n"))
        .isEqualTo(new Object[] {BigInteger.valueOf(-12), new String[] {"a", "b"}, ""});
    assertThat(shape.problem("x\na\nb\n").orElseThrow()).contains("line 1 (bigint)");
  }

  @Test
  void aFixedCountOfNumbersMayBeSeparateParameters() {
    Shape pair = ShapeTest.ints(new Range(2, 2), new Range(0, 9));
    assertThat(pair.signaturesFor(List.of("int", "long")).get(0).arguments("3 4\n"))
        .isEqualTo(new Object[] {3, 4L});
  }

  @Test
  void anUnusedParameterGetsNull() {
    assertThat(Shape.NONE.signaturesFor(List.of("java.lang.Object")).get(0).arguments(""))
        .isEqualTo(new Object[] {null});
    assertThat(Shape.NONE.signaturesFor(List.of()).get(0).arguments("")).isEmpty();
  }
}
