package dev.birdie.rank;

import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.CaseGroup;
import dev.birdie.course.settings.Expectation;
import dev.birdie.course.settings.Expectation.ScoreRange;
import dev.birdie.judge.Score;
import dev.birdie.rank.CaseResults.CaseResult;
import dev.birdie.rank.Regression.Secrecy;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares an entry's results with what a table of {@code expected.toml} says of them. */
record ExpectedResults(Puzzle puzzle, CaseResults results, Secrecy secrecy) {
  /** How it falls short, to follow the entry's name; empty if it does not. */
  Optional<String> breachOf(Expectation table) {
    Map<TestCase, CaseResult> covered = new LinkedHashMap<>();
    List<TestCase> stored = puzzle.cases();
    for (int i = 0; i < stored.size(); i++) {
      TestCase each = stored.get(i);
      if (table.covers(each.path())) {
        results.cases().get(i).ifPresent(result -> covered.put(each, result));
      }
    }
    String where = table.cases().map(path -> " under " + path).orElse("");
    if (stored.stream().noneMatch(each -> table.covers(each.path()))) {
      // A clone may lack the secret cases.
      boolean isHeldBack =
          CaseGroup.isUnder(table.cases().orElse(""), Group.SECRET.toString())
              && stored.stream().noneMatch(TestCase::isSecret);
      String complaint = "has a table in %s, and no case lies%s. Correct it.";
      return isHeldBack
          ? Optional.empty()
          : Optional.of(complaint.formatted(Expectation.FILE, where));
    }
    return notPermitted(table, covered)
        .or(() -> lacksVerdict(table, covered, where))
        .or(() -> table.score().flatMap(range -> outside(range, table, where)))
        .or(() -> table.message().flatMap(text -> lacksMessage(text, covered, where)));
  }

  private Optional<String> notPermitted(Expectation table, Map<TestCase, CaseResult> covered) {
    return covered.entrySet().stream()
        .filter(each -> !table.permitted().isEmpty())
        .filter(each -> !table.permitted().contains(each.getValue().verdict().toString()))
        .findFirst()
        .map(
            each ->
                "gets %s on %s, where only %s is permitted."
                    .formatted(
                        each.getValue().verdict().toString(),
                        secrecy.nameOf(each.getKey()),
                        String.join(" or ", table.permitted())));
  }

  private static Optional<String> lacksVerdict(
      Expectation table, Map<TestCase, CaseResult> covered, String where) {
    List<String> got =
        covered.values().stream().map(each -> each.verdict().toString()).distinct().toList();
    return table.required().isEmpty() || got.stream().anyMatch(table.required()::contains)
        ? Optional.empty()
        : Optional.of(
            "must get %s on some case%s, but gets only %s."
                .formatted(
                    String.join(" or ", table.required()), where, String.join(" and ", got)));
  }

  private Optional<String> outside(ScoreRange range, Expectation table, String where) {
    Collection<Double> scores =
        table.cases().isEmpty() ? results.points().stream().toList() : scoresNamedBy(table);
    if (scores.isEmpty()) {
      return Optional.of("must score %s%s, but nothing there is scored.".formatted(range, where));
    }
    return scores.stream()
        .filter(points -> !range.holds(points))
        .findFirst()
        .map(
            points ->
                "scores %s%s, and must score %s.".formatted(Score.rounded(points), where, range));
  }

  /** A folder that is not scored itself has the sum of the outermost scored groups in it. */
  private Collection<Double> scoresNamedBy(Expectation table) {
    int depth = table.cases().orElseThrow().split("/").length;
    List<String> covered = results.groups().keySet().stream().filter(table::covers).toList();
    Map<List<String>, Double> byFolder = new HashMap<>();
    results
        .groups()
        .forEach(
            (name, points) -> {
              if (table.covers(name)
                  && covered.stream().noneMatch(it -> name.startsWith(it + "/"))) {
                byFolder.merge(List.of(name.split("/")).subList(0, depth), points, Double::sum);
              }
            });
    return byFolder.values();
  }

  private static Optional<String> lacksMessage(
      String text, Map<TestCase, CaseResult> covered, String where) {
    return covered.values().stream().anyMatch(each -> each.judgeMessage().contains(text))
        ? Optional.empty()
        : Optional.of("must get the judge's message \"%s\" on some case%s.".formatted(text, where));
  }
}
