package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.Verdict.COMPILE_ERROR;
import static dev.birdie.judge.Verdict.PASS;
import static dev.birdie.judge.Verdict.REFUSED;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Source that is meant to hurt the compiler. */
class CompileLimitTest extends WithDoublingPuzzle {
  @Test
  void sourceOfExactlyTheLimitIsTakenAndOneByteMoreIsRefused() {
    String source = WARM.source("answer();") + "//";
    String largest = source + "x".repeat((128 << 10) - source.length());
    doubling.expect(PASS, WARM, Entry.of(largest));
    Scorecard card = doubling.expect(REFUSED, WARM, Entry.of(largest + "x"));
    assertThat(card.summary()).contains("longer than 131072 bytes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          int x = | ( | 1 | ) | ;
          ; | { | ; | } | ;
          int x = | ~ | 1 | +1 | ;
          """)
  void deepNestingIsACompileError(
      String start, String open, String core, String close, String end) {
    String nest = start + open.repeat(40_000) + core + close.repeat(40_000) + end;
    assertNotCompiled("nested too deeply", nest);
  }

  @Test
  void aConstantThatDoublesAgainAndAgainIsACompileError() {
    String doublings =
        IntStream.range(0, 28)
            .mapToObj(i -> "final String s%d = s%d + s%d;".formatted(i + 1, i, i))
            .collect(Collectors.joining());
    assertNotCompiled("64 MiB of memory", "final String s0 = \"x\";" + doublings);
  }

  @Test
  void exponentialInferenceIsACompileError() {
    doubling.configure(USUAL_INPUTS, "compile-time = 0.5");
    String doublings = "Object o = " + "pair(".repeat(32) + "1" + ")".repeat(32) + ".toString();";
    String pair = "--- static <T> Map<T, T> pair(T t) { return null; }";
    assertNotCompiled("Compiling takes more than", doublings + pair);
  }

  @Test
  void finallyBlocksThatMultiplyAreACompileError() {
    doubling.configure(USUAL_INPUTS, "compile-time = 0.5");
    String nest = "try { a.clone(); } finally { ".repeat(26) + "a.clone();" + "}".repeat(26);
    assertThat(doubling.expect(COMPILE_ERROR, WARM, nest).cases()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package java.lang; class A { public static void main(String[] a) {} }",
        "package java.mine; class A { public static void main(String[] a) {} }",
        "module m { requires java.base; }",
        "class A { public static void main(String[] a) { dev.birdie.sandbox.Lockdown.engage(); } }"
      })
  void sourceCannotJoinTheJdkOrNameBirdie(String source) {
    assertThat(doubling.expect(COMPILE_ERROR, WARM, Entry.of(source)).cases()).isEmpty();
  }

  private void assertNotCompiled(String reason, String code) {
    assertThat(doubling.expect(COMPILE_ERROR, WARM, code).summary()).contains(reason);
  }
}
