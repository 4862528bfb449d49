package dev.birdie.hunt;

import dev.birdie.course.TestCase;
import dev.birdie.job.Deadline;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How an entry fared on the stored cases and, if it passed them, in a hunt.
 *
 * @param card its scorecard on the stored cases, under the convention that was hunted
 * @param failure what it failed on in either, as that may be shown
 * @param cases the new cases that, once stored, make the judge reject it
 */
public record HuntedEntry(
    Scorecard card, Hunted hunt, Optional<Failure> failure, List<TestCase> cases) {
  private static final Duration TIME_TO_SHRINK = Duration.ofSeconds(3);

  /** The hunt opens with the cases that {@code check} would generate for the entry. */
  public static HuntedEntry of(
      Judge judge, Entry entry, Duration time, long seed, Progress progress) {
    Scorecard held = judge.examine(entry, Sampling.STORED_ONLY, List.of());
    if (!held.passes()) {
      return failedStored(judge, entry, held);
    }
    List<String> opening = judge.sample(judge.sampling(entry));
    List<TestCase> found = new ArrayList<>();
    Deadline deadline = Deadline.after(time);
    for (Duration left = time; ; left = deadline.left()) {
      Hunted hunt = new Hunt(judge, held.entry().orElseThrow(), opening).run(left, seed, progress);
      found.addAll(hunt.cases());
      Optional<Scorecard> excuse = excuse(judge, entry, held, hunt, found);
      if (excuse.isEmpty()) {
        Optional<Failure> failure = hunt.counterexample().map(judge::explained);
        return new HuntedEntry(held, hunt, failure, failure.isPresent() ? found : List.of());
      }
      held = excuse.get();
    }
  }

  /**
   * The stored cases may fit two conventions, of which the judge takes the one that passes. So a
   * failure under the other is no counterexample.
   */
  private static Optional<Scorecard> excuse(
      Judge judge, Entry entry, Scorecard hunted, Hunted hunt, List<TestCase> found) {
    return hunt.counterexample()
        .filter(failure -> !failure.verdict().isLimit())
        .map(failure -> judge.examine(entry, Sampling.STORED_ONLY, found))
        .filter(again -> again.passes() && !again.convention().equals(hunted.convention()));
  }

  private static HuntedEntry failedStored(Judge judge, Entry entry, Scorecard first) {
    Scorecard card = first;
    if (card.entry().isPresent() && !card.verdict().isLimit()) {
      // This picks the smallest failing case and explains it, unless the failure was by chance.
      Scorecard diagnosed = judge.judge(entry, Sampling.STORED_ONLY);
      card = shrunk(judge, diagnosed.passes() ? card : diagnosed);
    }
    Hunted stored =
        new Hunted(
            card.cases().size(), Tally.atLeast(card.passed(), "stored case"), Optional.empty());
    return new HuntedEntry(card, stored, card.failure(), List.of());
  }

  /** A stored case may lie outside the shape, which then cannot shrink it. */
  private static Scorecard shrunk(Judge judge, Scorecard card) {
    return card.failedCase()
        .filter(failed -> judge.puzzle().settings().shape().problem(failed.input()).isEmpty())
        .map(
            failed ->
                new Hunt(judge, card.entry().orElseThrow())
                    .reduce(failed, Deadline.after(TIME_TO_SHRINK)))
        .map(failed -> card.failing(judge.explained(failed)))
        .orElse(card);
  }

  /** Whether it compiled, and was allowed to run. */
  public boolean wasRun() {
    return card.entry().isPresent();
  }

  public Verdict verdict() {
    return failure.map(Failure::verdict).orElse(Verdict.PASS);
  }
}
