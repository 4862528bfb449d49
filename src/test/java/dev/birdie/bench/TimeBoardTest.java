package dev.birdie.bench;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.rank.ShortScorecard;
import dev.birdie.source.Form;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class TimeBoardTest {
  @Test
  void overlappingErrorsTieAndTheNextRankIsSkipped() {
    TimeBoard board = board(timed("loop", 110, 6), timed("regex", 200, 5), timed("bits", 100, 5));

    assertThat(places(board)).containsExactly("1= bits", "1= loop", "3 regex").inOrder();
  }

  @Test
  void aWideErrorTiesAllThatItOverlaps() {
    TimeBoard board = board(timed("bits", 100, 1), timed("loop", 150, 1), timed("noisy", 200, 99));

    assertThat(places(board)).containsExactly("1= bits", "1= loop", "1= noisy").inOrder();
  }

  @Test
  void onlyAGolfersFastestEntryCounts() {
    TimeBoard board = board(timed("bits", 300, 250), timed("bits", 100, 1), timed("loop", 200, 1));

    assertThat(places(board)).containsExactly("1 bits", "2 loop").inOrder();
  }

  @Test
  void aTieEarnsEqualPointsAndEqualPointsShareARank() {
    TimeBoard first = board(timed("bits", 100, 9), timed("loop", 110, 9), timed("regex", 400, 1));
    TimeBoard second = board(timed("regex", 50, 1));

    assertThat(TimeTotal.of(List.of(first, second, board())))
        .containsExactly(
            new TimeTotal(1, false, new Golfer("regex"), 1250, 2),
            new TimeTotal(2, true, new Golfer("bits"), 1000, 1),
            new TimeTotal(2, true, new Golfer("loop"), 1000, 1))
        .inOrder();
  }

  @Property(seed = "6", tries = 300)
  void twoShareARankExactlyWhenOverlapsJoinThem(
      @ForAll @Size(max = 8) List<@IntRange(min = 10, max = 999) Integer> codes) {
    List<Timed> entries = new ArrayList<>();
    codes.forEach(code -> entries.add(timed("g" + entries.size(), code / 10, code % 10)));
    List<Standing> standings = TimeBoard.of(entries).standings();

    int count = standings.size();
    boolean[][] joined = new boolean[count][count];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < count; j++) {
        Timing a = standings.get(i).timed().timing();
        Timing b = standings.get(j).timed().timing();
        joined[i][j] = Math.abs(a.nanos() - b.nanos()) <= a.errorNanos() + b.errorNanos();
      }
    }
    for (int via = 0; via < count; via++) {
      for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
          joined[i][j] |= joined[i][via] && joined[via][j];
        }
      }
    }
    assertThat(count).isEqualTo(codes.size());
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < count; j++) {
        assertThat(standings.get(i).rank() == standings.get(j).rank()).isEqualTo(joined[i][j]);
      }
    }
  }

  private static TimeBoard board(Timed... entries) {
    return TimeBoard.of(List.of(entries));
  }

  private static List<String> places(TimeBoard board) {
    return board.standings().stream()
        .map(each -> each.rank() + (each.tied() ? "= " : " ") + each.timed().golfer().name())
        .toList();
  }

  private static Timed timed(String golfer, double nanos, double error) {
    return new Timed(
        new JudgedEntry(
            new StoredEntry(new Golfer(golfer), Path.of(golfer + ".java"), Instant.EPOCH),
            new ShortScorecard(Verdict.PASS, 9, 9, Optional.of(Form.LAMBDA), 0, "", false)),
        new Timing(Technique.HOT, nanos, error, Optional.of(0L)));
  }
}
