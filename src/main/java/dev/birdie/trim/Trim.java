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
import java.util.function.Consumer;

/** Makes a passing entry shorter, by a search over rewrites in which every step is judged. */
public record Trim(Engine engine, Judge judge) {
  /** How long a check or hunt that began in time may overrun. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** Ends when the time is up or nothing is left to try; the listener is called from one thread. */
  public Trimmed run(Entry entry, Duration time, Consumer<Event> listener) {
    Deadline deadline = Deadline.after(time);
    // A worker loads the rewrites while the entry is checked.
    Request.ListChanges first =
        new Request.ListChanges("void f(){}", List.of(), new Target(Form.METHOD, 0), 0);
    Job<List<Change>> loading =
        Job.start(silent -> engine.listChanges(first, judge.puzzle().settings().limits()));
    Scorecard original = judge.examine(entry);
    if (!original.passes()) {
      return new Trimmed.Failing(judge.judge(entry));
    }
    loading.await();
    TrimSchedule schedule = new TrimSchedule(this, entry, original, time, deadline, listener);
    try (Job<Trimmed> search = Job.start(silent -> schedule.run())) {
      return search.awaitFor(deadline.left().plus(GRACE)).orElseGet(schedule::offer);
    }
  }
}
