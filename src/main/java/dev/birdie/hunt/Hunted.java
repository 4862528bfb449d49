package dev.birdie.hunt;

import dev.birdie.course.TestCase;
import dev.birdie.judge.Failure.FailedCase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a hunt went through, and what it found.
 *
 * @param tried how many runs were judged; an input may be tried more than once
 * @param covered the inputs that passed, such as "every grid up to 4×4, and 212,000 others"
 * @param counterexample the failure, shrunk
 */
public record Hunted(long tried, String covered, Optional<FailedCase> counterexample) {
  static final String EVERYTHING = "every valid input";

  /** Whether the puzzle has no input that did not pass. */
  public boolean isExhaustive() {
    return covered.equals(EVERYTHING) && counterexample.isEmpty();
  }

  /** The cases that show the failure when they are added to the stored ones. */
  public List<TestCase> cases() {
    return counterexample.map(FailedCase::calls).orElse(List.of());
  }

  public static String tries(long count) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "try" : "tries");
  }
}
