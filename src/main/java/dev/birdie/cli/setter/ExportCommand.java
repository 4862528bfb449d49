package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.exporting.Exported;
import dev.birdie.exporting.Exporter;
import dev.birdie.report.Amounts;
import dev.birdie.report.Visible;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

final class ExportCommand implements Command {
  @Parameters(index = "0", description = "The puzzle's name.")
  private String puzzle = "";

  @Parameters(index = "1", description = "A new folder, or a new .zip or .kpp file.")
  private Path target = Path.of("");

  @Override
  public Exit run(Context context) {
    Exporter exporter =
        new Exporter(
            context.workspace().engine(), context.judge(puzzle), context.course().entries(puzzle));
    Exported exported = context.await(progress -> exporter.to(target));
    context.print(() -> exported, () -> text(exported));
    return Exit.OK;
  }

  private static String text(Exported exported) {
    StringBuilder text = new StringBuilder("Exported " + exported.puzzle() + ": ");
    text.append(Amounts.count(exported.cases(), "case")).append(", ");
    text.append(exported.accepted()).append(" accepted, ");
    text.append(exported.rejected()).append(" rejected.\n");
    exported.notes().forEach(note -> text.append("  ").append(note).append('\n'));
    return Visible.block(text.toString());
  }
}
