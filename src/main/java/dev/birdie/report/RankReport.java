package dev.birdie.report;

import dev.birdie.rank.Assessment;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.rank.Metric;
import dev.birdie.rank.Total;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/** Leaderboards as tables and as JSON. */
public final class RankReport {
  private RankReport() {}

  public static TextTable table(Leaderboard board) {
    TextTable table =
        new TextTable("rank", "golfer", "bytes", "chars", "form", "millis", "submitted");
    for (Standing standing : board.standings()) {
      Assessment assessment = standing.assessment();
      table.add(
          standing.rank(),
          standing.golfer().name(),
          assessment.bytes(),
          assessment.chars(),
          assessment.form().orElseThrow(),
          assessment.millis(),
          standing.entry().submitted().truncatedTo(ChronoUnit.SECONDS));
    }
    return table;
  }

  public static List<Json> json(Leaderboard board) {
    return board.standings().stream().map(RankReport::json).toList();
  }

  public static Json json(Standing standing) {
    return new Json()
        .put("rank", standing.rank())
        .put("golfer", standing.golfer().name())
        .put("bytes", standing.assessment().bytes())
        .put("chars", standing.assessment().chars())
        .put("form", standing.assessment().form())
        .put("millis", standing.assessment().millis())
        .put("submitted", standing.entry().submitted());
  }

  public static TextTable table(List<Total> totals, Metric metric) {
    TextTable table = new TextTable("rank", "golfer", "points", "puzzles", name(metric));
    for (Total total : totals) {
      table.add(
          total.rank(),
          total.golfer().name(),
          Math.round(total.points()),
          total.puzzles(),
          total.size());
    }
    return table;
  }

  public static List<Json> json(List<Total> totals, Metric metric) {
    return totals.stream()
        .map(
            total ->
                new Json()
                    .put("rank", total.rank())
                    .put("golfer", total.golfer().name())
                    .put("points", Math.round(total.points()))
                    .put("puzzles", total.puzzles())
                    .put(name(metric), total.size()))
        .toList();
  }

  private static String name(Metric metric) {
    return metric.name().toLowerCase(Locale.ROOT);
  }
}
