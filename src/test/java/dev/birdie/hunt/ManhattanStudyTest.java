package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.binding.BoundEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints the figures that docs/performance.md reports. */
@Tag("soak")
class ManhattanStudyTest {
  @ParameterizedTest
  @ValueSource(strings = {"shared-sides", "half-corners", "colour-class"})
  void refutesAWrongFormulaForTenSeedsOutOfTen(String formula, @TempDir Path course)
      throws IOException {
    Judge judge = Hunts.officialOnly("manhattan-police", course);
    Entry entry = Entry.read(judge.puzzle().directory().resolve("wrong/" + formula + ".java"));
    // One formula fails an official case, but the search must refute it too.
    BoundEntry bound = judge.examine(entry, Sampling.STORED_ONLY, List.of()).entry().orElseThrow();
    for (int seed = 1; seed <= 10; seed++) {
      long start = System.nanoTime();
      Hunted result = new Hunt(judge, bound).run(Duration.ofSeconds(10), seed, step -> {});
      long millis = (System.nanoTime() - start) / 1_000_000;
      String input = result.counterexample().orElseThrow().testCase().inputText().strip();
      System.out.printf(
          "%s, seed %d: %s after %d tries, %d ms%n", formula, seed, input, result.tried(), millis);
      assertThat(input.split(" ").length).isAtMost(12);
    }
  }
}
