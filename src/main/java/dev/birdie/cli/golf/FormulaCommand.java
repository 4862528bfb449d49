package dev.birdie.cli.golf;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.paste.PastedRow;
import dev.birdie.files.Disk;
import dev.birdie.formula.FormulaSearch;
import dev.birdie.formula.FoundFormula;
import dev.birdie.formula.PastedTable;
import dev.birdie.formula.ValueTable;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.report.FormulaReport;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class FormulaCommand implements Command {
  @Parameters(paramLabel = "FILE", description = "Cases such as `69 -> 1`, or - for stdin.")
  private Path file = Path.of("-");

  @Option(names = "--seconds", paramLabel = "N", description = "The most time. Default: 10.")
  private double seconds = 10;

  @Option(
      names = "--bytes",
      paramLabel = "N",
      description = "Stop at the first lambda of at most this size.")
  private int enough;

  @Override
  public Exit run(Context context) {
    Duration time = Seconds.of(seconds);
    if (enough < 0) {
      throw new UsageException("--bytes takes the size of a lambda, such as 13.");
    }
    ValueTable table = read(context);
    String head = FormulaReport.head(table);
    Optional<FoundFormula> found =
        new FormulaSearch(table, Integer.MAX_VALUE, Job.CORES)
            .run(Deadline.after(time), enough - head.length());
    Optional<String> lambda = found.map(formula -> head + formula.text());
    context.print(
        () -> FormulaReport.json(table, found), () -> lambda.map(text -> text + "\n").orElse(""));
    if (!context.wantsJson()) {
      boolean isEnough = lambda.filter(text -> text.length() <= enough).isPresent();
      context.remark(FormulaReport.summary(table, found, isEnough));
    }
    return Exit.okIf(found.isPresent());
  }

  private ValueTable read(Context context) {
    try {
      if (file.toString().equals("-")) {
        return read(context.terminal().in(), "stdin", context);
      }
      try (InputStream in = Files.newInputStream(file)) {
        return read(in, file.toString(), context);
      }
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
  }

  private static ValueTable read(InputStream in, String name, Context context) throws IOException {
    return PastedTable.of(PastedRow.read(in, name, context::remark), name);
  }
}
