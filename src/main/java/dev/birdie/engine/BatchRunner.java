package dev.birdie.engine;

import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Runs feeds in batches, in the lane that their program needs.
 *
 * @param usesNewJvms whether each batch gets a worker that has run nothing before
 */
record BatchRunner(Workers workers, WorkerStarter starter, boolean usesNewJvms) implements Runner {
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
      fill(waiting, feeds, invocation.program().needsFreshLane() ? 1 : size);
      // A program that ends every case in an Error would spoil a shared worker each time.
      Worker.Runs runs =
          lastWasInDoubt
              ? alone(invocation, waiting.get(0), WARM_JVM)
              : settled(invocation, waiting);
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

  /** An outcome that is in doubt is dropped, and that feed is run alone. */
  private Worker.Runs settled(Invocation invocation, List<Feed> feeds) {
    Worker.Runs runs = batch(invocation, feeds);
    if (!runs.lastIsInDoubt()) {
      return runs;
    }
    if (invocation.program().needsFreshLane()) {
      return new Worker.Runs(batch(invocation, feeds).outcomes(), false);
    }
    int last = runs.outcomes().size() - 1;
    Worker.Runs again = alone(invocation, feeds.get(last), WARM_JVM.multipliedBy(2));
    List<Outcome> outcomes = new ArrayList<>(runs.outcomes().subList(0, last));
    outcomes.addAll(again.outcomes());
    return new Worker.Runs(outcomes, again.lastIsInDoubt());
  }

  private Worker.Runs batch(Invocation invocation, List<Feed> feeds) {
    Profile profile = Profile.toRun(invocation.limits());
    Feed first = feeds.get(0);
    List<Feed> alike =
        feeds.stream().takeWhile(feed -> feed.isSecret() == first.isSecret()).toList();
    Function<Worker, Worker.Runs> work = worker -> worker.run(invocation, alike);
    if (invocation.program().needsFreshLane()) {
      // One byte more than is allowed, so that a file which hits the cap is seen to be over.
      Worker.Kind kind =
          starter.fresh(profile, FreshWorker.scratchAllowance(invocation.limits(), first) + 1);
      workers.pool().stock(kind, Workers.FRESH_SPARES + 1);
      return workers.shared(kind, work);
    }
    Worker.Kind kind = starter.warm(invocation.side(), profile, first.isSecret());
    return usesNewJvms ? workers.once(kind, work) : workers.shared(kind, work);
  }

  private Worker.Runs alone(Invocation invocation, Feed feed, Duration price) {
    Worker.Runs runs =
        workers.once(
            starter.alone(Profile.toRun(invocation.limits())),
            worker -> worker.run(invocation, List.of(feed)));
    Outcome outcome = runs.outcomes().get(0);
    return new Worker.Runs(
        List.of(outcome.withCost(outcome.cost().withJvm(price))), runs.lastIsInDoubt());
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
