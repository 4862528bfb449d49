package dev.birdie.web;

import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Consumer;

/**
 * Judges a submission so that its golfer learns next to nothing of the secret cases. Every figure
 * in the reply is from the open cases. The secret ones add only pass or fail, after a fixed time.
 */
final class SecretCases {
  static final int TRIES_AN_HOUR = 30;

  /** A try that fails or overruns tells more than one that passes in time. */
  static final int TELLING_TRIES_AN_HOUR = 6;

  private static final Duration LEAST_TIME = Duration.ofSeconds(1);
  private static final Duration TIME_FOR_A_JVM = Duration.ofMillis(100);
  private static final int LONGER = 8;

  private final RateLimit tries =
      new RateLimit(TRIES_AN_HOUR, "tries at the secret cases", ChronoUnit.HOURS);
  private final RateLimit tellingTries =
      new RateLimit(
          TELLING_TRIES_AN_HOUR, "failed or slow tries at the secret cases", ChronoUnit.HOURS);

  private final Consumer<Duration> waiter;

  SecretCases(Consumer<Duration> waiter) {
    this.waiter = waiter;
  }

  /** The whole verdict, which is for the course, and what its golfer is shown. */
  record Ruling(Scorecard whole, Scorecard shown) {}

  Ruling judge(Judge judge, Golfer golfer, Entry entry) {
    long start = System.nanoTime();
    Scorecard open = judge.judge(entry, judge.sampling(entry).thorough().withoutSecrets());
    long secrets = judge.puzzle().cases().stream().filter(TestCase::isSecret).count();
    if (!open.passes() || secrets == 0) {
      return new Ruling(open, open);
    }
    String key = judge.puzzle().name() + "/" + golfer.name();
    tellingTries.requireRoom(key);
    tries.spend(key);
    // The open cases are run again, since one convention must pass them all.
    long jvms = open.entry().orElseThrow().program().needsFreshLane() ? secrets : 0;
    Duration slot =
        LEAST_TIME
            .plusNanos(2 * (System.nanoTime() - start))
            .plus(TIME_FOR_A_JVM.multipliedBy(jvms));
    Deadline end = Deadline.after(slot);
    boolean passes = false;
    try {
      Scorecard whole = judge.examineThoroughly(entry, List.of());
      passes = whole.passes();
      return new Ruling(
          whole,
          passes
              ? open
              : open.failing(new Failure.FailedSecret(Verdict.WRONG_ANSWER, "a secret case")));
    } finally {
      if (!passes || !end.hasTime()) {
        tellingTries.spend(key);
      }
      Duration taken = slot.minus(end.left());
      waiter.accept(roundedUp(taken, slot).minus(taken));
    }
  }

  /** The slot, or as few eightfold ones as will hold this time. */
  static Duration roundedUp(Duration taken, Duration slot) {
    return taken.compareTo(slot) <= 0 ? slot : roundedUp(taken, slot.multipliedBy(LONGER));
  }
}
