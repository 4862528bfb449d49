package dev.birdie.trim;

import com.google.common.collect.Comparators;
import dev.birdie.engine.Engine;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.EntryText;
import dev.birdie.source.JavaFiles;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Prospects;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes a passing entry shorter, by a search over rewrites in which every step is judged. */
public record Trim(Engine engine, Judge judge, Aim aim) {
  /** How long a check or hunt that began in time may overrun. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** Where fewer thorough verdicts than this would fit in the time, only the result gets one. */
  private static final int PROOFS_IN_BUDGET = 20;

  /**
   * What a trim is after.
   *
   * @param anyForm whether the result may have any form and convention that the puzzle allows
   * @param patience after how many tries without a gain nothing counts as left to try
   */
  public record Aim(boolean anyForm, boolean countsChars, int patience) {
    private static final int USUAL_PATIENCE = 3000;

    public Aim(boolean anyForm, boolean countsChars) {
      this(anyForm, countsChars, USUAL_PATIENCE);
    }
  }

  public static void requireOneFile(Entry entry) {
    if (JavaFiles.sections(entry.text().text()).size() > 1) {
      throw new UsageException(
          "A trim does not take an entry of several files. Put its classes in one file, with the imports first.");
    }
  }

  /**
   * Ends when the time is up or nothing is left to try; the listener is called from one thread at a
   * time.
   */
  public Trimmed run(Entry entry, Duration time, Consumer<Event> listener) {
    Scorecard original = judge.examine(entry);
    if (!original.passes()) {
      return new Trimmed.Failing(judge.judge(entry));
    }
    // The workers load the rewrites while the proving set is made.
    Job<List<Prospects>> loading =
        Job.start(
            silent ->
                Drafts.of(this, entry, original.entry().orElseThrow())
                    .warmUp(judge.puzzle().cases()));
    // Making the proving set says nothing of how long the entry takes on it.
    judge.provingCases();
    loading.await();
    Yardstick yardstick = Yardstick.of(judge.puzzle(), original.entry().orElseThrow());
    if (!yardstick.isEntry()) {
      return search(entry, original, yardstick, time, listener);
    }
    Deadline deadline = Deadline.after(time);
    return againstItself(entry, yardstick, time, listener)
        .orElseGet(
            () -> {
              int size = size(original.text());
              listener.accept(
                  new Event.Retreat(
                      "the entry fails on an input that was made, so it is no oracle.", size));
              return search(
                  entry,
                  original,
                  Yardstick.NONE,
                  Comparators.max(deadline.left(), GRACE),
                  listener);
            });
  }

  /** Empty if the entry does not give one answer to each input. */
  private Optional<Trimmed> againstItself(
      Entry entry, Yardstick yardstick, Duration time, Consumer<Event> listener) {
    Judge self = judge.withReference(engine, entry);
    try {
      self.provingCases();
      return Optional.of(self.examine(entry))
          .filter(Scorecard::passes)
          .map(card -> new Trim(engine, self, aim).search(entry, card, yardstick, time, listener))
          .filter(Trimmed.Offer.class::isInstance);
    } catch (BrokenCourseException asAReference) {
      return Optional.empty();
    }
  }

  private Trimmed search(
      Entry entry,
      Scorecard original,
      Yardstick yardstick,
      Duration time,
      Consumer<Event> listener) {
    long start = System.nanoTime();
    Scorecard thorough = judge.judgeThoroughly(entry);
    if (!thorough.passes()) {
      return new Trimmed.Refuted(thorough);
    }
    boolean provesOnTheWay = System.nanoTime() - start < time.toNanos() / PROOFS_IN_BUDGET;
    TrimSchedule schedule = new TrimSchedule(this, entry, original, yardstick, time, listener);
    try (Job<Optional<Scorecard>> search = Job.start(silent -> schedule.run(provesOnTheWay))) {
      Optional<Scorecard> refutation =
          search.awaitFor(schedule.left().plus(GRACE)).flatMap(found -> found);
      if (refutation.isPresent()) {
        return new Trimmed.Refuted(refutation.get());
      }
    }
    for (TrimSchedule.Survivor survivor : schedule.survivors()) {
      Entry result = new Entry(EntryText.of(survivor.variant().text), entry.declarations());
      Scorecard card = judge.examineThoroughly(result, schedule.counterexamples());
      if (card.passes()) {
        schedule.trail().tell(survivor.variant());
        return new Trimmed.Offer(
            original.text(), card, survivor.covered(), yardstick, schedule.ranOut());
      }
      survivor.variant().refute();
      schedule.trail().tellRetreat("it " + card.summary());
    }
    return new Trimmed.Offer(
        original.text(), thorough, Optional.empty(), yardstick, schedule.ranOut());
  }

  private int size(EntryText text) {
    return aim.countsChars() ? text.chars() : text.bytes();
  }
}
