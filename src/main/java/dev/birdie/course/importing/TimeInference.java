package dev.birdie.course.importing;

import com.google.common.collect.Maps;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Limits;
import dev.birdie.source.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The format's rule for a time limit that a package does not state: the least multiple of the
 * resolution that is {@code multiplier} times the slowest run that must be in time.
 */
record TimeInference(double multiplier, double resolution) {
  /** The limit while the submissions are timed. */
  static final int TRIAL_SECONDS = 30;

  double seconds(
      Puzzle puzzle, Map<Path, PackageSubmission> submissions, SubmissionTimer timer, Notes notes) {
    long usual = Limits.DEFAULT.caseTime().toSeconds();
    String fallback = "The package states no time limit, so it is " + usual + " s: ";
    Duration slowest = Duration.ZERO;
    Optional<String> culprit = Optional.empty();
    for (Map.Entry<Path, PackageSubmission> each : submissions.entrySet()) {
      Predicate<String> counts = each.getValue().boundsTime();
      if (puzzle.cases().stream().map(TestCase::path).noneMatch(counts)) {
        continue;
      }
      try {
        for (Duration time :
            Maps.filterKeys(timer.time(puzzle, each.getKey()), counts::test).values()) {
          if (time.compareTo(slowest) >= 0) {
            slowest = time;
            culprit = Optional.of(each.getValue().program().path());
          }
        }
      } catch (BadInputException cannotRun) {
        notes.add(fallback + "its programs could not be run. Run birdie regress to see why.");
        return usual;
      }
    }
    if (culprit.isEmpty()) {
      notes.add(fallback + "there is no submission to infer it from.");
      return usual;
    }
    double seconds = slowest.toNanos() / 1e9;
    // Times of a few milliseconds are too unsteady to set a limit by.
    long steps = (long) Math.ceil(Math.max(1, seconds * multiplier) / resolution);
    double limit = BigDecimal.valueOf(resolution).multiply(BigDecimal.valueOf(steps)).doubleValue();
    notes.add(
        String.format(
            Locale.ROOT,
            "The package states no time limit, so it is %s s: %s times the %.2f s of %s, rounded up.",
            SettingsText.plain(limit),
            SettingsText.plain(multiplier),
            seconds,
            culprit.get()));
    return Math.min(limit, ProblemYaml.DAY_SECONDS);
  }
}
