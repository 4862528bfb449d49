package dev.birdie.engine;

import dev.birdie.job.Job;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * Runs feeds in batches, in one lane; a run that is in doubt there is settled in a new JVM.
 *
 * @param usesNewJvms whether each batch gets a worker that has run nothing before
 */
record BatchRunner(
    Workers workers, WorkerStarter starter, NativeRunner natives, Lane lane, boolean usesNewJvms)
    implements Runner {
  /** A small first batch lets a wrong guess at a convention fail cheaply. */
  private static final int FIRST_BATCH = 8;

  private static final int LARGEST_BATCH = 512;
  private static final long BATCH_BYTES = 1 << 20;

  /** About what it takes to start a warm worker and run a first case. */
  private static final Duration WARM_JVM = Duration.ofMillis(150);

  @Override
  public void run(Invocation invocation, Iterator<Feed> feeds, Predicate<Outcome> sink) {
    long timeLeft = invocation.limits().totalTime().toNanos();
    List<Feed> waiting = new ArrayList<>();
    boolean lastWasInDoubt = false;
    for (int size = usesNewJvms ? LARGEST_BATCH : FIRST_BATCH;
        feeds.hasNext() || !waiting.isEmpty();
        size = LARGEST_BATCH) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      fill(waiting, feeds, lane == Lane.FRESH ? 1 : lane == Lane.NATIVE ? 2 * Job.CORES : size);
      boolean isApart = waiting.get(0).compartment() == Feed.OWN;
      Worker.Runs runs =
          switch (lane) {
            // A program that overflows on every case would spoil a shared worker each time.
            case WARM ->
                lastWasInDoubt || isApart
                    ? alone(invocation, waiting.get(0))
                    : warm(invocation, alike(waiting));
            case PRIVATE ->
                isApart ? fresh(invocation, waiting.get(0)) : inPrivate(invocation, alike(waiting));
            case FRESH -> fresh(invocation, waiting.get(0));
            case NATIVE ->
                new Worker.Runs(workers.persisting(() -> natives.run(invocation, waiting)), false);
          };
      lastWasInDoubt = runs.lastIsInDoubt();
      waiting.subList(0, runs.outcomes().size()).clear();
      for (Outcome outcome : runs.outcomes()) {
        timeLeft -= outcome.cost().cpuNanos() + outcome.cost().asleepNanos();
        if (!sink.test(withinLimits(outcome, invocation, timeLeft))) {
          return;
        }
      }
    }
  }

  /** One try at one side of a conversation; an outcome that is in doubt is not settled. */
  Worker.Runs talk(Invocation invocation, Feed feed, Line line) {
    Worker.Runs runs;
    if (lane == Lane.NATIVE) {
      runs = new Worker.Runs(List.of(natives.talk(invocation, feed, line)), false);
    } else {
      Backoff backoff = workers.backoff(invocation.program(), feed.isSecret());
      boolean isApart =
          lane == Lane.FRESH || feed.compartment() == Feed.OWN || backoff.takeFreshRun();
      runs =
          workers.lend(
              isApart ? apart(invocation, feed) : shared(invocation, feed),
              worker -> worker.talk(invocation, feed, line));
      if (!isApart) {
        backoff.note(runs);
      }
    }
    return new Worker.Runs(
        List.of(withinLimits(runs.outcomes().get(0), invocation, 0)), runs.lastIsInDoubt());
  }

  /** Without the kernel's sandbox, a warm entry is safe only with its files in memory. */
  private Worker.Kind apart(Invocation invocation, Feed feed) {
    return lane == Lane.WARM && !starter.isConfined()
        ? starter.alone(Profile.toRun(invocation.limits()))
        : stockedFresh(invocation, feed);
  }

  private Worker.Kind shared(Invocation invocation, Feed like) {
    Profile profile = Profile.toRun(invocation.limits());
    return lane == Lane.WARM
        ? starter.warm(invocation.side(), profile, like)
        : starter.privateTo(invocation.program(), invocation.side(), profile, like);
  }

  /** A run can pass a limit between two looks of the watchdog. */
  private static Outcome withinLimits(Outcome outcome, Invocation invocation, long timeLeft) {
    if (outcome.ending() != Ending.EXITED) {
      return outcome;
    }
    if (outcome.outputBytes() > invocation.limits().outputBytes()) {
      return outcome.endedBy(Ending.OUTPUT);
    }
    if (outcome.cost().cpuNanos() > invocation.time().toNanos()) {
      return outcome.endedBy(Ending.CPU_TIME);
    }
    return timeLeft < 0 ? outcome.endedBy(Ending.TOTAL_TIME) : outcome;
  }

  private static List<Feed> alike(List<Feed> feeds) {
    Feed first = feeds.get(0);
    return feeds.stream()
        .takeWhile(
            feed ->
                feed.isSecret() == first.isSecret() && feed.compartment() == first.compartment())
        .toList();
  }

  private Worker.Runs warm(Invocation invocation, List<Feed> feeds) {
    return settled(batch(invocation, feeds), last -> alone(invocation, feeds.get(last)));
  }

  private Worker.Runs inPrivate(Invocation invocation, List<Feed> feeds) {
    Backoff backoff = workers.backoff(invocation.program(), feeds.get(0).isSecret());
    if (backoff.takeFreshRun()) {
      return fresh(invocation, feeds.get(0));
    }
    Worker.Runs runs = batch(invocation, feeds);
    backoff.note(runs);
    return settled(runs, last -> fresh(invocation, feeds.get(last)));
  }

  private Worker.Runs batch(Invocation invocation, List<Feed> feeds) {
    Worker.Kind kind = shared(invocation, feeds.get(0));
    Function<Worker, Worker.Runs> work = worker -> worker.run(invocation, feeds);
    return usesNewJvms ? workers.once(kind, work) : workers.shared(kind, work);
  }

  /** An outcome that is in doubt gives way to another run, which also pays for the lost worker. */
  private static Worker.Runs settled(Worker.Runs runs, IntFunction<Worker.Runs> rerun) {
    if (!runs.lastIsInDoubt()) {
      return runs;
    }
    List<Outcome> outcomes = new ArrayList<>(runs.outcomes());
    Worker.Runs again = rerun.apply(outcomes.size() - 1);
    outcomes.set(outcomes.size() - 1, withAJvm(again));
    return new Worker.Runs(outcomes, again.lastIsInDoubt());
  }

  private Worker.Runs alone(Invocation invocation, Feed feed) {
    Worker.Runs runs =
        workers.once(
            starter.alone(Profile.toRun(invocation.limits())),
            worker -> worker.run(invocation, List.of(feed)));
    return new Worker.Runs(List.of(withAJvm(runs)), runs.lastIsInDoubt());
  }

  private static Outcome withAJvm(Worker.Runs one) {
    Outcome outcome = one.outcomes().get(0);
    return outcome.withCost(outcome.cost().withJvm(WARM_JVM.plusNanos(outcome.cost().jvmNanos())));
  }

  /** A JVM that crashes gets a second try, since the signal may have come from outside. */
  private Worker.Runs fresh(Invocation invocation, Feed feed) {
    Worker.Kind kind = stockedFresh(invocation, feed);
    Function<Worker, Worker.Runs> work = worker -> worker.run(invocation, List.of(feed));
    Worker.Runs runs = workers.shared(kind, work);
    return runs.lastIsInDoubt() ? workers.shared(kind, work) : runs;
  }

  private Worker.Kind stockedFresh(Invocation invocation, Feed feed) {
    // One byte more than is allowed, so that a file which hits the cap is seen to be over.
    Worker.Kind kind =
        starter.fresh(
            Profile.toRun(invocation.limits()),
            FreshWorker.scratchAllowance(invocation.limits(), feed) + 1);
    workers.pool().stock(kind, Workers.FRESH_SPARES + 1);
    return kind;
  }

  private static void fill(List<Feed> batch, Iterator<Feed> feeds, int size) {
    long bytes = batch.stream().mapToLong(Feed::size).sum();
    while (batch.size() < size && bytes < BATCH_BYTES && feeds.hasNext()) {
      Feed feed = feeds.next();
      batch.add(feed);
      bytes += feed.size();
    }
  }
}
