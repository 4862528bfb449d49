package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.birdie.judge.Contender;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Small puzzles to hunt in, and hunts that are bounded by a count and not by the clock. */
final class Hunts {
  static final Duration UNHURRIED = Duration.ofMinutes(10);

  static final String SUM = "(int[] a) -> java.util.Arrays.stream(a).sum()";

  private Hunts() {}

  /** The sum of 1 to {@code count} numbers from 1 to {@code max}. */
  static Judge sums(Path course, int count, int max) {
    return puzzle(course, sumsShape(count, max), SUM, "1 2\n", "3\n");
  }

  static String sumsShape(int count, int max) {
    return "[input]\nshape = \"ints\"\ncount = [1, %d]\nrange = [1, %d]\n".formatted(count, max);
  }

  static Judge puzzle(Path course, String toml, String solver, String... cases) {
    Fixtures.write(course.resolve("reference/p/Solver.java"), solver);
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, "title = \"P\"\n" + toml, cases));
  }

  /** An entry that passes the stored cases. */
  static Contender contender(Judge judge, Entry entry) {
    Judge.Examination stored = judge.examine(entry, new Sampling(0, 0), List.of());
    assertWithMessage(stored.scorecard().summary()).that(stored.scorecard().passes()).isTrue();
    return stored.contender().orElseThrow();
  }

  static Hunt.Result hunt(Judge judge, String source, long tries) {
    return new Hunt(judge, contender(judge, Entry.of(source))).run(UNHURRIED, tries, 1, step -> {});
  }
}
