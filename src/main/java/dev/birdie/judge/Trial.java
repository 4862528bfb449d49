package dev.birdie.judge;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.worker.protocol.Cost;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One contender's way through the cases, which stops at its first failure and can go on after. */
final class Trial {
  private static final int CALLS_IN_ONE_RUN = 1000;

  private final Referee referee;
  private final Contender contender;
  private final Iterable<TestCase> cases;
  private final List<CaseScore> scores = new ArrayList<>();
  private final List<TestCase> passed = new ArrayList<>();
  private final Map<TestCase, Footprint> footprints = new IdentityHashMap<>();
  private @Nullable Ruling failure;
  private boolean alwaysEndedAbruptly = true;

  /** What a case took on a new instance, and so should take on a used one. */
  private record Footprint(int index, long outputBytes, long wallNanos) {}

  private Trial(Referee referee, Contender contender, Iterable<TestCase> cases) {
    this.referee = referee;
    this.contender = contender;
    this.cases = cases;
  }

  /** Runs the cases up to the first failure, each as if it were the only one. */
  static Trial ofCases(Referee referee, Contender contender, Iterable<TestCase> cases) {
    Trial trial = new Trial(referee, contender, cases);
    contender.play(cases.iterator(), (testCase, answer) -> trial.record(testCase, answer).passed());
    return trial;
  }

  /** As {@link #ofCases}; a function that can remember anything is then called again. */
  static Trial whole(Referee referee, Contender contender, Iterable<TestCase> cases) {
    Trial trial = ofCases(referee, contender, cases);
    if (trial.failure == null && contender.canRemember()) {
      trial.reuse();
    }
    return trial;
  }

  Contender contender() {
    return contender;
  }

  List<CaseScore> scores() {
    return List.copyOf(scores);
  }

  int passedCount() {
    return passed.size();
  }

  boolean alwaysEndedAbruptly() {
    return alwaysEndedAbruptly;
  }

  Optional<Ruling> failure() {
    return Optional.ofNullable(failure);
  }

  Verdict verdict() {
    return failure == null ? Verdict.PASS : failure.verdict();
  }

  /** Runs the rest, to count them and to find the smallest case that fails in the same way. */
  void goOn(Deadline deadline) {
    Verdict verdict = verdict();
    if (verdict == Verdict.WRONG_ANSWER || verdict == Verdict.RUNTIME_ERROR) {
      contender.play(
          Iterables.skip(cases, scores.size()).iterator(),
          (testCase, answer) ->
              !record(testCase, answer).verdict().isLimit() && deadline.hasTime());
    }
  }

  private Ruling record(TestCase testCase, Answer answer) {
    Ruling ruling = referee.rule(contender, testCase, answer);
    alwaysEndedAbruptly &= answer.outcome().status() != 0;
    long wall = answer.outcome().cost().wallNanos();
    footprints.put(testCase, new Footprint(scores.size(), answer.outcome().stdout().length, wall));
    scores.add(
        new CaseScore(testCase.label(), testCase.isSecret(), ruling.verdict(), shownCost(ruling)));
    if (ruling.passed()) {
      passed.add(testCase);
    } else if (failure == null || isBetterExample(ruling, failure)) {
      failure = ruling;
    }
    return ruling;
  }

  /** An entry can choose its allocation and the last digits of its CPU time, to spell a secret. */
  private static Cost shownCost(Ruling ruling) {
    Cost cost = ruling.answer().outcome().cost();
    long wholeMillis = Duration.ofNanos(cost.cpuNanos()).truncatedTo(ChronoUnit.MILLIS).toNanos();
    return ruling.testCase().isSecret() ? new Cost(wholeMillis, cost.wallNanos(), 0) : cost;
  }

  private static boolean isBetterExample(Ruling found, Ruling held) {
    return found.verdict() == held.verdict()
        && !found.testCase().isSecret()
        && (held.testCase().isSecret()
            || found.testCase().input().length < held.testCase().input().length);
  }

  private void reuse() {
    // Each group's first case is called twice, and all must fit in the output limit.
    long maxBytes = contender.job().limits().outputBytes() / 3;
    for (List<TestCase> group :
        Groups.of(
            passed,
            each -> footprint(each).outputBytes() + each.input().length,
            CALLS_IN_ONE_RUN,
            maxBytes)) {
      List<TestCase> calls = new ArrayList<>(group);
      if (footprint(group.get(0)).outputBytes() <= maxBytes) {
        calls.add(group.get(0));
      }
      long usualNanos = calls.stream().mapToLong(each -> footprint(each).wallNanos()).sum();
      Duration time = contender.job().time().plusNanos(3 * usualNanos);
      List<Answer> answers = contender.withTime(time).callInTurn(calls);
      for (int i = 0; i < answers.size(); i++) {
        Ruling ruling = referee.rule(contender, calls.get(i), answers.get(i));
        if (!ruling.passed()) {
          failAsNotReusable(ruling, i);
          return;
        }
      }
    }
  }

  private void failAsNotReusable(Ruling ruling, int callsBefore) {
    String when = ruling.verdict().isLimit() ? "when called again" : "as call " + (callsBefore + 1);
    String note = "It is right on a new instance, but not " + when + " on the same one. ";
    failure =
        new Ruling(
            ruling.testCase(),
            ruling.answer(),
            Verdict.NOT_REUSABLE,
            (note + ruling.note()).strip());
    int index = footprint(ruling.testCase()).index();
    CaseScore score = scores.get(index);
    scores.set(
        index, new CaseScore(score.label(), score.secret(), Verdict.NOT_REUSABLE, score.cost()));
  }

  private Footprint footprint(TestCase testCase) {
    return requireNonNull(footprints.get(testCase));
  }
}
