package dev.birdie.web.page;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.settings.Round;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.Drops;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.ShortScorecard;
import dev.birdie.report.Difference;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class HistoryTest {
  private static final Golfer PADDING = new Golfer("padding");

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({"10, 51", "100000, 2"})
  void aLongHistoryIsCutButKeepsTheRankedEntry(int bytes, int shown) {
    List<JudgedEntry> entries = new ArrayList<>(List.of(entry(0, "a->1")));
    for (int i = 1; i <= 60; i++) {
      entries.add(entry(i, "<".repeat(bytes)));
    }
    Round open = new Round("", Optional.empty(), Optional.empty(), true);

    History history =
        History.of(
            new PuzzleView(null, entries, Drops.NONE, PuzzleView.Freshness.CURRENT),
            PADDING,
            new Frame(
                Links.SERVER,
                open,
                Instant.EPOCH,
                Optional.empty(),
                Optional.empty(),
                false,
                "",
                false,
                null));

    assertThat(history.versions()).hasSize(shown);
    assertThat(history.omitted()).isEqualTo(entries.size() - shown);
    assertThat(history.versions().get(shown - 1).source())
        .hasValue(List.of(new Difference.Piece(Difference.Fate.KEPT, "a->1")));
  }

  private JudgedEntry entry(int second, String source) {
    Path file = Fixtures.write(root.resolve(second + ".java"), source);
    int size = source.length();
    return new JudgedEntry(
        new StoredEntry(PADDING, file, Instant.ofEpochSecond(second)),
        new ShortScorecard(
            Verdict.PASS,
            size,
            size,
            Optional.empty(),
            0,
            "",
            ShortScorecard.Basis.OPEN,
            Optional.empty(),
            Optional.empty()),
        Optional.empty());
  }
}
