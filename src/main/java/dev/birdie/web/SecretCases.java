package dev.birdie.web;

import dev.birdie.job.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import dev.birdie.web.account.Account;
import dev.birdie.worker.protocol.Lane;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.BiConsumer;

/**
 * Judges a submission so that its golfer learns next to nothing of the secret cases. Every figure
 * in the reply is from the open cases. The secret ones add only pass or fail, after a fixed time.
 */
final class SecretCases {
  static final int TRIES_AN_HOUR = 30;

  /** A try that fails or overruns tells more than one that passes in time. */
  static final int TELLING_TRIES_AN_HOUR = 8;

  private static final Duration LEAST_TIME = Duration.ofSeconds(3);
  private static final Duration LEAST_TIME_IF_FRESH = Duration.ofSeconds(10);
  private static final int LONGER = 4;

  private final RateLimit tries =
      new RateLimit(TRIES_AN_HOUR, "tries at the secret cases", ChronoUnit.HOURS);
  private final RateLimit tellingTries =
      new RateLimit(
          TELLING_TRIES_AN_HOUR, "failed or slow tries at the secret cases", ChronoUnit.HOURS);

  private final BiConsumer<Account, Duration> waiter;

  SecretCases(BiConsumer<Account, Duration> waiter) {
    this.waiter = waiter;
  }

  /** The whole verdict, which is for the course, and what its golfer is shown. */
  record Ruling(Scorecard whole, Scorecard shown) {}

  Ruling judge(Judge judge, Account account, Entry entry) {

    Scorecard open = judge.judge(entry, judge.sampling(entry).thorough().withoutSecrets());
    if (!open.passes() || !judge.puzzle().hasSecretCases()) {
      return new Ruling(open, open);
    }
    String key = judge.puzzle().name() + "/" + account.tag();
    tellingTries.requireRoom(key);
    tries.spend(key);
    // The quick check's cases are run again.
    boolean isFresh = open.entry().orElseThrow().program().lane() != Lane.WARM;
    Duration slot =
        (isFresh ? LEAST_TIME_IF_FRESH : LEAST_TIME).plusNanos(2 * open.cost().effortNanos());
    Deadline end = Deadline.after(slot);
    boolean passes = false;
    try {
      Scorecard whole = judge.addSecrets(entry, open);
      passes = whole.passes();
      return new Ruling(
          whole,
          whole
              .failure()
              .map(failure -> open.failing(told(failure)))
              .orElse(open)
              .withScoreOf(whole));
    } finally {
      if (!passes || !end.hasTime()) {
        tellingTries.spend(key);
      }
      Duration taken = slot.minus(end.left());
      waiter.accept(account, roundedUp(taken, slot).minus(taken));
    }
  }

  /** A setter who writes a score or a message for golfers has chosen to tell them that much. */
  private static Failure told(Failure failure) {
    String message = failure instanceof Failure.FailedSecret secret ? secret.message() : "";
    return failure instanceof Failure.LowScore
        ? failure
        : new Failure.FailedSecret(Verdict.WRONG_ANSWER, "a secret case", message);
  }

  /** The slot, or that multiplied by four as often as it takes to hold this time. */
  static Duration roundedUp(Duration taken, Duration slot) {
    return taken.compareTo(slot) <= 0 ? slot : roundedUp(taken, slot.multipliedBy(LONGER));
  }
}
