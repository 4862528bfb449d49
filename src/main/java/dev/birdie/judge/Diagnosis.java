package dev.birdie.judge;

import com.google.common.collect.Iterables;
import dev.birdie.course.TestCase;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Call;
import java.time.Duration;
import java.util.List;

/** Looks for the simplest case that shows a failure. The verdict is settled by then. */
record Diagnosis(Tester tester, Shrinker shrinker, Iterable<TestCase> cases) {
  private static final Duration TIME = Duration.ofSeconds(2);

  /**
   * A smaller example may fail only for how this convention writes the answer, as 4.0 does for 4.
   * Another way of writing it that gets as far, and is right on that example, is then preferred.
   */
  Scorecard of(Scorecard first, Iterable<BoundEntry> candidates) {
    Scorecard card = simplified(first);
    BoundEntry entry = first.entry().orElseThrow();
    if (first.verdict() != Verdict.WRONG_ANSWER
        || first.failedCase().isEmpty()
        || entry.convention().call().answerAt() == Call.PRINTED) {
      return card;
    }
    FailedCase original = first.failedCase().get();
    Deadline deadline = Deadline.after(TIME);
    for (BoundEntry other : candidates) {
      TestCase example = card.failedCase().orElseThrow().testCase();
      if (example == original.testCase() || !deadline.hasTime()) {
        break;
      }
      if (differsInLayout(entry, other)
          && tester.test(other, List.of(example), Policy.EACH_ALONE).passes()) {
        Scorecard rival =
            tester.test(
                other,
                Iterables.concat(
                    Iterables.limit(cases, first.passed()), List.of(original.testCase())),
                Policy.EACH_ALONE);
        if (rival.passed() == first.passed() && rival.verdict() == first.verdict()) {
          card = simplified(first.proof().map(rival::with).orElse(rival));
        }
      }
    }
    return card;
  }

  private static boolean differsInLayout(BoundEntry one, BoundEntry other) {
    return other.program() == one.program()
        && other != one
        && other.entryPoint() == one.entryPoint()
        && other.convention().call().signature() == one.convention().call().signature()
        && other.convention().call().answerAt() == one.convention().call().answerAt()
        && other.convention().newline() == one.convention().newline();
  }

  private Scorecard simplified(Scorecard first) {
    if (first.verdict() != Verdict.WRONG_ANSWER && first.verdict() != Verdict.RUNTIME_ERROR) {
      return first;
    }
    Scorecard further = tester.goOn(first, cases, Deadline.after(TIME));
    Scorecard card = first.proof().map(further::with).orElse(further);
    return card.failedCase()
        .filter(failed -> failed.testCase().isGenerated())
        .map(
            failed ->
                card.failing(
                    shrinker.shrink(card.entry().orElseThrow(), failed, Deadline.after(TIME))))
        .orElse(card);
  }
}
