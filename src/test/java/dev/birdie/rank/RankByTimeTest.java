package dev.birdie.rank;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.bench.Technique;
import dev.birdie.bench.Timing;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.Leaderboard.Standing;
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

class RankByTimeTest {
  @Test
  void overlappingErrorsTieAndTheNextRankIsSkipped() {
    Leaderboard board = board(timed("loop", 110, 6), timed("regex", 200, 5), timed("bits", 100, 5));

    assertThat(places(board)).containsExactly("1= bits", "1= loop", "3 regex").inOrder();
  }

  @Test
  void aWideErrorTiesAllThatItOverlaps() {
    Leaderboard board =
        board(timed("bits", 100, 1), timed("loop", 150, 1), timed("noisy", 200, 99));

    assertThat(places(board)).containsExactly("1= bits", "1= loop", "1= noisy").inOrder();
  }

  @Test
  void onlyAGolfersFastestEntryCounts() {
    Leaderboard board =
        board(timed("bits", 300, 250), timed("bits", 100, 1), timed("loop", 200, 1));

    assertThat(places(board)).containsExactly("1 bits", "2 loop").inOrder();
  }

  @Test
  void aTieEarnsEqualPointsAndEqualPointsShareARank() {
    Leaderboard first = board(timed("bits", 100, 9), timed("loop", 110, 9), timed("regex", 400, 1));
    Leaderboard second = board(timed("regex", 50, 1));

    assertThat(Total.of(List.of(first, second, board())))
        .containsExactly(
            new Total(1, false, new Golfer("regex"), 1250, 2, 450),
            new Total(2, true, new Golfer("bits"), 1000, 1, 100),
            new Total(2, true, new Golfer("loop"), 1000, 1, 100))
        .inOrder();
  }

  @Property(seed = "6", tries = 300)
  void twoShareARankExactlyWhenOverlapsJoinThem(
      @ForAll @Size(max = 8) List<@IntRange(min = 10, max = 999) Integer> codes) {
    List<JudgedEntry> entries = new ArrayList<>();
    codes.forEach(code -> entries.add(timed("g" + entries.size(), code / 10, code % 10)));
    List<Standing> standings = Leaderboard.of(entries, Metric.TIME, Optional.empty()).standings();

    int count = standings.size();
    boolean[][] joined = new boolean[count][count];
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < count; j++) {
        Timing a = standings.get(i).judged().timing().orElseThrow();
        Timing b = standings.get(j).judged().timing().orElseThrow();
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

  private static Leaderboard board(JudgedEntry... entries) {
    return Leaderboard.of(List.of(entries), Metric.TIME, Optional.empty());
  }

  private static List<String> places(Leaderboard board) {
    return board.standings().stream()
        .map(each -> each.rank() + (each.tied() ? "= " : " ") + each.golfer().name())
        .toList();
  }

  private static JudgedEntry timed(String golfer, double nanos, double error) {
    return new JudgedEntry(
            new StoredEntry(new Golfer(golfer), Path.of(golfer + ".java"), Instant.EPOCH),
            new ShortScorecard(
                Verdict.PASS,
                9,
                9,
                Optional.of(Form.LAMBDA),
                0,
                "",
                ShortScorecard.Basis.OPEN,
                Optional.empty(),
                Optional.empty()),
            Optional.empty())
        .timed(new Timing(Technique.HOT, nanos, error, Optional.of(0L)));
  }
}
