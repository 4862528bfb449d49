package dev.birdie.bench;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.settings.Declarations;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The timings here are made up, so a score that equals one came from the cache. */
class BenchTest {
  private static final Entry ENTRY = Entry.of("s->2");
  private static final Timing TIMING = new Timing(Technique.COLD, 12.5, 0.25, Optional.of(48L));

  @TempDir Path course;

  private Bench bench(Effort effort, String toml, String input, String salt) {
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, input, "5\n"), salt);
    return new Bench(Fixtures.WORKSPACE, judge, effort);
  }

  private Bench usual() {
    return bench(Effort.DEFAULT, "", "1\n", "");
  }

  @Test
  void aTimingIsKeptForItsEntryDeclarationsAndEffortAlone() {
    usual().keep(ENTRY, TIMING);

    assertThat(usual().score(ENTRY).score()).hasValue(TIMING);
    assertThat(usual().score(Entry.of("t->2")).score()).isEmpty();
    assertThat(usual().score(new Entry(ENTRY.text(), Declarations.NONE.withJava(17))).score())
        .isEmpty();
    assertThat(bench(new Effort(9), "", "1\n", "").score(ENTRY).score()).isEmpty();
  }

  @Test
  void aTimingIsNotUsedWithOtherCasesLimitsOrSalt() {
    usual().keep(ENTRY, TIMING);

    assertThat(bench(Effort.DEFAULT, "", "1\n", "salt").score(ENTRY).score()).isEmpty();
    assertThat(bench(Effort.DEFAULT, "", "22\n", "").score(ENTRY).score()).isEmpty();
    assertThat(bench(Effort.DEFAULT, "time-limit = 4", "1\n", "").score(ENTRY).score()).isEmpty();
    assertThat(usual().score(ENTRY).score()).hasValue(TIMING);
  }

  @Test
  void twoCommandsKeepEachOthersTimings() {
    Bench one = usual();
    Bench other = usual();
    Timing whole = new Timing(Technique.PROCESS, 9e7, 1e6, Optional.empty());

    one.keep(ENTRY, TIMING);
    other.keep(Entry.of("t->2"), whole);

    assertThat(usual().score(ENTRY).score()).hasValue(TIMING);
    assertThat(usual().score(Entry.of("t->2")).score()).hasValue(whole);
  }
}
