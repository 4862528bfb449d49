package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.importing.Imported;
import dev.birdie.course.importing.Importer;
import dev.birdie.report.Amounts;
import dev.birdie.report.Visible;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class ImportCommand implements Command {
  @Parameters(
      description =
          "A Kattis or Polygon problem package, as a folder or a zip, or Competitive Companion's JSON.")
  private Path source = Path.of("");

  @Option(names = "--name", paramLabel = "NAME", description = "Default: the source's own.")
  private @Nullable String name;

  @Override
  public Exit run(Context context) {
    Imported imported =
        Importer.into(
            context.writableCourse(), source, Optional.ofNullable(name), new JudgeTimer(context));
    context.remarkIfDraft(imported.puzzle());
    context.print(() -> imported, () -> text(imported));
    return Exit.OK;
  }

  static String text(Imported imported) {
    StringBuilder text = new StringBuilder("Imported " + imported.puzzle() + ": ");
    text.append(Amounts.count(imported.cases(), "case")).append(", ");
    text.append(Amounts.count(imported.entries(), "entry", "entries")).append(", ");
    text.append(imported.wrongEntries()).append(" known-wrong.\n");
    imported.notes().forEach(note -> text.append("  ").append(note).append('\n'));
    return Visible.block(text + "Check it with `birdie regress " + imported.puzzle() + "`.\n");
  }
}
