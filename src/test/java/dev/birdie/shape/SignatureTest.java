package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.shape.Signature.Split;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignatureTest {
  private final Shape grid = new Grid("# ", new Range(1, 9), new Range(1, 9));
  private final Shape ints = new Ints(new Range(1, 9), new Range(1, 9));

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
    assertThat(new NoInput().signatures().get(0).toString()).isEqualTo("()");
    assertThat(new Text().signatures().size()).isAtMost(40);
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
    assertThat(new Ints(new Range(1, 9), new Range(0, 1L << 40)).signaturesFor(List.of("int[]")))
        .isEmpty();
    assertThat(ints.signaturesFor(List.of("int"))).isEmpty();
    assertThat(grid.signaturesFor(List.of("java.util.List<java.lang.Integer>"))).isEmpty();
    assertThat(grid.signaturesFor(List.of())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "INT,2147483648",
    "INT,0x7",
    "INT,1 2",
    "LONG,1.5",
    "DOUBLE,NaN",
    "DOUBLE,1f",
    "DOUBLE,1e999",
    "DOUBLE,9007199254740993",
    "CHAR,ab",
    "BOOLEAN,yes",
    "INT_ARRAY,1 x",
    "DIGIT_GRID,1#"
  })
  void inputThatDoesNotParseIsNotAccepted(ParameterType type, String input) {
    assertThat(new Signature(List.of(type), Split.WHOLE).accepts(input + "\n")).isFalse();
  }

  @ParameterizedTest
  @EnumSource(
      names = {"BOOLEAN", "UNUSED"},
      mode = EnumSource.Mode.EXCLUDE)
  void eachValueHasTheTypeThatItsNameSays(ParameterType type) throws Exception {
    Class<?> actual = Values.parse(type, "7\n").getClass();
    String raw = type.javaName().replaceFirst("<.*", "");
    assertThat(
            raw.startsWith("java.util")
                ? Class.forName(raw).isAssignableFrom(actual)
                : type.fits(actual.getTypeName()))
        .isTrue();
  }

  @Test
  void textFillsSeveralParametersFromWordsOrLines() {
    List<Signature> candidates = new Text().signaturesFor(List.of("java.lang.Integer", "long[]"));
    Signature fitting =
        candidates.stream()
            .filter(signature -> signature.accepts("2\n5 6\n"))
            .findFirst()
            .orElseThrow();
    assertThat(fitting.arguments("2\n5 6\n")).isEqualTo(new Object[] {2, new long[] {5, 6}});
  }

  @Test
  void typedArgumentsComeOneToALine() {
    Shape shape =
        new Arguments(
            Stream.of(Argument.Type.BIGINT, Argument.Type.STRINGS, Argument.Type.STRING)
                .map(ShapeTest::unbounded)
                .toList());
    assertThat(shape.signatures().get(0).arguments("-12\na b\n"))
        .isEqualTo(new Object[] {BigInteger.valueOf(-12), new String[] {"a", "b"}, ""});
    assertThat(shape.problem("x\na\nb\n").orElseThrow()).contains("line 1 (bigint)");
  }

  @Test
  void aFixedCountOfNumbersMayBeSeparateParameters() {
    Shape pair = new Ints(new Range(2, 2), new Range(0, 9));
    assertThat(pair.signaturesFor(List.of("int", "long")).get(0).arguments("3 4\n"))
        .isEqualTo(new Object[] {3, 4L});
  }

  @Test
  void anUnusedParameterGetsNull() {
    assertThat(new NoInput().signaturesFor(List.of("java.lang.Object")).get(0).arguments(""))
        .isEqualTo(new Object[] {null});
    assertThat(new NoInput().signaturesFor(List.of()).get(0).arguments("")).isEmpty();
  }
}
