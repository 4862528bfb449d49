package dev.birdie.judge;

import dev.birdie.course.TestCase;
import dev.birdie.job.Deadline;
import dev.birdie.worker.protocol.Outcome;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * How an entry is tested. It is always tested up to its first failure.
 *
 * @param reusedCases on how many cases a function with state is then called again, on one instance
 * @param deadline when to stop, even though no case has failed
 * @param budgetNanos the effort after which to stop, with the checker's
 * @param endsWell is asked about each run that ends within its limits; one that it rejects is a
 *     runtime error, even with the right answer
 * @param onPass is shown each case that passes on a new instance
 */
public record Policy(
    int reusedCases,
    Deadline deadline,
    long budgetNanos,
    Predicate<Outcome> endsWell,
    BiConsumer<TestCase, Outcome> onPass) {
  /** What a verdict takes. */
  public static final Policy FULL =
      new Policy(
          Integer.MAX_VALUE,
          Deadline.NEVER,
          Long.MAX_VALUE,
          outcome -> true,
          (testCase, outcome) -> {});

  /** Each case as if it were the only one. */
  public static final Policy EACH_ALONE = FULL.reusing(0);

  public Policy reusing(int cases) {
    return new Policy(cases, deadline, budgetNanos, endsWell, onPass);
  }

  public Policy requiring(Predicate<Outcome> condition) {
    return new Policy(reusedCases, deadline, budgetNanos, condition, onPass);
  }

  public Policy showing(BiConsumer<TestCase, Outcome> observer) {
    return new Policy(reusedCases, deadline, budgetNanos, endsWell, observer);
  }

  public Policy until(Deadline end) {
    return new Policy(reusedCases, end, budgetNanos, endsWell, onPass);
  }

  Policy within(Duration budget) {
    return new Policy(reusedCases, deadline, budget.toNanos(), endsWell, onPass);
  }
}
