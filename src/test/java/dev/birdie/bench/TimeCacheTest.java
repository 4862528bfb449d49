package dev.birdie.bench;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Puzzle;
import dev.birdie.course.settings.Declarations;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeCacheTest {
  private static final Entry ENTRY = Entry.of("s->s");
  private static final Timing TIMING = new Timing(Technique.COLD, 12.5, 0.25, Optional.of(48L));

  @TempDir Path folder;

  @Test
  void aTimingIsKeptForItsEntryDeclarationsEffortAndContextAlone() {
    cache("here").put(ENTRY, Effort.DEFAULT, TIMING);

    assertThat(cache("here").get(ENTRY, Effort.DEFAULT)).hasValue(TIMING);
    assertThat(cache("here").get(Entry.of("t->t"), Effort.DEFAULT)).isEmpty();
    Entry declaring = new Entry(ENTRY.text(), Declarations.NONE.withJava(17));
    assertThat(cache("here").get(declaring, Effort.DEFAULT)).isEmpty();
    assertThat(cache("here").get(ENTRY, new Effort(9))).isEmpty();
    assertThat(cache("there").get(ENTRY, Effort.DEFAULT)).isEmpty();
  }

  @Test
  void theContextChangesWithTheCasesTheLimitsAndTheSalt() {
    String context = context(Fixtures.puzzle(folder, "", "1\n", "1\n"), "");

    assertThat(context(Fixtures.puzzle(folder, "", "1\n", "1\n"), "")).isEqualTo(context);
    assertThat(
            List.of(
                context,
                context(Fixtures.puzzle(folder, "", "1\n", "1\n"), "salt"),
                context(Fixtures.puzzle(folder, "", "22\n", "1\n"), ""),
                context(Fixtures.puzzle(folder, "[limits]\nmemory-mib = 64", "1\n", "1\n"), "")))
        .containsNoDuplicates();
  }

  @Test
  void twoCommandsKeepEachOthersTimings() {
    TimeCache one = cache("here");
    TimeCache other = cache("here");
    Timing whole = new Timing(Technique.PROCESS, 9e7, 1e6, Optional.empty());
    one.put(ENTRY, Effort.DEFAULT, TIMING);
    other.put(Entry.of("t->t"), Effort.DEFAULT, whole);

    assertThat(cache("here").get(ENTRY, Effort.DEFAULT)).hasValue(TIMING);
    assertThat(cache("here").get(Entry.of("t->t"), Effort.DEFAULT)).hasValue(whole);
  }

  @Test
  void aCorruptFileIsReplaced() throws IOException {
    Files.writeString(folder.resolve("times"), "\\u12");
    assertThat(cache("here").get(ENTRY, Effort.DEFAULT)).isEmpty();

    cache("here").put(ENTRY, Effort.DEFAULT, TIMING);
    assertThat(cache("here").get(ENTRY, Effort.DEFAULT)).hasValue(TIMING);
  }

  private TimeCache cache(String context) {
    return new TimeCache(folder.resolve("times"), context);
  }

  private static String context(Puzzle puzzle, String salt) {
    return TimeCache.contextOf(new Judge(Fixtures.ENGINE, puzzle, salt));
  }
}
