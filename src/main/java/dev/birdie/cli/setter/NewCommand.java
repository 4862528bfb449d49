package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Puzzle;
import dev.birdie.report.JsonObject;
import dev.birdie.report.Visible;
import picocli.CommandLine.Parameters;

final class NewCommand implements Command {
  @Parameters(description = "The puzzle's name, such as digit-sum.")
  private String name = "";

  @Override
  public Exit run(Context context) {
    Puzzle puzzle = context.writableCourse().createPuzzle(name);
    context.print(
        () -> JsonObject.of("puzzle", puzzle.name()).put("directory", puzzle.directory()),
        () ->
            Visible.block(
                "Made a working puzzle. Edit puzzle.toml, README.md and Solver.java in\n  %s\nand the cases in\n  %s\nThen run `birdie regress %s`.\n"
                    .formatted(puzzle.directory(), puzzle.caseDirectory(), puzzle.name())));
    return Exit.OK;
  }
}
