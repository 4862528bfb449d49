package dev.birdie.cli;

import dev.birdie.cli.context.Terminal;
import dev.birdie.cli.context.Workspaces;
import dev.birdie.course.Course;
import dev.birdie.engine.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the common commands in an empty current folder, to record which classes they load. */
public final class TrainingRun {
  private static final List<String> COMMANDS =
      List.of(
          "--help",
          "check --help",
          "check p right.java --json --random 1",
          "check p wrong.java",
          "check p broken.java",
          "submit p right.java --as sum",
          "check p right.java",
          "formula cases.txt --json",
          "formula cases.txt",
          "list",
          "show p",
          "rank",
          "rank p",
          "regress");

  private TrainingRun() {}

  public static void main(String[] arguments) throws IOException {

    Environment environment = Environment.ofThisProcess();
    Terminal terminal = Terminal.ofThisProcess(environment);
    try (Workspaces workspaces = new Workspaces(environment)) {
      Course shipped = workspaces.shippedCourse();
      for (String puzzle : shipped.puzzleNames()) {
        Files.write(
            Path.of("shipped.java"), Files.readAllBytes(shipped.entries(puzzle).files().get(0)));
        Birdie.run(
            terminal, environment, workspaces, "check", puzzle, "shipped.java", "--random=8");
      }
      Files.writeString(Path.of("right.java"), "a->java.util.Arrays.stream(a).sum()");
      Files.writeString(Path.of("wrong.java"), "a->a.length");
      Files.writeString(Path.of("cases.txt"), "1 -> 2\n5 -> 0\n7 -> 3\n9 -> 1\n");
      Files.writeString(Path.of("broken.java"), "a->b");
      Birdie.run(terminal, environment, workspaces, "init");
      Birdie.run(terminal, environment, workspaces, "new", "p");
      // A whole proving set would load no more classes than a small one.
      Path settings = Path.of("reference/p/puzzle.toml");
      Files.writeString(settings, "proving-cases = 300\n" + Files.readString(settings));
      COMMANDS.forEach(
          command -> Birdie.run(terminal, environment, workspaces, command.split(" ")));
    }
  }
}
