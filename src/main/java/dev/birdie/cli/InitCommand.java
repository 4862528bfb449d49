package dev.birdie.cli;

import dev.birdie.course.Course;
import dev.birdie.report.Json;
import dev.birdie.report.Visible;
import java.nio.file.Path;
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
        () -> new Json().put("course", root),
        () ->
            Visible.line(root.toString())
                + " is a course. Add a puzzle with `birdie new <name>`.\n");
    return Exit.OK;
  }
}
