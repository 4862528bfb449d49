package dev.birdie.rank;

import dev.birdie.course.Puzzle;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.judge.Scorer;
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
 * @param groups the points of each scored group
 */
public record CaseResults(
    Verdict verdict,
    List<Optional<CaseResult>> cases,
    Optional<Double> points,
    Map<String, Double> groups) {
  /** What is kept of one run; it has points only if the checker gave some. */
  public record CaseResult(
      Verdict verdict, long cpuNanos, Optional<Double> points, String judgeMessage) {}

  static CaseResults of(Scorecard card, Puzzle puzzle) {
    Map<String, CaseResult> byLabel = new HashMap<>();
    for (CaseScore each : card.cases()) {
      Optional<Double> points = each.points().stream().boxed().findFirst();
      byLabel.put(
          each.label(),
          new CaseResult(each.verdict(), each.cost().cpuNanos(), points, each.judgeMessage()));
    }
    Scorer scorer = new Scorer(puzzle, card.cases());
    boolean isScored = puzzle.settings().judging().isScored();
    return new CaseResults(
        card.verdict(),
        puzzle.cases().stream()
            .map(each -> Optional.ofNullable(byLabel.get(each.label())))
            .toList(),
        isScored ? Optional.of(scorer.total().points()) : Optional.empty(),
        scorer.pointsByGroup());
  }
}
