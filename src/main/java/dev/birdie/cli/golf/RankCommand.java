package dev.birdie.cli.golf;

import dev.birdie.bench.Bench;
import dev.birdie.bench.Effort;
import dev.birdie.bench.Measurement;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Metric;
import dev.birdie.rank.Total;
import dev.birdie.report.Json;
import dev.birdie.report.JsonObject;
import dev.birdie.report.RankReport;
import dev.birdie.report.TextTable;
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
  private Metric metric = Metric.BYTES;

  @Mixin private EffortOption duration = new EffortOption();

  @Override
  public Exit run(Context context) {
    if (metric != Metric.TIME && duration.isGiven()) {
      throw new UsageException("--seconds is for timing entries. Add --by time, or drop it.");
    }
    Effort effort = duration.effort();
    Optional<Form> only = Optional.ofNullable(form);
    List<Leaderboard> boards = new ArrayList<>();
    context.forEachPublished(
        puzzle,
        name -> {
          Judge judge = context.judge(name);
          String unranked = "Not ranked: " + name + "/";
          List<JudgedEntry> entries =
              context.entries(judge, unranked).stream().filter(each -> each.canRank(only)).toList();
          boards.add(
              Leaderboard.of(
                  metric == Metric.TIME
                      ? timed(context, judge, effort, entries, unranked)
                      : entries,
                  metric,
                  only));
        });
    if (puzzle == null) {
      List<Total> totals = Total.of(boards);
      print(context, RankReport.json(totals, metric), RankReport.table(totals, metric));
    } else {
      print(context, RankReport.json(boards.get(0)), RankReport.table(boards.get(0)));
    }
    return context.worstFault();
  }

  private static List<JudgedEntry> timed(
      Context context, Judge judge, Effort effort, List<JudgedEntry> entries, String unranked) {
    Bench bench = new Bench(context.workspace(), judge, effort);
    return context.await(
        progress -> {
          List<JudgedEntry> timed = new ArrayList<>();
          int started = 0;
          for (JudgedEntry each : entries) {
            progress.report(
                judge.puzzle().name() + ": timing " + ++started + " of " + entries.size());
            Measurement measurement = bench.score(Entry.of(each.entry()));
            measurement.score().ifPresent(timing -> timed.add(each.timed(timing)));
            measurement
                .problem()
                .ifPresent(why -> context.remark(unranked + each.entry().label() + " " + why));
          }
          return timed;
        });
  }

  private void print(Context context, List<JsonObject> rows, TextTable table) {
    String text =
        switch (format) {
          case TEXT -> rows.isEmpty() ? "No entry passes yet.\n" : table.asText();
          case MARKDOWN -> table.asMarkdown();
          case CSV -> table.asCsv();
          case JSON -> Json.write(rows) + "\n";
        };
    context.print(() -> rows, () -> text);
  }
}
