package dev.birdie.engine;

import dev.birdie.engine.Conversation.Speaker;
import dev.birdie.job.Job;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Holds a conversation to its end, whichever side ends or hangs first.
 *
 * <p>Under plain pipes, an entry that gives a wrong answer and then crashes is in a race with the
 * interactor. Here the interactor is first left to deal with all that was said, and only then
 * learns that the entry has failed. So the order of their ends does not depend on the machine.
 *
 * @param accepts whether an interactor's outcome leaves the verdict to the entry's own ending
 */
record Switchboard(
    Function<Speaker, BatchRunner> runners, Executor threads, Predicate<Outcome> accepts) {
  private static final int ATTEMPTS = 3;
  private static final Duration LOOK_PERIOD = Duration.ofMillis(2);

  /** One look may fall between two steps of a program that has not finished. */
  private static final int LOOKS = 3;

  /** No side can be run again alone, so a doubt about either starts both anew, in new JVMs. */
  Conversation hold(Speaker entry, Speaker interactor) {
    for (int attempt = 1; ; attempt++) {
      try {
        Optional<Conversation> held = attempt(entry, interactor, attempt > 1);
        if (held.isPresent()) {
          return held.get();
        }
      } catch (EngineException lost) {
        if (attempt == ATTEMPTS) {
          throw lost;
        }
      }
    }
  }

  /** Empty if it is in doubt. */
  private Optional<Conversation> attempt(Speaker entry, Speaker interactor, boolean isRetry) {
    Line line = new Line();
    Line other = line.peer();
    try (Job<Worker.Runs> ruling = Job.start(silent -> rule(interactor, other, isRetry))) {
      Worker.Runs runs = talk(entry, line, isRetry);
      Outcome outcome = runs.outcomes().get(0);
      boolean endedFirst = outcome.endsWell() || endsUnprompted(ruling, other);
      if (outcome.ending() != Ending.EXITED || (runs.lastIsInDoubt() && !isRetry)) {
        other.dismiss();
      }
      // The interactor may not be reading, and then a stream to it would not close at once.
      threads.execute(other::endInput);
      Worker.Runs ruled = ruling.await();
      return (runs.lastIsInDoubt() || ruled.lastIsInDoubt()) && !isRetry
          ? Optional.empty()
          : Optional.of(
              new Conversation(
                  outcome,
                  ruled.outcomes().get(0),
                  endedFirst,
                  line.wasStuck(),
                  line.transcript()));
    }
  }

  private Worker.Runs rule(Speaker interactor, Line line, boolean isRetry) {
    boolean needsTheEntry = false;
    try {
      Worker.Runs runs = talk(interactor, line, isRetry);
      needsTheEntry = accepts.test(runs.outcomes().get(0));
      return runs;
    } finally {
      if (!needsTheEntry) {
        line.peer().dismiss();
      }
      line.peer().endInput();
    }
  }

  private Worker.Runs talk(Speaker speaker, Line line, boolean isRetry) {
    try {
      Feed feed = speaker.feed().live();
      return runners
          .apply(speaker)
          .talk(speaker.invocation(), isRetry ? feed.inCompartment(Feed.OWN) : feed, line);
    } finally {
      line.hangUp();
    }
  }

  /** Waits until the interactor has ended, or else waits to be told more. */
  private static boolean endsUnprompted(Job<Worker.Runs> ruling, Line line) {
    int looks = 0;
    while (ruling.awaitFor(LOOK_PERIOD).isEmpty()) {
      looks = line.isListening() || !Usage.HAS_PROC ? looks + 1 : 0;
      if (looks == LOOKS) {
        return false;
      }
    }
    return true;
  }
}
