package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.RecordedDates;
import dev.birdie.course.settings.Round;
import dev.birdie.engine.Toolchain;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Exclusion;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Moderator;
import dev.birdie.web.page.PuzzleView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class LivePuzzleTest {
  @ParameterizedTest
  @CsvSource({"2999, 1", "2001, 0"})
  void anEndThatMovesWhileAnEntryIsJudgedAppliesToIt(int newYear, int ranked, @TempDir Path root) {
    Course course = Host.sums(root);
    Fixtures.write(root.resolve(Round.FILE), "end = " + newYear + "-01-01T00:00:00Z");
    LivePuzzle puzzle = live(course);
    rank(puzzle);
    Judge judge = puzzle.judge();
    JudgedEntry stored = submitted(course, judge);
    JudgedEntry underTheOldEnd =
        new JudgedEntry(
            stored.entry(),
            stored.card(),
            ranked == 1 ? Optional.of(Exclusion.LATE) : Optional.empty());

    puzzle.accept(judge, underTheOldEnd);

    assertThat(puzzle.view().board().standings()).hasSize(ranked);
  }

  @Test
  void anEntryThatARenameHasMovedDoesNotJoinUnderItsOldName(@TempDir Path root) {
    Course course = Host.sums(root);
    LivePuzzle puzzle = live(course);
    JudgedEntry stored = submitted(course, puzzle.judge());
    new Moderator(course).rename(new Golfer("stream"), new Golfer("pipeline"));
    rank(puzzle);

    puzzle.accept(puzzle.judge(), stored);

    assertThat(puzzle.view().board().standings().stream().map(each -> each.golfer().name()))
        .containsExactly("pipeline");
  }

  @Test
  void onlyAnEntryThatPassedDropsThoughItIsRenamedAndDatedAnew(@TempDir Path root)
      throws IOException {
    Course course = Host.sums(root);
    Fixtures.write(root.resolve("golf/p/flawed.java"), Host.FLAWED);
    Fixtures.write(root.resolve("golf/p/zero.java"), "a->0");
    Fixtures.write(root.resolve("golf/p/misdeclared.java"), Host.FLAWED);
    Fixtures.write(root.resolve("golf/p/misdeclared.toml"), "input = 'argument'");
    LivePuzzle puzzle = live(course);
    rank(puzzle);

    new Moderator(course).rename(new Golfer("flawed"), new Golfer("quadratic"));
    Files.delete(new RecordedDates(course, "p").ledger().file());
    Files.setLastModifiedTime(root.resolve("golf/p/quadratic.java"), FileTime.fromMillis(0));
    Fixtures.write(root.resolve("testcases/p/edge/1.in"), "777 1");
    Fixtures.write(root.resolve("testcases/p/edge/1.ans"), "778");

    assertThat(rank(puzzle).drops().table().golfers().keySet()).containsExactly("quadratic");
  }

  @Test
  void aDropIsToldThoughTheEntryCouldNotBeJudgedInBetween(@TempDir Path root) throws IOException {
    Fixtures.assumeTool(Toolchain.Tool.PYTHON);
    Course course = Host.sums(root);
    Fixtures.write(root.resolve("golf/p/flawed.java"), Host.FLAWED);
    LivePuzzle puzzle = live(course);
    rank(puzzle);

    Fixtures.write(root.resolve("testcases/p/edge/1.in"), "777 1");
    Fixtures.write(root.resolve("testcases/p/edge/1.ans"), "778");
    Path checker =
        Fixtures.write(
            root.resolve("reference/p/Checker.py"),
            "import sys\nexit(42 if int(open(sys.argv[2]).read()) == int(input()) else 1)");
    assertThat(rank(puzzle).entries().get(0).card().undecided()).isTrue();
    Files.delete(checker);

    assertThat(rank(puzzle).drops().table().golfers().keySet()).containsExactly("flawed");
  }

  private static PuzzleView rank(LivePuzzle puzzle) {
    puzzle.lookNow();
    puzzle.awaitRanking(Deadline.NEVER);
    return puzzle.view();
  }

  private static LivePuzzle live(Course course) {
    return new LivePuzzle(
        Fixtures.WORKSPACE, course, "p", new HostLog(line -> {}), new Semaphore(1));
  }

  private static JudgedEntry submitted(Course course, Judge judge) {
    return new JudgedEntries(Fixtures.WORKSPACE, course, judge)
        .submit(new Golfer("stream"), Entry.of(Host.SUM), Instant.now())
        .judged()
        .orElseThrow();
  }
}
