package dev.birdie.course.settings;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * How a group of cases is scored.
 *
 * @param caseScore what an accepted case scores, in place of its share of {@code maxScore}
 * @param requires the groups whose cases must all be accepted for this one to score
 */
public record GroupScoring(
    Aggregate aggregate, OptionalDouble maxScore, OptionalDouble caseScore, List<String> requires) {
  /** How the scores inside a group make its own. */
  public enum Aggregate {
    SUM,
    MIN,
    MAX,
    AVERAGE,
    ALL;

    /** The name in TOML. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
