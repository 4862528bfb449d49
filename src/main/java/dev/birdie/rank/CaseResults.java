package dev.birdie.rank;

import dev.birdie.course.TestCase;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.judge.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How one solution fares on each stored case.
 *
 * @param cases in the puzzle's order; one that was not run is empty
 * @param points present on a scored puzzle
 */
public record CaseResults(
    Verdict verdict, List<Optional<CaseResult>> cases, Optional<Double> points) {
  /** What is kept of one run. */
  public record CaseResult(
      Verdict verdict, long cpuNanos, Optional<Double> points, String judgeMessage) {}

  static CaseResults of(Scorecard card, List<TestCase> stored) {
    Map<String, CaseResult> byLabel = new HashMap<>();
    for (CaseScore each : card.cases()) {
      byLabel.put(
          each.label(),
          new CaseResult(
              each.verdict(), each.cost().cpuNanos(), each.points(), each.judgeMessage()));
    }
    return new CaseResults(
        card.verdict(),
        stored.stream().map(each -> Optional.ofNullable(byLabel.get(each.label()))).toList(),
        card.score().map(score -> score.points()));
  }
}
