package dev.birdie.speed;

import static dev.birdie.speed.CommandTimer.command;
import static dev.birdie.speed.CommandTimer.medians;
import static dev.birdie.speed.CommandTimer.run;
import static dev.birdie.speed.SpeedCourses.CROSSWORD;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.PlainJava;
import dev.birdie.sandbox.Scratch;
import dev.birdie.speed.CommandTimer.Timing;
import java.io.BufferedReader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Prints the tables of docs/performance.md; its argument names the parts to run, or is "all". */
public final class SpeedTable {
  private static final Path BIRDIE = Path.of("bin/birdie").toAbsolutePath();
  private static final Path JAVA = Fixtures.ENGINE.jdk().java();
  static final int RUNS = 15;

  private final Path root;
  private final Path crossword;

  private SpeedTable(Path root) throws Exception {
    this.root = root;
    crossword = SpeedCourses.course(root.resolve("crossword"), CROSSWORD, 100);
    Fixtures.write(root.resolve("Entry.java"), SpeedCourses.PROGRAM);
    // Builds the class archives, and compiles the reference.
    check(crossword, CROSSWORD, SpeedCourses.PROGRAM).millis();
  }

  public static void main(String[] arguments) throws Exception {
    List<String> parts = List.of(arguments[0].split(","));
    try (Scratch scratch = Scratch.create()) {
      SpeedTable table = new SpeedTable(scratch.path());
      System.out.println("\n| Work | Birdie | Baseline | Ratio |\n|---|--:|--:|--:|");
      for (String part :
          "shell cold watch regress rank heavy fresh contest growth formula jmh".split(" ")) {
        if (parts.contains(part) || parts.contains("all")) {
          table.measure(part);
        }
      }
    }
  }

  private void measure(String part) throws Exception {
    switch (part) {
      case "shell" -> new ShellTable(this, root).measure();
      case "cold" -> cold();
      case "watch" -> watch();
      case "regress" -> regress();
      case "rank" -> rank();
      case "heavy" -> heavy();
      case "fresh" -> fresh();
      case "contest" -> new ContestTable(this, root).measure();
      case "growth" -> growth();
      case "formula" -> new FormulaTable(this, root).measure();
      default -> new Runner(new OptionsBuilder().include(WarmParts.class.getName()).build()).run();
    }
  }

  /** With no resident, unless the caller turns it on. */
  static ProcessBuilder birdie(Path folder, Object... words) {
    ProcessBuilder birdie = command(folder, ObjectArrays.concat(BIRDIE, words));
    birdie.environment().put("BIRDIE_RESIDENT", "off");
    return birdie;
  }

  private Path oneCase() {
    return crossword.resolve("testcases/" + CROSSWORD + "/official/50.in");
  }

  double baseline() throws Exception {
    return run(command(root, JAVA, "Entry.java").redirectInput(oneCase().toFile())).millis();
  }

  private static Timing check(Path course, String puzzle, String source, Object... options) {
    return () -> {
      Path file = Fixtures.write(course.resolve("E.java"), SpeedCourses.variant(source));
      Object[] words = {"check", puzzle, file};
      return run(birdie(course, ObjectArrays.concat(words, options, Object.class))).millis();
    };
  }

  static void row(String work, double own, double baseline, String unit) {
    System.out.printf(
        "| %s | %.0f %s | %.0f %s | %.3g |%n", work, own, unit, baseline, unit, own / baseline);
  }

  void compare(String work, int runs, Timing own, Timing baseline) throws Exception {
    double[] both = medians(runs, own, baseline);
    row(work, both[0], both[1], "ms");
  }

