package dev.birdie.cli;

import dev.birdie.bench.Bench;
import dev.birdie.bench.Effort;
import dev.birdie.bench.Measurement;
import dev.birdie.course.settings.Declarations;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Leaderboard;
import dev.birdie.report.BenchReport;
import dev.birdie.report.BenchReport.Row;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

final class BenchCommand implements Command {
  @Parameters(index = "0", description = "The puzzle.")
  private String puzzle = "";

  @Parameters(
      index = "1..*",
      paramLabel = "<file>",
      description = "Source files, or - for stdin. Default: the ranked entries.")
  private List<Path> files = new ArrayList<>();

  @Mixin private EffortOption duration = new EffortOption();
  @Mixin private EntryOptions declared = new EntryOptions();

  private record Named(String name, Entry entry) {}

  @Override
  public Exit run(Context context) throws IOException {
    Effort effort = duration.effort();
    Judge judge = context.judge(puzzle);
    List<Named> entries = files.isEmpty() ? ranked(context, judge) : given(context, judge);
    if (entries.isEmpty() && !judge.oracle().exists()) {
      throw new UsageException(
          puzzle + " has no passing entry and no reference. Name a file to measure.");
    }
    Bench bench = new Bench(context.course(), judge, effort);
    int cases = bench.caseCount();
    List<Row> rows = new ArrayList<>();
    for (Named each : entries) {
      context.terminal().status("Timing " + (rows.size() + 1) + " of " + entries.size());
      rows.add(new Row(each.name(), bench.measure(each.entry())));
    }
    Optional<Measurement> reference = Optional.empty();
    if (rows.isEmpty() || rows.stream().anyMatch(row -> row.measurement().score().isPresent())) {
      context.terminal().status("Timing the reference");
      reference = bench.measureReference();
    }
    context.terminal().status("");
    BenchReport report = new BenchReport(cases, reference, rows);
    context.print(report::json, report::text);
    if (reference.flatMap(Measurement::problem).isPresent()) {
      return Exit.BAD_INPUT;
    }
    return Exit.okIf(rows.stream().allMatch(row -> row.measurement().problem().isEmpty()));
  }

  /** Reads them all first, so that a mistyped name costs no wait. */
  private List<Named> given(Context context, Judge judge) throws IOException {
    List<Named> entries = new ArrayList<>();
    for (Path file : files) {
      Entry entry = declared.read(file, context);
      judge.requireValid(entry);
      entries.add(new Named(file.toString(), entry));
    }
    return entries;
  }

  private List<Named> ranked(Context context, Judge judge) {
    if (!declared.declared().equals(Declarations.NONE)) {
      throw new UsageException(
          "Stored entries keep their own declarations. Name the files that "
              + declared.words().get(0)
              + " is for.");
    }
    return Leaderboard.of(context.ledger(judge).assess()).standings().stream()
        .map(each -> new Named(each.golfer().name(), Entry.read(each.entry().file())))
        .toList();
  }
}
