package dev.birdie.web;

import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.report.JsonObject;
import dev.birdie.web.account.Account;
import dev.birdie.web.account.Secrets;
import io.javalin.http.Context;
import io.javalin.http.GoneResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * The tasks that editors have started. A page asks after one until it is over, and may cancel it.
 */
final class EditorJobs implements AutoCloseable {
  /** How long a request waits for the result before it answers with the progress. */
  private static final Duration WAIT = Duration.ofMillis(500);

  private static final Duration KEPT_FOR = Duration.ofMinutes(10);

  /** A result can hold all of an entry's output. */
  private static final int RESULTS_OF_A_GOLFER = 4;

  private final Map<String, EditorJob> jobs = new LinkedHashMap<>();

  private static final class EditorJob implements Task.Onlooker {
    final Account account;
    final Deadline kept = Deadline.after(KEPT_FOR);
    final Job<String> job;
    volatile Supplier<String> status = () -> "";
    private boolean isCommitted;
    private boolean isCancelled;

    EditorJob(Account account, Task<String> task) {
      this.account = account;
      job = Job.start(silent -> task.run(this));
    }

    @Override
    public void report(String latest) {
      follow(() -> latest);
    }

    @Override
    public void follow(Supplier<String> changing) {
      status = changing;
    }

    @Override
    public synchronized void commit() {
      if (isCancelled) {
        throw new CancellationException();
      }
      isCommitted = true;
    }

    synchronized void cancel() {
      if (!isCommitted && !job.isOver()) {
        isCancelled = true;
        job.cancel();
      }
    }

    synchronized boolean isCancellable() {
      return !isCommitted;
    }

    synchronized boolean isCancelled() {
      return isCancelled;
    }
  }

  void start(Account account, Task<String> task, Context request) {
    String id = Secrets.fresh();
    synchronized (this) {
      List<EditorJob> own =
          jobs.values().stream()
              .filter(each -> each.account.equals(account) && each.job.isOver())
              .toList();
      List<EditorJob> old = own.subList(0, Math.max(0, own.size() - RESULTS_OF_A_GOLFER + 1));
      jobs.values()
          .removeIf(each -> old.contains(each) || (each.job.isOver() && !each.kept.hasTime()));
      jobs.put(id, new EditorJob(account, task));
    }
    answer(account, id, request);
  }

  /**
   * Answers with the result as HTML, or with 202 and the progress, or throws what the task threw.
   */
  void answer(Account account, String id, Context request) {
    EditorJob job = find(account, id);
    Optional<String> result;
    try {
      result = job.job.awaitFor(WAIT);
    } catch (RuntimeException fault) {
      if (job.isCancelled()) {
        throw new GoneResponse("Cancelled.");
      }
      throw fault;
    }
    if (result.isPresent() && job.isCancelled()) {
      throw new GoneResponse("Cancelled.");
    }
    result.ifPresentOrElse(
        html -> PageRenderer.send(request, html),
        () ->
            ApiRoutes.send(
                request.status(HttpStatus.ACCEPTED),
                JsonObject.of("job", "/jobs/" + id)
                    .put("progress", job.status.get())
                    .put("cancellable", job.isCancellable())));
  }

  void cancel(Account account, String id) {
    find(account, id).cancel();
  }

  private synchronized EditorJob find(Account account, String id) {
    return Optional.ofNullable(jobs.get(id))
        .filter(job -> job.account.equals(account))
        .orElseThrow(
            () ->
                new NotFoundResponse(
                    "The server has lost this run, perhaps in a restart. Start it again; an entry that is submitted twice is stored once."));
  }

  @Override
  public void close() {
    List<EditorJob> all;
    synchronized (this) {
      all = List.copyOf(jobs.values());
    }
    all.forEach(each -> each.job.close());
  }
}
