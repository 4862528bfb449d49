package dev.birdie.cli;

import dev.birdie.course.Course;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the common commands in an empty current folder, to record which classes they load. */
public final class TrainingRun {
  private TrainingRun() {}

  public static void main(String[] arguments) throws IOException {
    Birdie.tunePicocli();
    Terminal system = Terminal.system();
    Course shipped = ShippedCourse.open();
    for (String puzzle : shipped.puzzleNames()) {
      Path entry = shipped.entries(puzzle).files().get(0);
      byte[] source = Files.readAllBytes(entry);
      Terminal piped =
          new Terminal(new ByteArrayInputStream(source), system.out(), system.err(), false, false);
      Birdie.run(piped, "check", puzzle, "-");
    }
    Files.writeString(Path.of("right.java"), "a->java.util.Arrays.stream(a).sum()");
    Files.writeString(Path.of("wrong.java"), "a->a.length");
    Files.writeString(Path.of("broken.java"), "a->b");
    for (String command :
        new String[] {
          "--help",
          "init",
          "new p",
          "check --help",
          "check p right.java --json --random 1",
          "check p wrong.java",
          "check p broken.java",
          "submit p right.java --as sum",
          "check p right.java",
          "list",
          "show p",
          "rank",
          "rank p",
          "regress"
        }) {
      Birdie.run(system, command.split(" "));
    }
  }
}
