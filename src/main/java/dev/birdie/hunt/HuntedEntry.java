package dev.birdie.hunt;

import dev.birdie.judge.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Judge.Examination;
import dev.birdie.judge.Problem;
import dev.birdie.judge.Ruling;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.TestCase;
import dev.birdie.judge.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * How an entry fared on the stored cases and, if it passed them, in a hunt.
 *
 * @param card its scorecard on the stored cases, under the convention that was hunted
 * @param problem what it failed on in either, as that may be shown
 * @param cases the new cases that, once stored, make the judge reject it
 */
public record HuntedEntry(
    Scorecard card, Hunt.Result result, Optional<Problem> problem, List<TestCase> cases) {
  private static final Sampling STORED_ONLY = new Sampling(0, 0);

  /** The hunt opens with the cases that {@code check} would generate for the entry. */
  public static HuntedEntry of(
      Judge judge, Entry entry, Duration time, long seed, Consumer<Hunt.Progress> progress) {
    Examination held = judge.examine(entry, STORED_ONLY, List.of());
    if (!held.scorecard().passes()) {
      return failedStored(judge, entry, held);
    }
    Sampling usual = judge.sampling(entry);
    List<String> opening =
        judge.inputs().generate(new SplittableRandom(usual.seed()), 0, usual.count());
    List<TestCase> found = new ArrayList<>();
    Deadline deadline = Deadline.after(time);
    for (Duration left = time; ; left = Duration.ofNanos(deadline.nanoTime() - System.nanoTime())) {
      Hunt.Result result =
          new Hunt(judge, held.contender().orElseThrow(), opening).run(left, seed, progress);
      found.addAll(result.cases());
      Optional<Examination> excuse = excuse(judge, entry, held.scorecard(), result, found);
      if (excuse.isEmpty()) {
        Optional<Problem> problem = result.counterexample().map(judge::present);
        return new HuntedEntry(
            held.scorecard(), result, problem, problem.isPresent() ? found : List.of());
      }
      held = excuse.get();
    }
  }

  /**
   * The stored cases may fit two conventions, of which the judge takes the one that passes. So a
   * failure under the other is no counterexample.
   */
  private static Optional<Examination> excuse(
      Judge judge, Entry entry, Scorecard hunted, Hunt.Result result, List<TestCase> found) {
    return result
        .counterexample()
        .filter(ruling -> !ruling.verdict().isLimit())
        .map(ruling -> judge.examine(entry, STORED_ONLY, found))
        .filter(again -> again.scorecard().passes())
        .filter(again -> !again.scorecard().convention().equals(hunted.convention()));
  }

  private static HuntedEntry failedStored(Judge judge, Entry entry, Examination first) {
    Scorecard card = first.scorecard();
    if (first.contender().isPresent() && !card.verdict().isLimit()) {
      // This picks the smallest failing case and explains it, unless the failure was by chance.
      Scorecard diagnosed = judge.judge(entry, STORED_ONLY);
      card = diagnosed.passes() ? card : diagnosed;
    }
    String covered = Tally.atLeast(card.passed(), "stored case");
    return new HuntedEntry(
        card,
        new Hunt.Result(card.cases().size(), covered, Optional.empty(), List.of()),
        card.problem(),
        List.of());
  }

  /** Whether it compiled, and was allowed to run. */
  public boolean wasRun() {
    return card.convention().isPresent();
  }

  public Verdict verdict() {
    return result.counterexample().map(Ruling::verdict).orElse(card.verdict());
  }
}
