package dev.birdie.cli;

import dev.birdie.bench.Bench;
import dev.birdie.bench.Effort;
import dev.birdie.bench.Measurement;
import dev.birdie.bench.TimeBoard;
import dev.birdie.bench.TimeBoard.Timed;
import dev.birdie.bench.TimeTotal;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Assessed;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Metric;
import dev.birdie.rank.Total;
import dev.birdie.report.Json;
import dev.birdie.report.RankReport;
import dev.birdie.report.TextTable;
import dev.birdie.report.TimeRankReport;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class RankCommand implements Command {
  enum Format {
    TEXT,
    MARKDOWN,
    CSV,
    JSON
  }

  enum Score {
    BYTES,
    CHARS,
    TIME
  }

  @Parameters(arity = "0..1", description = "Default: all, at 1000 x best / score points each.")
  private @Nullable String puzzle;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), markdown, csv or json.")
  private Format format = Format.TEXT;

  @Option(names = "--form", paramLabel = "FORM", description = "Only program, method or lambda.")
  private @Nullable Form form;

  @Option(names = "--by", paramLabel = "SCORE", description = "bytes (the default), chars or time.")
  private Score score = Score.BYTES;

  @Mixin private EffortOption duration = new EffortOption();

  @Override
  public Exit run(Context context) {
    if (score == Score.TIME) {
      rankByTime(context, duration.effort());
    } else if (duration.isGiven()) {
      throw new UsageException("--seconds is for timing entries. Add --by time, or drop it.");
    } else {
      rankBySize(context, score == Score.BYTES ? Metric.BYTES : Metric.CHARS);
    }
    return Exit.OK;
  }

  private void rankBySize(Context context, Metric metric) {
    List<Leaderboard> boards = new ArrayList<>();
    for (String name : context.puzzles(puzzle)) {
      List<Assessed> entries = assess(context, context.judge(name));
      boards.add(Leaderboard.of(entries, metric, Optional.ofNullable(form)));
    }
    if (puzzle == null) {
      List<Total> totals = Total.of(boards);
      print(context, RankReport.json(totals, metric), RankReport.table(totals, metric));
    } else {
      print(context, RankReport.json(boards.get(0)), RankReport.table(boards.get(0)));
    }
  }

  private void rankByTime(Context context, Effort effort) {
    List<TimeBoard> boards = new ArrayList<>();
    for (String name : context.puzzles(puzzle)) {
      boards.add(timeBoard(context, context.judge(name), effort));
    }
    if (puzzle == null) {
      List<TimeTotal> totals = TimeTotal.of(boards);
      print(context, TimeRankReport.json(totals), TimeRankReport.table(totals));
    } else {
      print(context, TimeRankReport.json(boards.get(0)), TimeRankReport.table(boards.get(0)));
    }
  }

  private TimeBoard timeBoard(Context context, Judge judge, Effort effort) {
    List<Assessed> passing =
        assess(context, judge).stream()
            .filter(Assessed::canRank)
            .filter(each -> form == null || each.assessment().form().equals(Optional.of(form)))
            .toList();
    Bench bench = new Bench(context.course(), judge, effort);
    List<Timed> timed = new ArrayList<>();
    int started = 0;
    for (Assessed each : passing) {
      String progress = ": timing " + ++started + " of " + passing.size();
      context.terminal().status(judge.puzzle().name() + progress);
      Measurement measurement = bench.score(Entry.read(each.entry().file()));
      context.terminal().status("");
      measurement.score().ifPresent(timing -> timed.add(new Timed(each, timing)));
      measurement.problem().ifPresent(why -> remarkUnranked(context, judge, each, why));
    }
    return TimeBoard.of(timed);
  }

  /** A puzzle's entries, with a remark on each that this machine cannot judge. */
  static List<Assessed> assess(Context context, Judge judge) {
    List<Assessed> entries = context.ledger(judge).assess();
    for (Assessed each : entries) {
      if (each.assessment().undecided()) {
        remarkUnranked(context, judge, each, each.assessment().summary());
      }
    }
    return entries;
  }

  private static void remarkUnranked(Context context, Judge judge, Assessed entry, String why) {
    context.remark(
        "Not ranked: " + judge.puzzle().name() + "/" + entry.entry().label() + " " + why);
  }

  private void print(Context context, List<Json> rows, TextTable table) {
    context.print(
        () -> rows,
        () ->
            switch (format) {
              case TEXT -> rows.isEmpty() ? "No entry passes yet.\n" : table.asText();
              case MARKDOWN -> table.asMarkdown();
              case CSV -> table.asCsv();
              case JSON -> Json.write(rows) + "\n";
            });
  }
}
