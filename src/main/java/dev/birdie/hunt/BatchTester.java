package dev.birdie.hunt;

import dev.birdie.course.TestCase;
import dev.birdie.engine.Side;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Corpus;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Judges batches of inputs. The entry runs traced and with little patience, and whatever fails then
 * is run again alone, as it is, under the puzzle's own limits.
 */
final class BatchTester {
  private final Judge judge;
  private final BoundEntry entry;
  private final Corpus corpus;
  private final Tally tally;
  private final Deadline deadline;
  private final AtomicInteger overdue = new AtomicInteger();
  private volatile BoundEntry hasty;

  BatchTester(Judge judge, BoundEntry entry, Corpus corpus, Tally tally, Deadline deadline) {
    this.deadline = deadline;
    this.judge = judge;
    this.entry = entry;
    this.corpus = corpus;
    this.tally = tally;
    hasty = entry.hurried(0).traced();
  }

  /** Whether a case that outlasted the patience before the deadline has yet to pass. */
  boolean suspectsAHang() {
    return overdue.get() > 0;
  }

  /** The first failure on these valid inputs. */
  Optional<FailedCase> test(List<String> inputs) {
    List<TestCase> cases =
        judge.answerTracing(
            inputs,
            "a hunted case",
            (testCase, outcome) -> corpus.offer(testCase, Side.COURSE, outcome.trace()));
    Policy learning =
        Policy.EACH_ALONE.showing(
            (testCase, outcome) -> {
              tally.countPass(testCase);
              corpus.offer(testCase, Side.ENTRY, outcome.trace());
            });
    for (List<TestCase> rest = cases; !rest.isEmpty(); ) {
      Scorecard card = judge.test(hasty, rest, learning);
      int end = entry.sharesRuns() ? rest.size() : card.cases().size();
      List<TestCase> suspects = rest.subList(entry.sharesRuns() ? 0 : end - 1, end);
      Optional<FailedCase> failure =
          card.failedCase().flatMap(suspect -> confirm(suspect, suspects));
      if (failure.isPresent()) {
        tally.countFailure();
        return failure;
      }
      rest = rest.subList(end, rest.size());
    }
    return entry.canRemember()
        ? judge.test(entry, cases, Policy.FULL).failedCase()
        : Optional.empty();
  }

  private Optional<FailedCase> confirm(FailedCase suspect, List<TestCase> cases) {
    boolean mayBeOurDoing =
        suspect.verdict().isLimit() || suspect.stderr().contains("StackOverflowError");
    for (TestCase testCase : cases) {
      int awaited = suspect.verdict().isLimit() && deadline.hasTime() ? 1 : 0;
      overdue.addAndGet(awaited);
      Scorecard alone = judge.test(entry, List.of(testCase), Policy.EACH_ALONE);
      if (!alone.passes()) {
        return alone.failedCase();
      }
      overdue.addAndGet(-awaited);
      if (mayBeOurDoing) {
        tally.countPass(testCase);
        BoundEntry slower = entry.hurried(alone.cost().wallNanos());
        hasty = slower.time().compareTo(hasty.time()) > 0 ? slower.traced() : hasty;
      }
    }
    // A wrong answer stands even if the next run is right.
    return mayBeOurDoing ? Optional.empty() : Optional.of(suspect);
  }
}
