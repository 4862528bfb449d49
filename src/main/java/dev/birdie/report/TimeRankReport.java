package dev.birdie.report;

import dev.birdie.bench.TimeBoard;
import dev.birdie.bench.TimeBoard.Standing;
import dev.birdie.bench.TimeTotal;
import dev.birdie.bench.Timing;
import dev.birdie.rank.Assessed;
import dev.birdie.rank.Leaderboard;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Rankings by time as tables and as JSON. */
public final class TimeRankReport {
  private TimeRankReport() {}

  public static TextTable table(TimeBoard board) {
    TextTable table =
        new TextTable(
            "rank", "tied", "golfer", "micros", "error", "timed", "bytes", "form", "submitted");
    for (Standing standing : board.standings()) {
      Assessed assessed = standing.timed().assessed();
      Timing timing = standing.timed().timing();
      table.add(
          standing.rank(),
          mark(standing.tied()),
          standing.timed().golfer().name(),
          BenchReport.rounded(timing.nanos() / 1000, 3),
          BenchReport.rounded(timing.errorNanos() / 1000, 3),
          timing.technique(),
          assessed.assessment().bytes(),
          assessed.assessment().form().orElseThrow(),
          assessed.entry().submitted().truncatedTo(ChronoUnit.SECONDS));
    }
    return table;
  }

  public static List<Json> json(TimeBoard board) {
    return board.standings().stream().map(TimeRankReport::json).toList();
  }

  public static TextTable table(List<TimeTotal> totals) {
    TextTable table = new TextTable("rank", "tied", "golfer", "points", "puzzles");
    for (TimeTotal total : totals) {
      table.add(
          total.rank(),
          mark(total.tied()),
          total.golfer().name(),
          BenchReport.rounded(total.points(), 1),
          total.puzzles());
    }
    return table;
  }

  public static List<Json> json(List<TimeTotal> totals) {
    return totals.stream()
        .map(
            total ->
                new Json()
                    .put("rank", total.rank())
                    .put("tied", total.tied())
                    .put("golfer", total.golfer().name())
                    .put("points", total.points())
                    .put("puzzles", total.puzzles()))
        .toList();
  }

  private static Json json(Standing standing) {
    Assessed assessed = standing.timed().assessed();
    Json usual =
        RankReport.json(
            new Leaderboard.Standing(standing.rank(), assessed.entry(), assessed.assessment()));
    return BenchReport.put(usual.put("tied", standing.tied()), standing.timed().timing());
  }

  private static String mark(boolean tied) {
    return tied ? "yes" : "no";
  }
}
