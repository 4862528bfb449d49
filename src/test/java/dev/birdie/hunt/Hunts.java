package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.io.MoreFiles;
import dev.birdie.course.Course;
import dev.birdie.files.Disk;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import java.io.IOException;
import java.nio.file.Files;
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

  /** A copy of a shipped puzzle in which a hang costs less. */
  static Judge impatient(String puzzle, Path course) throws IOException {
    Fixtures.copy(puzzle, course);
    Path toml = course.resolve("reference").resolve(puzzle).resolve("puzzle.toml");
    Files.writeString(toml, Files.readString(toml).replace("time-limit = 5.0", "time-limit = 0.5"));
    return new Judge(Fixtures.ENGINE, Course.at(course).puzzle(puzzle));
  }

  /** As {@link #impatient}, without the cases that were made to catch known faults. */
  static Judge officialOnly(String puzzle, Path course) throws IOException {
    Path cases = impatient(puzzle, course).puzzle().caseDirectory();
    for (Path group : Disk.list(cases).values()) {
      if (!group.endsWith("official")) {
        MoreFiles.deleteRecursively(group);
      }
    }
    return new Judge(Fixtures.ENGINE, Course.at(course).puzzle(puzzle));
  }

  /** An entry that passes the stored cases. */
  static BoundEntry bound(Judge judge, Entry entry) {
    Scorecard stored = judge.examine(entry, Sampling.STORED_ONLY, List.of());
    assertWithMessage(stored.summary()).that(stored.passes()).isTrue();
    return stored.entry().orElseThrow();
  }

  static Hunted hunt(Judge judge, String source, long tries) {
    return new Hunt(judge, bound(judge, Entry.of(source))).run(UNHURRIED, tries, 1, step -> {});
  }
}
