package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.web.account.Account;
import io.javalin.http.TooManyRequestsResponse;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
final class FairQueueTest {
  private static final Duration NEVER = Duration.ofDays(1);

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final CountDownLatch release = new CountDownLatch(1);
  private final List<String> started = new CopyOnWriteArrayList<>();
  private final List<Future<?>> jobs = new ArrayList<>();

  @AfterEach
  void stop() {
    release.countDown();
    threads.shutdown();
  }

  /** Queues a job that runs until it is released. */
  private void hold(FairQueue queue, String golfer) {
    hold(queue, golfer, Errand.QUICK);
  }

  private void hold(FairQueue queue, String golfer, Errand errand) {
    int before = queue.size();
    jobs.add(
        threads.submit(
            () ->
                queue.take(
                    new Account(golfer),
                    errand,
                    () -> {
                      started.add(golfer);
                      Uninterruptibles.awaitUninterruptibly(release);
                      return golfer;
                    })));
    while (queue.size() == before) {
      Thread.yield();
    }
  }

  private static String quick(FairQueue queue, String golfer) {
    return queue.take(new Account(golfer), Errand.QUICK, () -> "done");
  }

  @Test
  void endlessJobsGiveUpTheirSlots() {
    FairQueue queue =
        new FairQueue(new QueueCapacity(1, 1, 1, 9, 99, 9, Duration.ofMillis(1), NEVER));
    List.of("a", "a", "b", "c").forEach(golfer -> hold(queue, golfer));

    assertThat(quick(queue, "d")).isEqualTo("done");
    assertThat(Collections.frequency(started, "a")).isAtMost(1);
  }

  @Test
  void golfersTakeTurns() throws Exception {
    FairQueue queue = new FairQueue(new QueueCapacity(1, 1, 1, 9, 99, 9, NEVER, NEVER));
    List.of("a", "a", "a", "b", "b", "c").forEach(golfer -> hold(queue, golfer));

    release.countDown();
    for (Future<?> job : jobs) {
      job.get();
    }

    assertThat(started).containsExactly("a", "b", "c", "a", "b", "a").inOrder();
  }

  @Test
  void golfersWhoseJobsRunLongWaitForEachOtherOnly() {
    FairQueue queue = new FairQueue(new QueueCapacity(1, 1, 1, 9, 99, 9, NEVER, Duration.ZERO));
    List.of("a", "a", "b", "b").forEach(golfer -> quick(queue, golfer));
    hold(queue, "a");
    hold(queue, "b");

    assertThat(quick(queue, "c")).isEqualTo("done");
    assertThat(started).doesNotContain("b");
  }

  @Test
  void aFullQueueRefusesTheGreedyFirst() {
    FairQueue queue = new FairQueue(new QueueCapacity(1, 1, 1, 9, 6, 2, NEVER, NEVER));
    List.of("a", "a").forEach(golfer -> hold(queue, golfer));
    assertThrows(TooManyRequestsResponse.class, () -> quick(queue, "a"));

    hold(queue, "b");
    assertThrows(TooManyRequestsResponse.class, () -> quick(queue, "b"));

    List.of("c", "d", "e").forEach(golfer -> hold(queue, golfer));
    assertThrows(TooManyRequestsResponse.class, () -> quick(queue, "f"));
  }

  @Test
  void aJobThatThrowsLeavesTheQueue() {
    FairQueue queue = new FairQueue(QueueCapacity.forCores(1));

    assertThrows(
        NumberFormatException.class,
        () -> queue.take(new Account("a"), Errand.QUICK, () -> Long.valueOf("")));

    assertThat(queue.size()).isEqualTo(0);
  }

  private static FairQueue oneSlotEach() {
    return new FairQueue(new QueueCapacity(1, 1, 1, 9, 99, 9, NEVER, NEVER));
  }

