package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.hunt.Hunts.UNHURRIED;

import dev.birdie.convention.Newline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HuntedEntryTest {
  @ParameterizedTest
  @CsvSource({"s.length() / 2, KEPT", "s.length() / 2 + 1, DROPPED"})
  void aFailureUnderTheWrongConventionIsNoCounterexample(
      String count, Newline needed, @TempDir Path course) {
    Judge judge =
        Hunts.puzzle(course, Hunts.sumsShape(3, 2), "(int[] a) -> a.length", "1\n", "1\n");
    Entry entry = Entry.of("(String s) -> s.length() < 3 ? 1 : " + count);
    HuntedEntry hunted = HuntedEntry.of(judge, entry, UNHURRIED, 1, step -> {});
    assertThat(hunted.verdict()).isEqualTo(Verdict.PASS);
    assertThat(hunted.cases()).isEmpty();
    assertThat(hunted.card().convention().orElseThrow().newline()).isEqualTo(needed);
  }
}
