package dev.birdie.report;

import dev.birdie.bench.Timing;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.rank.Metric;
import dev.birdie.rank.ShortScorecard;
import dev.birdie.rank.Total;
import dev.birdie.source.Form;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Leaderboards as tables and as JSON. */
public final class RankReport {
  private RankReport() {}

  public static TextTable table(Leaderboard board) {
    TextTable table =
        board.metric() == Metric.TIME
            ? new TextTable(
                "rank", "tied", "golfer", "micros", "error", "timed", "bytes", "form", "submitted")
            : new TextTable(
                "rank", "golfer", "bytes", "chars", "form", "millis", "submitted", "tested");
    for (Standing each : board.standings()) {
      ShortScorecard card = each.card();
      String name = each.golfer().name();
      Form form = card.form().orElseThrow();
      Instant submitted = each.entry().submitted().truncatedTo(ChronoUnit.SECONDS);
      Timing timing = each.judged().timing().orElse(null);
      if (timing == null) {
        table.add(
            each.rank(),
            name,
            card.bytes(),
            card.chars(),
            form,
            card.millis(),
            submitted,
            ProofReport.brief(card));
      } else {
        table.add(
            each.rank(),
            mark(each.tied()),
            name,
            Amounts.rounded(timing.nanos() / 1000, 3),
            Amounts.rounded(timing.errorNanos() / 1000, 3),
            timing.technique(),
            card.bytes(),
            form,
            submitted);
      }
    }
    return table;
  }

  public static List<JsonObject> json(Leaderboard board) {
    return board.standings().stream().map(RankReport::json).toList();
  }

  public static JsonObject json(Standing standing) {
    ShortScorecard card = standing.card();
    JsonObject json =
        JsonObject.of("rank", standing.rank())
            .put("golfer", standing.golfer().name())
            .put("bytes", card.bytes())
            .put("chars", card.chars())
            .put("form", card.form())
            .put("millis", card.millis())
            .put("submitted", standing.entry().submitted())
            .putAll(Optional.of(ProofReport.json(card.proof(), card.isProved())));
    Timing timing = standing.judged().timing().orElse(null);
    return timing == null
        ? json
        : BenchReport.withTiming(json.put("tied", standing.tied()), timing);
  }

  public static TextTable table(List<Total> totals, Metric metric) {
    TextTable table =
        metric == Metric.TIME
            ? new TextTable("rank", "tied", "golfer", "points", "puzzles")
            : new TextTable("rank", "golfer", "points", "puzzles", metric.toString());
    for (Total total : totals) {
      String name = total.golfer().name();
      if (metric == Metric.TIME) {
        table.add(
            total.rank(),
            mark(total.tied()),
            name,
            Amounts.rounded(total.points(), 1),
            total.puzzles());
      } else {
        table.add(total.rank(), name, Math.round(total.points()), total.puzzles(), total.size());
      }
    }
    return table;
  }

  public static List<JsonObject> json(List<Total> totals, Metric metric) {
    return totals.stream().map(total -> json(total, metric)).toList();
  }

  private static JsonObject json(Total total, Metric metric) {
    JsonObject json = JsonObject.of("rank", total.rank()).put("golfer", total.golfer().name());
    if (metric == Metric.TIME) {
      return json.put("points", total.points())
          .put("puzzles", total.puzzles())
          .put("tied", total.tied());
    }
    return json.put("points", Math.round(total.points()))
        .put("puzzles", total.puzzles())
        .put(metric.toString(), total.size());
  }

  private static String mark(boolean tied) {
    return tied ? "yes" : "no";
  }
}