  private void cold() throws Exception {
    Map<String, String> forms =
        Map.of(
            "program",
            SpeedCourses.PROGRAM,
            "method",
            SpeedCourses.METHOD,
            "lambda",
            SpeedCourses.LAMBDA);
    for (Map.Entry<String, String> form : new TreeMap<>(forms).entrySet()) {
      Timing stored = check(crossword, CROSSWORD, form.getValue(), "--random", 0);
      compare("Cold check, 100 stored cases, " + form.getKey(), RUNS, stored, this::baseline);
    }
    for (String puzzle : Fixtures.SHIPPED.puzzleNames()) {
      Path course = SpeedCourses.course(root.resolve("cold-" + puzzle), puzzle, 100);
      Path entry =
          Fixtures.SHIPPED.entries(puzzle).files().stream()
              .filter(file -> file.toString().endsWith("-stdin.java"))
              .findFirst()
              .orElseThrow();
      Timing all = check(course, puzzle, Files.readString(entry));
      compare("Cold check, 100 stored and 200 generated, " + puzzle, RUNS, all, this::baseline);
      row(
          "Resident memory of that check",
          CommandTimer.peakMib(birdie(course, "check", puzzle, entry)),
          400,
          "MiB");
    }
    for (String word : List.of("--help", "list")) {
      compare(
          word, RUNS, () -> run(birdie(Fixtures.SHIPPED.root(), word)).millis(), this::baseline);
    }
  }

  private void watch() throws Exception {
    Path file = Fixtures.write(crossword.resolve("Watched.java"), SpeedCourses.PROGRAM);
    Process watch = birdie(crossword, "watch", CROSSWORD, file, "--random", 0).start();
    try (BufferedReader verdicts = watch.inputReader()) {
      verdicts.readLine();
      for (String source : List.of(SpeedCourses.PROGRAM, SpeedCourses.LAMBDA)) {
        Timing save =
            () -> {
              String text = SpeedCourses.variant(source);
              long start = System.nanoTime();
              Files.writeString(file, text);
              String line = verdicts.readLine();
              if (!(line.startsWith("  kept") ? verdicts.readLine() : line).startsWith("pass")) {
                throw new IllegalStateException("the watched entry failed");
              }
              return (System.nanoTime() - start) / 1e6;
            };
        save.millis();
        // The golfer thinks about the first edit.
        Thread.sleep(10_000);
        String form = source.equals(SpeedCourses.LAMBDA) ? "lambda" : "program";
        compare("watch, save to verdict, " + form, RUNS, save, this::baseline);
      }
    } finally {
      watch.destroy();
    }
  }

  private double regress(int entries) throws Exception {
    Path course = SpeedCourses.course(root.resolve("regress-" + System.nanoTime()), CROSSWORD, 100);
    SpeedCourses.addEntries(course, CROSSWORD, entries);
    return run(birdie(course, "regress")).millis();
  }

  private void regress() throws Exception {
    for (String puzzle : Fixtures.SHIPPED.puzzleNames()) {
      int entries = puzzle.equals(CROSSWORD) ? 500 : 60;
      Path course = SpeedCourses.course(root.resolve("thorough-" + puzzle), puzzle, 100);
      SpeedCourses.addEntries(course, puzzle, entries);
      String work = "regress, " + entries + " entries to " + puzzle + ", for each";
      row(
          work,
          run(birdie(course, "regress")).millis() / entries,
          medians(RUNS, this::baseline)[0],
          "ms");
      Path cases = course.resolve("testcases").resolve(puzzle);
      for (String ending : List.of(".in", ".ans")) {
        Fixtures.write(
            cases.resolve("found/added" + ending),
            Files.readString(cases.resolve("official/50" + ending)));
      }
      row(
          "… after one case is added",
          run(birdie(course, "regress")).millis() / entries,
          medians(RUNS, this::baseline)[0],
          "ms");
      String source = SpeedCourses.sources(puzzle).get(0);
      compare(
          "… check --thorough of a new one",
          5,
          check(course, puzzle, source, "--thorough"),
          this::baseline);
    }
  }

  /**
   * A course whose entries are all in the cache; it has few cases and no repeats, only to fill that
   * sooner.
   */
  private Path ranked(int entries) throws Exception {
    Path course = root.resolve("rank-" + entries);
    if (Files.notExists(course)) {
      SpeedCourses.course(course, CROSSWORD, 5);
      Files.delete(course.resolve("reference/" + CROSSWORD + "/Solver.java"));
      Path settings = course.resolve("reference/" + CROSSWORD + "/puzzle.toml");
      Files.writeString(settings, "proving-time = 0.001\n" + Files.readString(settings));
      SpeedCourses.addEntries(course, CROSSWORD, entries);
      run(birdie(course, "regress"));
    }
    return course;
  }

