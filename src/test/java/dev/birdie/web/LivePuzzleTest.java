package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.settings.Round;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.rank.JudgedEntry;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LivePuzzleTest {
  @ParameterizedTest
  @CsvSource({"2999, 1", "2001, 0"})
  void anEndThatMovesWhileAnEntryIsJudgedAppliesToIt(int newYear, int ranked, @TempDir Path root) {
    Course course = Host.sums(root);
    Fixtures.write(root.resolve(Round.FILE), "end = " + newYear + "-01-01T00:00:00Z");
    LivePuzzle puzzle =
        new LivePuzzle(Fixtures.ENGINE, course, "p", new HostLog(line -> {}), Runnable::run);
    puzzle.look();
    Edition edition = puzzle.edition();
    JudgedEntry stored =
        edition.ledger().submit(new Golfer("stream"), Entry.of(Host.SUM)).judged().orElseThrow();
    JudgedEntry underTheOldEnd = new JudgedEntry(stored.entry(), stored.card(), !stored.late());

    puzzle.accept(edition, underTheOldEnd);

    assertThat(puzzle.view().board().standings()).hasSize(ranked);
  }
}
