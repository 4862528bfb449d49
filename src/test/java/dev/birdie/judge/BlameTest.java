package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.report.Json;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.Style;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A report names the real cause, in the entry's own terms. */
class BlameTest {
  @TempDir Path course;

  private Scorecard judge(String source, String... cases) {
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, "", cases)).judge(Entry.of(source));
  }

  private static String report(Scorecard card) {
    return ScorecardText.of(card, Optional.empty(), Style.PLAIN);
  }

  @Test
  void theExampleIsNotOneThatFailsOnlyForHowItIsWritten() {
    Scorecard card = judge("s->s.average()", "1 2", "1.5", "1 1 2", "1.3333333333", "4", "4");
    assertThat(card.failedCase().orElseThrow().expected()).isEqualTo("1.3333333333\n");
    assertThat(card.passed()).isEqualTo(2);
  }

  @Test
  void aLambdasErrorsAreThoseOfTheClosestType() {
    String report =
        report(
            Fixtures.judge("crossword-words")
                .judge(Entry.of("g->{int n=0;for(var r:g)n+=r.lenght();return n;}")));
    assertThat(report).contains("Did you mean length?");
    assertThat(report).contains("parameters (String[])");
    assertThat(report).doesNotContain("for-each");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s->missing",
        "int f(int n){return g(n);}",
        "s->{int s=1;return s;}",
        "(int n)->n/0",
        "(int n)->(String)(Object)new Object(){}",
        "class A{public static void main(String[]a)throws Exception{java.nio.file.Files.delete(java.nio.file.Path.of(\"a/b\"));}}",
        "(int n)->{new Error().printStackTrace();return 0;}"
      })
  void nothingOfBirdiesOwnIsShown(String source) {
    Scorecard card = judge(source, "1", "2");
    assertThat(card.passes()).isFalse();
    assertThat(report(card) + Json.write(ScorecardJson.of(card)))
        .doesNotContainMatch("\\$Entry|\\$[fF]|dev\\.birdie|jimfs");
  }

  @Test
  void aProgramThatIgnoresItsInputIsSaidTo() {
    String report =
        report(
            judge(
                "class A{public static void main(String[]a){System.out.println(f(1));}static int f(int n){return n;}}",
                "1",
                "2"));
    assertThat(report).contains("input  not read");
    assertThat(report).contains("It never reads its input.");
  }

  @Test
  void aMainWithACapitalGetsAHint() {
    String source =
        "class A{public static void Main(String[]a){System.out.println(new java.util.Scanner(System.in).next());}}";
    assertThat(judge(source, "1", "1").summary()).contains("Java does not start at this Main");
  }
}
