package dev.birdie.course.settings;

import static java.util.stream.Collectors.joining;

import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.files.Disk;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One table of {@code expected.toml}: how a known-wrong entry must fare.
 *
 * @param entry its path in the puzzle's folder, such as {@code wrong/slow.java}
 * @param cases the path under which the cases that count lie; all count without it
 * @param permitted each of those cases has one of these verdicts, unless there are none
 * @param required some case has one of these verdicts, unless there are none
 * @param message is in the judge's message on some case
 */
public record Expectation(
    String entry,
    Optional<String> cases,
    List<String> permitted,
    List<String> required,
    Optional<ScoreRange> score,
    Optional<String> message) {
  public static final String FILE = "expected.toml";

  /** The verdicts that may be named. */
  public static final List<String> VERDICTS =
      List.of(
          "pass",
          "wrong-answer",
          "compile-error",
          "runtime-error",
          "time-limit",
          "memory-limit",
          "output-limit",
          "refused");

  /** Bounds on a score, both included. */
  public record ScoreRange(double least, double most) {
    /** Room for the rounding of a sum, or of a score that was written down. */
    private static final double SLACK = 1e-6;

    public boolean holds(double points) {
      double slack = SLACK * Math.max(1, Math.abs(points));
      return points >= least - slack && points <= most + slack;
    }

    @Override
    public String toString() {
      return "[" + plain(least) + ", " + plain(most) + "]";
    }

    private static String plain(double number) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
  }

  private record ExpectedToml(Optional<List<ExpectTable>> expect) {}

  private record ExpectTable(
      Optional<String> entry,
      Optional<String> cases,
      Optional<List<String>> permitted,
      Optional<List<String>> required,
      @Bounds(min = -1e18, max = 1e18) Optional<List<OptionalDouble>> score,
      Optional<String> message) {}

  /** Those in a puzzle's folder, which need have no such file. */
  public static List<Expectation> in(Path puzzleDirectory) {
    Path file = Disk.confine(puzzleDirectory.resolve(FILE), Disk.parent(puzzleDirectory));
    return Files.exists(file) ? read(Toml.open(file)) : List.of();
  }

  public static List<Expectation> read(Document toml) {
    List<Expectation> all = new ArrayList<>();
    for (ExpectTable table : toml.as(ExpectedToml.class).expect.orElse(List.of())) {
      String at = "expect[" + (all.size() + 1) + "].";
      all.add(
          new Expectation(
              table.entry.orElseThrow(
                  () -> toml.error(at + "entry", "is missing. Name a file, as wrong/slow.java.")),
              table.cases,
              verdicts(toml, at + "permitted", table.permitted),
              verdicts(toml, at + "required", table.required),
              table.score.map(ends -> range(toml, at + "score", ends)),
              table.message));
    }
    return all;
  }

  /** Whether a case counts, given its path, such as {@code secret/large/03}. */
  public boolean covers(String casePath) {
    return cases.isEmpty() || isUnder(casePath, cases.get());
  }

  /** Whether a path, or a folder that it lies in, fits a pattern with stars in its names. */
  public static boolean isUnder(String path, String pattern) {
    String[] wanted = pattern.split("/");
    String[] names = path.split("/");
    boolean covers = wanted.length <= names.length;
    for (int i = 0; covers && i < wanted.length; i++) {
      covers = matches(wanted[i], names[i]);
    }
    return covers;
  }

  /** The table as {@link #read} reads it. */
  public String toToml() {
    return "[[expect]]\nentry = %s\n".formatted(Toml.quote(entry))
        + cases.map(path -> "cases = " + Toml.quote(path) + "\n").orElse("")
        + list("permitted", permitted)
        + list("required", required)
        + score.map(range -> "score = " + range + "\n").orElse("")
        + message.map(text -> "message = " + Toml.quote(text) + "\n").orElse("");
  }

  /** Takes each piece between stars at its first place, so that it never backtracks. */
  private static boolean matches(String pattern, String name) {
    String[] pieces = ("/" + pattern + "/").split("\\*");
    int from = 0;
    for (int i = 0; from >= 0 && i < pieces.length; i++) {
      int place = ("/" + name + "/").indexOf(pieces[i], from);
      from = place < 0 ? -1 : place + pieces[i].length();
    }
    return from >= 0;
  }

  private static String list(String key, List<String> names) {
    return names.isEmpty()
        ? ""
        : names.stream().map(Toml::quote).collect(joining(", ", key + " = [", "]\n"));
  }

  private static List<String> verdicts(Document toml, String key, Optional<List<String>> names) {
    if (names.filter(List::isEmpty).isPresent()) {
      throw toml.error(key, "is empty, so no entry could meet it. Name a verdict, or remove it.");
    }
    for (String name : names.orElse(List.of())) {
      if (!VERDICTS.contains(name)) {
        throw toml.error(key, ValueReader.choiceRule(name, VERDICTS));
      }
    }
    return List.copyOf(names.orElse(List.of()));
  }

  private static ScoreRange range(Document toml, String key, List<OptionalDouble> ends) {
    double[] numbers = ends.stream().flatMapToDouble(OptionalDouble::stream).toArray();
    if (numbers.length == 0 || numbers.length > 2 || numbers[0] > numbers[numbers.length - 1]) {
      throw toml.error(key, "must be a number, or [least, most] with the smaller first.");
    }
    return new ScoreRange(numbers[0], numbers[numbers.length - 1]);
  }
}
