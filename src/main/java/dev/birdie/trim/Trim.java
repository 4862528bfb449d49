package dev.birdie.trim;

import dev.birdie.engine.Engine;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Target;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes a passing entry shorter, by a search over rewrites in which every step is judged. */
public record Trim(Engine engine, Judge judge) {
  /** How long a check or hunt that began in time may overrun. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** Where fewer thorough verdicts than this would fit in the time, only the result gets one. */
  private static final int PROOFS_IN_BUDGET = 20;

  /**
   * Ends when the time is up or nothing is left to try; the listener is called from one thread at a
   * time.
   */
  public Trimmed run(Entry entry, Duration time, Consumer<Event> listener) {
    // A worker loads the rewrites while the entry is checked.
    Request.ListChanges first =
        new Request.ListChanges("void f(){}", List.of(), new Target(Form.METHOD, 0), 0);
    Job<List<Change>> loading =
        Job.start(silent -> engine.listChanges(first, judge.puzzle().settings().limits()));
    Scorecard original = judge.examine(entry);
    if (!original.passes()) {
      return new Trimmed.Failing(judge.judge(entry));
    }
    // Making the proving set says nothing of how long the entry takes on it.
    judge.prepareProvingSet();
    long start = System.nanoTime();
    Scorecard thorough = judge.judgeThoroughly(entry);
    if (!thorough.passes()) {
      return new Trimmed.Refuted(thorough);
    }
    boolean provesOnTheWay = System.nanoTime() - start < time.toNanos() / PROOFS_IN_BUDGET;
    loading.await();
    Deadline deadline = Deadline.after(time);
    TrimSchedule schedule = new TrimSchedule(this, entry, original, time, deadline, listener);
    try (Job<Optional<Scorecard>> search = Job.start(silent -> schedule.run(provesOnTheWay))) {
      Optional<Scorecard> refutation =
          search.awaitFor(deadline.left().plus(GRACE)).flatMap(found -> found);
      if (refutation.isPresent()) {
        return new Trimmed.Refuted(refutation.get());
      }
    }
    List<TrimSchedule.Survivor> survivors = schedule.survivors();
    for (int i = 0; i < survivors.size(); i++) {
      Scorecard card =
          judge.examineThoroughly(
              new Entry(survivors.get(i).text(), entry.declarations()), List.of());
      if (card.passes()) {
        return new Trimmed.Offer(original.text(), card, survivors.get(i).covered());
      }
      int next = i + 1 < survivors.size() ? survivors.get(i + 1).text().bytes() : original.bytes();
      listener.accept(new Event.Retreat("it " + card.summary(), next));
    }
    return new Trimmed.Offer(original.text(), thorough, Optional.empty());
  }
}
