package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.LooseOptions;
import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.course.loose.TestSet;
import dev.birdie.report.JsonObject;
import dev.birdie.report.Visible;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class NewCommand implements Command {
  @Parameters(description = "The puzzle's name, such as digit-sum.")
  private String name = "";

  @Option(
      names = "--from",
      paramLabel = "PATH",
      description = "Take its cases from a text file, a folder or a zip, as --tests does.")
  private @Nullable Path from;

  @Mixin private LooseOptions options = new LooseOptions();

  @Override
  public Exit run(Context context) {
    if (from == null && !options.words().isEmpty()) {
      throw new UsageException(
          options.words().get(0) + " goes with --from. Add that, or leave it out.");
    }
    Course course = context.writableCourse();
    Puzzle puzzle;
    if (from == null) {
      puzzle = course.createPuzzle(name);
    } else {
      TestSet tests = TestSet.read(from, context.terminal().in());
      tests.reading().forEach(context::remark);
      puzzle = options.with(tests).addTo(course, name);
    }
    context.remarkIfDraft(name);
    String text =
        from == null
            ? "Made a working puzzle. Edit puzzle.toml, README.md and Solver.java in\n  %s\nand the cases in\n  %s\nThen run `birdie regress %s`.\n"
            : "Made a puzzle. Check the format in puzzle.toml, which with a Solver.java gives generated cases, in\n  %s\nIts cases are in\n  %s\nThen run `birdie check %s <file>`.\n";
    context.print(
        () -> JsonObject.of("puzzle", puzzle.name()).put("directory", puzzle.directory()),
        () ->
            Visible.block(
                text.formatted(puzzle.directory(), puzzle.caseDirectory(), puzzle.name())));
    return Exit.OK;
  }
}
