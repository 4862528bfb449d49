package dev.birdie.trim;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.birdie.judge.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Judge.Examination;
import dev.birdie.trim.rewrite.Catalogue;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Makes a passing entry shorter, by a search over rewrites in which every step is judged. */
public final class Trim {
  /** How long a check or hunt that began in time may overrun. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** Eight times what the worker's javac had, since the rewrites recurse as well. */
  private static final long STACK_BYTES = 64 << 20;

  private final Judge judge;

  public Trim(Judge judge) {
    this.judge = judge;
  }

  /** Ends when the time is up or nothing is left to try; the listener is called from one thread. */
  public Trimmed run(Entry entry, Duration time, Consumer<Event> listener) {
    Deadline deadline = Deadline.after(time);
    // The rewrites are loaded while the entry is checked.
    judge.engine().threads().execute(Catalogue::stages);
    Examination admission = judge.examine(entry);
    if (!admission.scorecard().passes()) {
      return new Trimmed.Failing(judge.judge(entry));
    }
    ExecutorService threads =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors() + 1, Trim::daemon);
    Campaign campaign = new Campaign(judge, entry, admission, time, deadline, listener);
    try {
      Future<Trimmed> result = threads.submit(() -> campaign.run(threads));
      return result.get(Campaign.left(deadline).plus(GRACE).toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException overrun) {
      return campaign.offer();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      Throwable cause =
          e.getCause() instanceof ExecutionException bet ? bet.getCause() : e.getCause();
      Throwables.throwIfUnchecked(requireNonNull(cause));
      throw new IllegalStateException(cause);
    } finally {
      threads.shutdownNow();
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(null, task, "birdie-trim", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }
}
