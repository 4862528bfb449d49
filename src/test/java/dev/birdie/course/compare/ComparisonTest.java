package dev.birdie.course.compare;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  private static final OptionalDouble NONE = OptionalDouble.empty();

  private static boolean accepts(Comparison comparison, String expected, String actual) {
    return comparison.accepts(expected.getBytes(UTF_8), actual.getBytes(UTF_8));
  }

  @Provide
  Arbitrary<String> outputs() {
    return Arbitraries.strings().withChars("aA \n\r\t").ofMaxLength(4);
  }

  @Property(seed = "1", tries = 3000)
  void golfAgreesWithTrimmingByRegularExpression(
      @ForAll("outputs") String expected, @ForAll("outputs") String actual) {
    UnaryOperator<String> trim = text -> text.replaceAll("[ \t\r]+\n", "\n").stripTrailing();
    assertThat(accepts(new GolfComparison(), expected, actual))
        .isEqualTo(trim.apply(expected).equals(trim.apply(actual)));
  }

  @Property(seed = "1", tries = 3000)
  void tokensAgreeWithSplitting(
      @ForAll("outputs") String expected,
      @ForAll("outputs") String actual,
      @ForAll boolean caseSensitive,
      @ForAll boolean spaceSensitive) {
    UnaryOperator<String> canonical =
        text -> {
          String spaced = spaceSensitive ? text : text.strip().replaceAll("\\s+", " ");
          return caseSensitive ? spaced : spaced.toLowerCase(Locale.ROOT);
        };
    assertThat(
            accepts(
                new TokenComparison(caseSensitive, spaceSensitive, NONE, NONE), expected, actual))
        .isEqualTo(canonical.apply(expected).equals(canonical.apply(actual)));
  }

  @Property(seed = "1", tries = 3000)
  void aNumberIsWhatTheKattisGrammarSays(@ForAll("numerals") String token) {
    double value = new Cursor(token.getBytes(UTF_8)).nextToken().toDouble();
    assertThat(!Double.isNaN(value))
        .isEqualTo(token.matches("[+-]?(\\d*\\.\\d+|\\d+\\.|\\d+)([Ee][+-]?\\d+)?"));
  }

  @Provide
  Arbitrary<String> numerals() {
    return Arbitraries.strings().withChars("01+-.eEfx").ofMaxLength(5);
  }

  @ParameterizedTest
  @CsvSource({
    ",,1.0,1,false",
    ",,É,é,false",
    "0,,0.0314,3.14000000e-2,true",
    "0.5,,1,1.5,true",
    "0.5,,1,1.51,false",
    ",0.5,-10,-15,true",
    ",0.5,10,20,false",
    ",0.5,20,10,true",
    ",0.5,0,1e-9,false",
    "0.1,0.1,100,109,true",
    "0.1,0.1,0,.1,true",
    "1,,1,NaN,false",
    "1,,1,1f,false",
    "1,,1,0x1p0,false",
    "1,,inf,INF,true",
    ",1,1e999,2e999,false",
    "1,,1 2,1,false",
    "1,,0,0 0,false"
  })
  void tolerancesApplyToNumbersOfTheAnswer(
      Double absolute, Double relative, String expected, String actual, boolean accepted) {
    Comparison tokens =
        new TokenComparison(
            false,
            false,
            absolute == null ? NONE : OptionalDouble.of(absolute),
            relative == null ? NONE : OptionalDouble.of(relative));
    assertThat(accepts(tokens, expected, actual)).isEqualTo(accepted);
  }

  @Test
  void exactIgnoresOnlyTheFinalNewline() {
    assertThat(accepts(new ExactComparison(), "a\n", "a")).isTrue();
    assertThat(accepts(new ExactComparison(), "a\n", "a \n")).isFalse();
    assertThat(accepts(new ExactComparison(), "a\n", "a\n\n")).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "374|Part 1: 374.|true", "374|sum=374 steps|true", "374|1374|false", "374|-374|false",
            "374|0.374|false", "374|.374|false", "374|done...374|true", "374|1,374|false",
        "374|374 in 5 ms|false", "374|day-374|true", "374|--374|true", "374|none|false",
            "-5|x=-5|true", "7|8.2E7|false", "82000000|8.2E7|true", "82000210|82,000,210|true",
        "3|[1,2,3]|true", "9007199254740993|9007199254740992|false", "1|1e99999999999|false",
            "none|none|true", "none|some|false"
      })
  void theLastNumberIsReadWhole(String expected, String actual, boolean accepted) {
    assertThat(accepts(new LastNumberComparison(), expected, actual)).isEqualTo(accepted);
  }

  @Test
  void aHugeNumberIsComparedWithoutParsingOrRecursion() {
    assertThat(accepts(new LastNumberComparison(), "1", "111,".repeat(200_000) + "1111")).isFalse();
    assertThat(accepts(new LastNumberComparison(), "1", "1".repeat(1_000_000))).isFalse();
  }
}
