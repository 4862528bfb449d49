package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Entries that are right on most runs, on a puzzle with one case. */
class ChanceTest {
  @TempDir Path course;

  private Judge judge(String answer) {
    return new Judge(
        Fixtures.ENGINE, Fixtures.puzzle(course, "[input]\nshape = 'none'", "", answer));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Math.random()<.02", "System.nanoTime()%499<9", "(new int[0]+\"\").length()<11"})
  void aRareFailureIsMet(String rarely) {
    assertThat(judge("7").judgeThoroughly(Entry.of("v->" + rarely + "?8:7")).verdict())
        .isEqualTo(Verdict.WRONG_ANSWER);
  }

  @Test
  void theQuickCheckRepeatsSuchAnEntryToo() {
    assertThat(judge("7").judge(Entry.of("v->Math.random()<.1?8:7")).summary())
        .contains("It can see chance");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[a, b]", "[b, a]"})
  void anOrderThatEachJvmChoosesIsMet(String answer) {
    assertThat(
            judge(answer)
                .judgeThoroughly(Entry.of("()->\"\"+java.util.Set.of(\"a\",\"b\")"))
                .verdict())
        .isEqualTo(Verdict.WRONG_ANSWER);
  }

  @Test
  void harmlessChancePassesButIsNoProof() {
    Scorecard card = judge("7").judgeThoroughly(Entry.of("v->7+(int)Math.random()"));
    assertThat(card.failure()).isEmpty();
    assertThat(card.isProved()).isFalse();
    assertThat(card.proof().orElseThrow().runs()).isAtLeast(10_000);
    assertThat(
            judge("7")
                .judgeThoroughly(Entry.of("v->7+new java.util.Random(1).nextInt(1)"))
                .isProved())
        .isTrue();
  }
}
