package dev.birdie.speed;

import static dev.birdie.speed.CommandTimer.run;
import static dev.birdie.speed.SpeedCourses.CROSSWORD;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.birdie.judge.Fixtures;
import dev.birdie.speed.CommandTimer.Timing;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The rows for commands that the resident process answers. */
final class ShellTable {
  private static final Path READABLE = Path.of("src/test/resources/dev/birdie/trim/readable");

  private final SpeedTable table;
  private final Path root;
  private final Path course;

  ShellTable(SpeedTable table, Path root) throws IOException {
    this.table = table;
    this.root = root;
    course = SpeedCourses.course(root.resolve("shell"), CROSSWORD, 100);
  }

  void measure() throws Exception {
    run(SpeedTable.birdie(root, "stop"));
    try {
      judging("check", course, CROSSWORD, SpeedCourses.PROGRAM).millis();
      compare(
          "check, straight after the resident's first",
          judging("check", course, CROSSWORD, SpeedCourses.PROGRAM));
      // The golfer thinks about the first edit.
      Thread.sleep(10_000);
      checks();
      others();
      overflows();
      Thread.sleep(3_000);
      double mib =
          new ObjectMapper()
              .readTree(run(SpeedTable.birdie(root, "doctor", "--json")).out())
              .findValue("mib")
              .asDouble();
      SpeedTable.row("Memory of the idle resident and its workers", mib, 500, "MiB");
    } finally {
      run(SpeedTable.birdie(root, "stop"));
    }
  }

  private void checks() throws Exception {
    check("program", SpeedCourses.PROGRAM);
    check("method", SpeedCourses.METHOD);
    check("lambda", SpeedCourses.LAMBDA);
    for (String file :
        List.of(
            "crossword-words/LineReader.java",
            "cosmic-expansion/Streams.java",
            "cosmic-expansion-2/Universe.java",
            "manhattan-police/Matching.java")) {
      String puzzle = file.split("/")[0];
      Path own = SpeedCourses.course(root.resolve("shell-" + puzzle), puzzle, 100);
      compare(
          "check, " + file,
          judging("check", own, puzzle, Files.readString(READABLE.resolve(file))));
    }
    check("contest template on the main thread", SpeedCourses.ON_MAIN);
    check("contest template on a big-stack thread", SpeedCourses.ON_A_THREAD);
    check(
        "contest template on a thread of 32 MiB",
        SpeedCourses.ON_A_THREAD.replace("<< 26", "<< 25"));
    check("contest template called by reflection", SpeedCourses.BY_REFLECTION);
    table.compare(
        "check, ends in an Error, against one that does not",
        SpeedTable.RUNS,
        judging("check", course, CROSSWORD, SpeedCourses.ENDS_IN_AN_ERROR),
        judging("check", course, CROSSWORD, SpeedCourses.PROGRAM));
  }

  private void overflows() throws Exception {
    Path few = SpeedCourses.course(root.resolve("shell-few"), CROSSWORD, 10);
    Files.delete(few.resolve("reference/" + CROSSWORD + "/Solver.java"));
    String source =
        SpeedCourses.PROGRAM.replace("println(n);}", "println(n);f();}static void f(){f();}");
    table.compare(
        "check of 10 cases that overflow the stack, against none that does",
        3,
        judging("check", few, CROSSWORD, source),
        judging("check", few, CROSSWORD, SpeedCourses.PROGRAM));
  }

  private void others() throws Exception {
    compare("submit, program", judging("submit", course, CROSSWORD, SpeedCourses.PROGRAM));
    compare("submit, lambda", judging("submit", course, CROSSWORD, SpeedCourses.LAMBDA));
    File input = course.resolve("testcases/" + CROSSWORD + "/official/50.in").toFile();
    for (String line : List.of("list", "show " + CROSSWORD, "solve " + CROSSWORD, "rank")) {
      ProcessBuilder command =
          resident(Fixtures.SHIPPED.root(), Stream.of(line.split(" ")).toArray())
              .redirectInput(input);
      compare(line, () -> run(command).millis());
    }
    double[] tries =
        CommandTimer.medians(3, hunt(SpeedCourses.ON_A_THREAD), hunt(SpeedCourses.ON_MAIN));
    SpeedTable.row(
        "hunt for 3 s, on a thread against on the main thread", tries[0], tries[1], "tries");
  }

  private Timing hunt(String source) {
    return () -> {
      Path file = Fixtures.write(course.resolve("E.java"), SpeedCourses.variant(source));
      String json = run(resident(course, "hunt", CROSSWORD, file, "--seconds", 3, "--json")).out();
      return new ObjectMapper().readTree(json).get("tried").asDouble();
    };
  }

  private void check(String kind, String source) throws Exception {
    compare("check, " + kind, judging("check", course, CROSSWORD, source));
  }

  private void compare(String work, Timing timing) throws Exception {
    table.compare(work, SpeedTable.RUNS, timing, table::baseline);
  }

  private static Timing judging(String command, Path course, String puzzle, String source) {
    return () -> {
      Path file = Fixtures.write(course.resolve("E.java"), SpeedCourses.variant(source));
      return run(resident(course, command, puzzle, file)).millis();
    };
  }

  private static ProcessBuilder resident(Path folder, Object... words) {
    ProcessBuilder birdie = SpeedTable.birdie(folder, words);
    birdie.environment().put("BIRDIE_RESIDENT", "on");
    return birdie;
  }
}
