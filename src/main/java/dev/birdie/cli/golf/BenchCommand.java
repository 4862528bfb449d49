package dev.birdie.cli.golf;

import dev.birdie.bench.Bench;
import dev.birdie.bench.Effort;
import dev.birdie.bench.Measurement;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Declarations;
import dev.birdie.job.Progress;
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

final class BenchCommand implements Command {
  @Mixin private PuzzleOperands operands = new PuzzleOperands();

  @Mixin private EffortOption duration = new EffortOption();
  @Mixin private EntryOptions declared = new EntryOptions();

  private record NamedEntry(String name, Entry entry) {}

  @Override
  public Exit run(Context context) throws IOException {
    Effort effort = duration.effort();
    List<Path> files = operands.files(context, Integer.MAX_VALUE);
    Judge judge = operands.judgeOnStreams(context);
    List<NamedEntry> entries =
        files.isEmpty() ? ranked(context, judge) : given(context, judge, files);
    if (entries.isEmpty() && !judge.puzzle().has(Role.SOLVER)) {
      throw new UsageException(
          judge.puzzle().name()
              + " has no passing entry and no reference. Name a file to measure.");
    }
    Bench bench = new Bench(context.workspace(), judge, effort);
    BenchReport report = context.await(progress -> measure(bench, entries, progress));
    context.print(report::json, report::text);
    if (report.reference().flatMap(Measurement::problem).isPresent()) {
      return Exit.BAD_INPUT;
    }
    return Exit.okIf(
        report.entries().stream().allMatch(row -> row.measurement().problem().isEmpty()));
  }

  private static BenchReport measure(Bench bench, List<NamedEntry> entries, Progress progress) {
    int cases = bench.caseCount();
    List<Row> rows = new ArrayList<>();
    for (NamedEntry each : entries) {
      progress.report("Timing " + (rows.size() + 1) + " of " + entries.size());
      rows.add(new Row(each.name(), bench.measure(each.entry())));
    }
    progress.report("Timing the reference");
    boolean compares =
        rows.isEmpty() || rows.stream().anyMatch(row -> row.measurement().score().isPresent());
    return new BenchReport(cases, compares ? bench.measureReference() : Optional.empty(), rows);
  }

  /** Reads them all first, so that a mistyped name costs no wait. */
  private List<NamedEntry> given(Context context, Judge judge, List<Path> files)
      throws IOException {
    List<NamedEntry> entries = new ArrayList<>();
    for (Path file : files) {
      Entry entry = declared.read(file, context);
      judge.requireValid(entry);
      entries.add(new NamedEntry(file.toString(), entry));
    }
    return entries;
  }

  private List<NamedEntry> ranked(Context context, Judge judge) {
    if (!declared.declared().equals(Declarations.NONE)) {
      throw new UsageException(
          "Stored entries keep their own declarations. Name the files that "
              + declared.words().get(0)
              + " is for.");
    }
    return Leaderboard.of(context.entries(judge)).standings().stream()
        .map(each -> new NamedEntry(each.golfer().name(), Entry.of(each.entry())))
        .toList();
  }
}
