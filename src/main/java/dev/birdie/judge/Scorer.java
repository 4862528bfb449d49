package dev.birdie.judge;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.CaseGroup;
import dev.birdie.course.settings.GroupScoring;
import dev.birdie.course.settings.GroupScoring.Aggregate;
import dev.birdie.course.settings.SettingsFile;
import dev.birdie.judge.Scorecard.CaseScore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Adds up the scores of a puzzle's groups. A case that was not run counts as rejected. */
public final class Scorer {
  private final Puzzle puzzle;
  private final Map<String, CaseScore> byLabel = new HashMap<>();

  private final List<TestCase> failed;

  /** The scored groups, each before any that it lies in. */
  private final Map<String, GroupScoring> groups = new LinkedHashMap<>();

  public Scorer(Puzzle puzzle, List<CaseScore> cases) {
    this.puzzle = puzzle;
    cases.forEach(each -> byLabel.putIfAbsent(each.label(), each));
    failed =
        puzzle.cases().stream()
            .filter(each -> byLabel.containsKey(each.label()) && passOn(each).isEmpty())
            .toList();
    for (CaseGroup group : puzzle.settings().judging().groups()) {
      group.scoring().ifPresent(scoring -> groups.put(group.name(), scoring));
    }
  }

  public Score total() {
    List<Score> outermost = innerGroups("");
    return new Score(
        aggregate(Aggregate.SUM, outermost, Score::points),
        aggregate(Aggregate.SUM, outermost, Score::most));
  }

  /** The points of each scored group, by its name. */
  public Map<String, Double> pointsByGroup() {
    return Maps.toMap(groups.keySet(), name -> scoreOf(name).points());
  }

  /** Whether a case is yet to be run, and could still add to the score. */
  boolean needs(TestCase testCase) {
    if (byLabel.containsKey(testCase.label())) {
      return false;
    }
    boolean isRequired =
        groups.entrySet().stream()
            .anyMatch(
                group ->
                    !isLost(group.getKey())
                        && group.getValue().requires().stream().anyMatch(testCase::isUnder));
    List<String> around = groups.keySet().stream().filter(testCase::isUnder).toList();
    return isRequired || (!around.isEmpty() && around.stream().noneMatch(this::isLost));
  }

  /** Whether a group scores 0 however its other cases go. */
  private boolean isLost(String name) {
    GroupScoring group = scoring(name);
    Predicate<TestCase> decides =
        testCase ->
            group.requires().stream().anyMatch(testCase::isUnder)
                || (group.aggregate() == Aggregate.ALL && testCase.isUnder(name))
                || (group.aggregate() == Aggregate.MIN
                    && holderOf(testCase.path(), true).equals(name));
    return failed.stream().anyMatch(decides);
  }

  private Score scoreOf(String name) {
    GroupScoring group = scoring(name);
    List<Score> parts = new ArrayList<>(innerGroups(name));
    double max = group.maxScore().orElse(Double.POSITIVE_INFINITY);
    Score score;
    if (group.aggregate() == Aggregate.ALL) {
      score =
          new Score(isAccepted(name) && parts.stream().noneMatch(Score::fallsShort) ? max : 0, max);
    } else {
      List<TestCase> own =
          puzzle.cases().stream().filter(each -> holderOf(each.path(), true).equals(name)).toList();
      double taken = parts.stream().mapToDouble(Score::most).filter(Double::isFinite).sum();
      double most =
          group
              .caseScore()
              .orElse(
                  group.aggregate() == Aggregate.SUM ? Math.max(0, max - taken) / own.size() : max);
      own.forEach(each -> parts.add(new Score(pointsOf(each, most), most)));
      score =
          new Score(
              aggregate(group.aggregate(), parts, Score::points),
              Math.min(max, aggregate(group.aggregate(), parts, Score::most)));
    }
    if (new Score(score.points(), max).overshoots()) {
      throw fault("gives " + name + " more than its max-score");
    }
    return group.requires().stream().allMatch(this::isAccepted)
        ? score
        : new Score(0, score.most());
  }

  private double pointsOf(TestCase testCase, double most) {
    CaseScore run = passOn(testCase).orElse(null);
    if (run == null) {
      return 0;
    }
    double points = run.points().orElse(most * run.feedback().share());
    if (!Double.isFinite(points)) {
      throw fault(
          "gives no score on "
              + testCase.label()
              + ", whose group has neither max-score nor case-score");
    }
    return points;
  }

  /** Those that a clone lacks, as it may the secret ones, count for nothing. */
  private List<Score> innerGroups(String name) {
    return groups.keySet().stream()
        .filter(inner -> holderOf(inner, false).equals(name))
        .filter(inner -> puzzle.cases().stream().anyMatch(each -> each.isUnder(inner)))
        .map(this::scoreOf)
        .toList();
  }

  private boolean isAccepted(String group) {
    return puzzle.cases().stream()
        .filter(each -> each.isUnder(group))
        .allMatch(each -> passOn(each).filter(run -> run.feedback().share() == 1).isPresent());
  }

  private Optional<CaseScore> passOn(TestCase testCase) {
    return Optional.ofNullable(byLabel.get(testCase.label()))
        .filter(run -> run.verdict() == Verdict.PASS);
  }

  /** The innermost scored group around a path; empty if there is none. */
  private String holderOf(String path, boolean mayBeItself) {
    return groups.keySet().stream()
        .filter(name -> CaseGroup.isUnder(path, name) && (mayBeItself || !name.equals(path)))
        .findFirst()
        .orElse("");
  }

  private GroupScoring scoring(String name) {
    return requireNonNull(groups.get(name));
  }

  private static double aggregate(
      Aggregate how, List<Score> parts, ToDoubleFunction<Score> figure) {
    DoubleStream figures = parts.stream().mapToDouble(figure);
    return switch (how) {
      case SUM, ALL -> figures.sum();
      case MIN -> figures.min().orElse(0);
      case MAX -> figures.max().orElse(0);
      case AVERAGE -> figures.average().orElse(0);
    };
  }

  private CheckerException fault(String what) {
    Path blamed =
        puzzle
            .program(Role.CHECKER)
            .or(() -> puzzle.program(Role.INTERACTOR))
            .map(CourseProgram::path)
            .orElse(puzzle.directory().resolve(SettingsFile.NAME));
    return new CheckerException(puzzle.fault(blamed, what + "."));
  }
}
