package dev.birdie.rank;

import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Expectation;
import dev.birdie.course.settings.Expectation.ScoreRange;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.CaseResults.CaseResult;
import dev.birdie.rank.Regression.Secrecy;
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
      return Optional.of(
          "has a table in %s, and no case lies%s. Correct it.".formatted(Expectation.FILE, where));
    }
    return notPermitted(table, covered)
        .or(() -> lacksVerdict(table, covered, where))
        .or(() -> table.score().flatMap(range -> outside(range, table)))
        .or(() -> table.message().flatMap(text -> lacksMessage(text, covered, where)));
  }

  private Optional<String> notPermitted(Expectation table, Map<TestCase, CaseResult> covered) {
    return covered.entrySet().stream()
        .filter(each -> !table.permitted().isEmpty())
        .filter(each -> !table.permitted().contains(word(each.getValue())))
        .findFirst()
        .map(
            each ->
                "gets %s on %s, where only %s is permitted."
                    .formatted(
                        word(each.getValue()),
                        secrecy.nameOf(each.getKey()),
                        String.join(" or ", table.permitted())));
  }

  private static Optional<String> lacksVerdict(
      Expectation table, Map<TestCase, CaseResult> covered, String where) {
    List<String> got = covered.values().stream().map(ExpectedResults::word).distinct().toList();
    return table.required().isEmpty() || got.stream().anyMatch(table.required()::contains)
        ? Optional.empty()
        : Optional.of(
            "must get %s on some case%s, but gets only %s."
                .formatted(String.join(" or ", table.required()), where, String.join(" and ", got)));
  }

  private Optional<String> outside(ScoreRange range, Expectation table) {
    Optional<Double> points = results.points();
    if (points.isEmpty()) {
      return Optional.of("must score " + range + ", but nothing there is scored.");
    }
    return range.holds(points.get())
        ? Optional.empty()
        : Optional.of("scores %s, and must score %s.".formatted(ScoreRange.plain(points.get()), range));
  }

  private static Optional<String> lacksMessage(
      String text, Map<TestCase, CaseResult> covered, String where) {
    return covered.values().stream().anyMatch(each -> each.judgeMessage().contains(text))
        ? Optional.empty()
        : Optional.of("must get the judge's message \"%s\" on some case%s.".formatted(text, where));
  }

  /** A case that scores less than its most is still accepted. */
  private static String word(CaseResult result) {
    return (result.verdict() == Verdict.PARTIAL ? Verdict.PASS : result.verdict()).toString();
  }
}
