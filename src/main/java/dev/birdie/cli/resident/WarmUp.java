package dev.birdie.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.Terminal;
import dev.birdie.cli.context.Workspaces;
import dev.birdie.cli.resident.Resident.CommandRunner;
import dev.birdie.course.Course;
import dev.birdie.course.settings.Declarations;
import dev.birdie.engine.Environment;
import dev.birdie.report.Style;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks that a resident makes while it waits, so that its JITs have seen the usual work. */
final class WarmUp {
  private static final int ROUNDS = 120;

  private final CommandRunner runner;
  private final Workspaces workspaces;
  private final Environment environment;
  private int rounds;

  /** The environment's working folder must be in no course, so that the shipped one is used. */
  WarmUp(CommandRunner runner, Workspaces workspaces, Environment environment) {
    this.runner = runner;
    this.workspaces = workspaces;
    this.environment = environment;
  }

  boolean isDone() {
    return rounds >= ROUNDS;
  }

  void doOneRound() throws IOException {
    Course shipped = workspaces.shippedCourse();
    List<String> puzzles = shipped.puzzleNames();
    String puzzle = puzzles.get(rounds % puzzles.size());
    List<Path> entries =
        shipped.entries(puzzle).files().stream()
            .filter(file -> Files.notExists(Declarations.fileBeside(file)))
            .toList();
    // The same text would not be compiled again.
    String text =
        " ".repeat(rounds)
            + Files.readString(entries.get(rounds / puzzles.size() % entries.size()));
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(text.getBytes(UTF_8)),
            nowhere,
            nowhere,
            false,
            false,
            Style.PLAIN);
    Exit exit = runner.run(terminal, environment, workspaces, "check", puzzle, "-", "--random=20");
    rounds = exit == Exit.OK ? rounds + 1 : ROUNDS;
  }
}
