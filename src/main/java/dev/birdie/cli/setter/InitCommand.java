package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Course;
import dev.birdie.report.Visible;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

final class InitCommand implements Command {
  @Parameters(arity = "0..1", description = "Default: the current folder.")
  private @Nullable Path folder;

  @Override
  public Exit run(Context context) {
    Path root =
        Course.create((folder == null ? context.courseFolder() : folder).toAbsolutePath()).root();
    context.print(
        () -> Map.of("course", root),
        () ->
            Visible.line(root.toString())
                + " is a course. Add a puzzle with `birdie new <name>`.\n");
    return Exit.OK;
  }
}
