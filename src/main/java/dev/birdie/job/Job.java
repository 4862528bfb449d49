package dev.birdie.job;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Work on a thread of its own. Cancelling it interrupts that thread, which kills the worker that it
 * waits for; a thread that is interrupted while it awaits a job cancels that job in turn.
 */
public final class Job<T> implements AutoCloseable {
  public static final int CORES = Runtime.getRuntime().availableProcessors();

  /** How long work that is no longer wanted may go on, to spare its worker. */
  public static final Duration GRACE = Duration.ofMillis(150);

  private final FutureTask<T> task;
  private final Thread thread;
  private volatile String status = "";

  private Job(Function<Progress, T> work) {
    task = new FutureTask<>(() -> work.apply(latest -> status = latest));
    thread = daemon(task);
  }

  public static <T> Job<T> start(Function<Progress, T> work) {
    Job<T> job = new Job<>(work);
    job.thread.start();
    return job;
  }

  /** Works through the items on all cores; the first failure cancels the rest, and is thrown. */
  public static <I, R> List<R> onAllCores(Collection<I> items, Function<I, R> work) {
    ExecutorService cores = Executors.newFixedThreadPool(CORES, Job::daemon);
    try {
      CompletionService<R> finished = new ExecutorCompletionService<>(cores);
      List<Future<R>> results =
          items.stream().map(item -> finished.submit(() -> work.apply(item))).toList();
      results.forEach(each -> waitFor(() -> finished.take().get()));
      return results.stream().map(each -> waitFor(each::get)).toList();
    } finally {
      cores.shutdownNow();
      Uninterruptibles.awaitTerminationUninterruptibly(cores);
    }
  }

  /** What the work last reported. */
  public String progress() {
    return status;
  }

  public boolean isOver() {
    return task.isDone();
  }

  /** Returns what the work returned, or throws what it threw. */
  public T await() {
    try {
      return waitFor(task::get);
    } finally {
      cancel();
    }
  }

  /** As {@link #await}, but empty if the work goes on for longer than this. */
  public Optional<T> awaitFor(Duration time) {
    try {
      TimeUnit.NANOSECONDS.timedJoin(thread, time.toNanos());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return isOver() || Thread.currentThread().isInterrupted()
        ? Optional.of(await())
        : Optional.empty();
  }

  public void cancel() {
    thread.interrupt();
  }

  /** Cancels the work unless it ends within the {@link #GRACE}. */
  public void cancelSoon() {
    if (!isOver()) {
      CompletableFuture.delayedExecutor(GRACE.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
          .execute(this::cancel);
    }
  }

  /** Cancels the work, and waits until it has stopped. */
  @Override
  public void close() {
    cancel();
    Uninterruptibles.joinUninterruptibly(thread);
  }

  private static <R> R waitFor(Callable<R> result) {
    try {
      return result.call();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (Exception e) {
      Throwable cause = e instanceof ExecutionException ? requireNonNull(e.getCause()) : e;
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }

  /** A thread that does not keep Birdie from exiting. */
  public static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "birdie-job");
    thread.setDaemon(true);
    return thread;
  }
}