  @Test
  void aCheckWaitsForNoSubmissionAndNoSearch() {
    FairQueue queue = oneSlotEach();
    List.of("a", "b").forEach(golfer -> hold(queue, golfer, Errand.THOROUGH));
    List.of("c", "d").forEach(golfer -> hold(queue, golfer, Errand.SEARCH));

    assertThat(List.of(quick(queue, "c"), quick(queue, "d"), quick(queue, "e")))
        .containsExactly("done", "done", "done");
    assertThat(started).containsNoneOf("b", "d");
  }

  @Test
  void endlessSubmissionsLeaveRoomForChecks() {
    FairQueue queue = new FairQueue(new QueueCapacity(1, 1, 1, 3, 99, 9, Duration.ZERO, NEVER));
    List.of("a", "b", "c", "d").forEach(golfer -> hold(queue, golfer, Errand.THOROUGH));

    assertThat(quick(queue, "e")).isEqualTo("done");
    assertThat(started).containsNoneOf("c", "d");
  }

  @Test
  void slowSubmissionsDoNotMakeAGolfersChecksSlow() {
    FairQueue queue = new FairQueue(new QueueCapacity(1, 1, 1, 9, 99, 9, NEVER, Duration.ZERO));
    List.of("a", "a").forEach(golfer -> quick(queue, golfer));
    List.of("b", "b").forEach(golfer -> queue.take(new Account(golfer), Errand.THOROUGH, () -> 0));
    hold(queue, "a");

    assertThat(quick(queue, "b")).isEqualTo("done");
  }

  @Test
  void aCancelledJobGivesUpItsPlace() {
    FairQueue queue = oneSlotEach();
    List.of("a", "b").forEach(golfer -> hold(queue, golfer));

    jobs.get(1).cancel(true);
    while (queue.size() > 1) {
      Thread.yield();
    }
    release.countDown();

    assertThat(quick(queue, "b")).isEqualTo("done");
    assertThat(started).containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theServersOwnWorkGivesWayToAGolfer(boolean endsInAFault) throws Exception {
    FairQueue queue = oneSlotEach();
    assertThat(queue.whenIdle(() -> "hunted")).hasValue("hunted");
    CountDownLatch begun = new CountDownLatch(1);
    Future<Optional<String>> endless =
        threads.submit(
            () ->
                queue.whenIdle(
                    () -> {
                      begun.countDown();
                      while (!Thread.currentThread().isInterrupted()) {
                        LockSupport.park();
                      }
                      throw endsInAFault
                          ? new UncheckedIOException(new ClosedByInterruptException())
                          : new CancellationException();
                    }));
    begun.await();

    hold(queue, "a");

    assertThat(endless.get()).isEmpty();
    assertThat(queue.whenIdle(() -> "hunted")).isEmpty();
  }

  @Test
  void inAnyMixEveryJobRunsAndNoneBesideItsGolfersSecretCases() throws Exception {
    FairQueue queue =
        new FairQueue(
            new QueueCapacity(2, 1, 2, 9, 999, 999, Duration.ofMillis(1), Duration.ofMillis(2)));
    Random random = new Random(17);
    Multimap<Account, Errand> active = ArrayListMultimap.create();
    List<Set<Errand>> met = new CopyOnWriteArrayList<>();
    for (int i = 0; i < 200; i++) {
      Account golfer = new Account("g" + random.nextInt(4));
      Errand errand = Errand.values()[random.nextInt(Errand.values().length)];
      long nanos = random.nextInt(3_000_000);
      Supplier<Boolean> job =
          () -> {
            synchronized (active) {
              active.get(golfer).forEach(other -> met.add(EnumSet.of(errand, other)));
              active.put(golfer, errand);
            }
            LockSupport.parkNanos(nanos);
            synchronized (active) {
              return active.remove(golfer, errand);
            }
          };
      jobs.add(threads.submit(() -> queue.take(golfer, errand, job)));
    }
    for (Future<?> job : jobs) {
      assertThat(job.get()).isEqualTo(true);
    }

    assertThat(Set.of(Set.of(Errand.SEARCH, Errand.QUICK), Set.of(Errand.SEARCH, Errand.THOROUGH)))
        .containsAtLeastElementsIn(Set.copyOf(met));
    assertThat(queue.size()).isEqualTo(0);
  }
}