  private void rank() throws Exception {
    Path course = ranked(10_000);
    for (String word : List.of("rank", "regress")) {
      Timing cached = () -> run(birdie(course, word)).millis();
      compare(word + ", 10,000 entries, nothing changed", 5, cached, this::baseline);
    }
  }

  private void heavy() throws Exception {
    Path noInput = SpeedCourses.numbers(root.resolve("cpu"), 0);
    heavy("Sieve", SpeedCourses.SIEVE, noInput);
    heavy("Boxed counts in a hash map", SpeedCourses.BOXED_COUNTS, noInput);
    heavy("Tree of a million strings", SpeedCourses.LARGE_TREE, noInput);
    heavy("Search of a graph of boxed lists", SpeedCourses.LARGE_GRAPH, noInput);
    heavy(
        "Entry that reads 20 MB",
        SpeedCourses.READS_NUMBERS,
        SpeedCourses.numbers(root.resolve("io"), 20));
  }

  private void heavy(String work, String source, Path folder) throws Exception {
    Fixtures.write(folder.resolve("Entry.java"), source);
    PlainJava.javac(folder, List.of("Entry.java"));
    File input = folder.resolve("1.in").toFile();
    ProcessBuilder plain = command(folder, JAVA, "-cp", ".", "Entry").redirectInput(input);
    ProcessBuilder fromSource = command(folder, JAVA, "Entry.java").redirectInput(input);
    Fixtures.write(folder.resolve("1.ans"), run(plain).out());
    ProcessBuilder check = birdie(folder, "check", "--tests", ".", "Entry.java", "--json");
    Timing reported = () -> new ObjectMapper().readTree(run(check).out()).get("millis").asDouble();
    compare(work + ": its time, against java -cp", 3, reported, () -> run(plain).millis());
    compare(
        work + ": the whole check, against java Entry.java",
        3,
        () -> run(check).millis(),
        () -> run(fromSource).millis());
  }

  private void fresh() throws Exception {
    String source = SpeedCourses.PROGRAM.replace("var s=", "Runtime.version();var s=");
    Path folder = Fixtures.write(root.resolve("fresh/Entry.java"), source).getParent();
    PlainJava.javac(folder, List.of("Entry.java"));
    ProcessBuilder plain =
        command(folder, JAVA, "-cp", ".", "Entry").redirectInput(oneCase().toFile());
    Timing all = check(crossword, CROSSWORD, source, "--random", 0);
    all.millis();
    double launch = medians(4 * RUNS, () -> run(plain).millis())[0];
    row("Fresh lane, a check of 100 cases, for each", medians(3, all)[0] / 100, launch, "ms");
  }

  /** Here the baseline is the same work at a tenth of the size. */
  private void growth() throws Exception {
    Path entry = Fixtures.write(root.resolve("Reads.java"), SpeedCourses.READS_NUMBERS);
    Path program = root.resolve("Entry.java");
    grow(
        "20,000 generated cases against 2,000",
        birdie(crossword, "check", CROSSWORD, program, "--random", 20_000),
        birdie(crossword, "check", CROSSWORD, program, "--random", 2_000));
    grow(
        "an input of 100 MB against 10 MB",
        birdie(root, "check", "--tests", SpeedCourses.numbers(root.resolve("100"), 100), entry),
        birdie(root, "check", "--tests", SpeedCourses.numbers(root.resolve("10"), 10), entry));
    grow(
        "rank, 10,000 entries against 1,000",
        birdie(ranked(10_000), "rank"),
        birdie(ranked(1_000), "rank"));
    row("Time, regress of 1,000 new entries against 100", regress(1_000), regress(100), "ms");
  }

  private void grow(String work, ProcessBuilder large, ProcessBuilder small) throws Exception {
    compare("Time, " + work, 3, () -> run(large).millis(), () -> run(small).millis());
    row("Memory, " + work, CommandTimer.peakMib(large), CommandTimer.peakMib(small), "MiB");
  }
}
