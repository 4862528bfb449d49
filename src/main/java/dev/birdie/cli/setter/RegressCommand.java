package dev.birdie.cli.setter;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Course;
import dev.birdie.files.Disk;
import dev.birdie.rank.CaseTable;
import dev.birdie.rank.Regression;
import dev.birdie.rank.Regression.Lapsed;
import dev.birdie.rank.Regression.Secrecy;
import dev.birdie.rank.Regression.Status;
import dev.birdie.rank.Regression.Subject;
import dev.birdie.report.CaseTableReport;
import dev.birdie.report.RegressReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class RegressCommand implements Command {
  private static final int USUAL_ENTRIES = 20;

  @Parameters(arity = "0..1", description = "Default: all.")
  private @Nullable String puzzle;

  @Option(names = "--accept", description = "Record the entries that now fail as retired.")
  private boolean accepts;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write JUnit XML.")
  private @Nullable Path junit;

  @Option(
      names = "--table",
      negatable = true,
      description = "Show every solution against the cases. Default: 20 entries of a named puzzle.")
  private @Nullable Boolean tabulates;

  @Option(names = "--verbose", description = "Name secret cases, and say why one is not valid.")
  private boolean isVerbose;

  @Override
  public Exit run(Context context) {
    Course course = accepts ? context.writableCourse() : context.course();
    Lapsed lapsed = accepts ? Lapsed.RETIRE : Lapsed.FAIL;
    List<Regression> regressions = new ArrayList<>();
    List<CaseTableReport> tables = new ArrayList<>();
    Secrecy secrecy = isVerbose ? Secrecy.TELL : Secrecy.KEEP;
    Consumer<Regression> report =
        regression -> {
          regressions.add(regression);
          context.printEarly(RegressReport.text(regression, context.style()));
        };
    context.forEachPuzzle(
        puzzle,
        name -> {
          report.accept(
              context.await(
                  progress ->
                      Regression.run(
                          context.workspace(), course, name, lapsed, secrecy, progress)));
          if (tabulates == null ? puzzle != null : tabulates) {
            int most = tabulates == null ? USUAL_ENTRIES : Integer.MAX_VALUE;
            CaseTable table =
                context.await(
                    progress -> CaseTable.of(context.workspace(), course, name, most, progress));
            CaseTableReport shown = new CaseTableReport(table, secrecy);
            tables.add(shown);
            context.printEarly(shown.text() + (puzzle == null ? "\n" : ""));
          }
        },
        (name, fault) -> report.accept(Regression.stoppedBy(name, fault)));
    if (junit != null) {
      write(junit, RegressReport.junitXml(regressions));
    }
    context.print(
        () ->
            RegressReport.json(regressions)
                .put("tables", Lists.transform(tables, CaseTableReport::json)),
        () -> advice(regressions));
    return regressions.stream()
        .flatMap(each -> each.items().stream())
        .map(RegressCommand::exitFor)
        .reduce(Exit.OK, Comparators::max);
  }

  private static Exit exitFor(Regression.Item item) {
    return switch (item.card().basis()) {
      case OWN_FAULT -> Exit.OWN_FAULT;
      case COURSE_FAULT -> Exit.BAD_INPUT;
      default -> Exit.okIf(item.status() != Status.FAILED);
    };
  }

  private static String advice(List<Regression> regressions) {
    if (regressions.isEmpty()) {
      return "This course has no puzzles. Add one with `birdie new <name>`.\n";
    }
    boolean entryFails =
        regressions.stream()
            .flatMap(each -> each.items().stream())
            .anyMatch(
                found ->
                    found.subject() == Subject.ENTRY
                        && found.status() == Status.FAILED
                        && !found.card().undecided());
    return entryFails
        ? "\n`birdie check` shows why an entry fails; `birdie regress --accept` retires it.\n"
        : "";
  }

  private static void write(Path file, String xml) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.writeString(file, xml);
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }
}
