package dev.birdie.cli;

import dev.birdie.rank.Assessed;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Metric;
import dev.birdie.rank.Total;
import dev.birdie.report.Json;
import dev.birdie.report.RankReport;
import dev.birdie.report.Table;
import dev.birdie.source.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class RankCommand implements Command {
  enum Format {
    TEXT,
    MARKDOWN,
    CSV,
    JSON
  }

  @Parameters(arity = "0..1", description = "Default: all, at 1000 x best / size points each.")
  private @Nullable String puzzle;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), markdown, csv or json.")
  private Format format = Format.TEXT;

  @Option(names = "--form", paramLabel = "FORM", description = "Only program, method or lambda.")
  private @Nullable Form form;

  @Option(names = "--by", paramLabel = "SIZE", description = "bytes (the default) or chars.")
  private Metric metric = Metric.BYTES;

  @Override
  public Exit run(Context context) {
    List<Leaderboard> boards = new ArrayList<>();
    for (String name : context.puzzles(puzzle)) {
      List<Assessed> entries = context.ledger(context.judge(name)).assess();
      Leaderboard board = Leaderboard.of(entries, metric, Optional.ofNullable(form));
      for (Assessed each : board.undecided()) {
        context.remark(
            "Not ranked: " + name + "/" + each.entry().label() + " " + each.assessment().summary());
      }
      boards.add(board);
    }
    if (puzzle == null) {
      List<Total> totals = Total.of(boards);
      print(context, RankReport.json(totals, metric), RankReport.table(totals, metric));
    } else {
      print(context, RankReport.json(boards.get(0)), RankReport.table(boards.get(0)));
    }
    return Exit.OK;
  }

  private void print(Context context, List<Json> rows, Table table) {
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
