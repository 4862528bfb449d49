package dev.birdie.course.importing;

import dev.birdie.course.settings.Expectation;
import dev.birdie.course.settings.Expectation.ScoreRange;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One of a package's solutions, and what its authors say of it.
 *
 * @param kind their word for it, such as {@code wrong_answer}
 * @param demands how it must fare, if it fails
 * @param boundsTime on which cases it must be well within the time limit
 */
record PackageSubmission(
    PackageProgram program,
    String kind,
    Prospect prospect,
    List<Demand> demands,
    boolean isModel,
    Predicate<String> boundsTime) {
  /** What the cases must make of a submission. */
  enum Prospect {
    PASSES,
    FAILS,
    UNSTATED
  }

  /** An {@link Expectation} of an entry that has no name yet. */
  record Demand(
      Optional<String> cases,
      List<String> permitted,
      List<String> required,
      Optional<ScoreRange> score,
      Optional<String> message) {
    static Demand requiring(List<String> verdicts) {
      return new Demand(Optional.empty(), List.of(), verdicts, Optional.empty(), Optional.empty());
    }

    boolean isEmpty() {
      return permitted.isEmpty() && required.isEmpty() && score.isEmpty() && message.isEmpty();
    }

    boolean covers(String casePath) {
      return of("").covers(casePath);
    }

    Expectation of(String entry) {
      return new Expectation(entry, cases, permitted, required, score, message);
    }
  }
}
