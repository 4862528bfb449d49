package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.course.entries.Golfer;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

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
    int before = queue.size();
    jobs.add(
        threads.submit(
            () ->
                queue.take(
                    new Golfer(golfer),
                    Errand.QUICK,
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
    return queue.take(new Golfer(golfer), Errand.QUICK, () -> "done");
  }

  @Test
  void endlessJobsGiveUpTheirSlots() {
    FairQueue queue =
        new FairQueue(new FairQueue.Capacity(1, 1, 9, 99, 9, Duration.ofMillis(1), NEVER));
    List.of("a", "a", "b", "c").forEach(golfer -> hold(queue, golfer));

    assertThat(quick(queue, "d")).isEqualTo("done");
    assertThat(Collections.frequency(started, "a")).isAtMost(1);
  }

  @Test
  void golfersTakeTurns() throws Exception {
    FairQueue queue = new FairQueue(new FairQueue.Capacity(1, 1, 9, 99, 9, NEVER, NEVER));
    List.of("a", "a", "a", "b", "b", "c").forEach(golfer -> hold(queue, golfer));

    release.countDown();
    for (Future<?> job : jobs) {
      job.get();
    }

    assertThat(started).containsExactly("a", "b", "c", "a", "b", "a").inOrder();
  }

  @Test
  void golfersWhoseJobsRunLongWaitForEachOtherOnly() {
    FairQueue queue = new FairQueue(new FairQueue.Capacity(1, 1, 9, 99, 9, NEVER, Duration.ZERO));
    List.of("a", "a", "b", "b").forEach(golfer -> quick(queue, golfer));
    hold(queue, "a");
    hold(queue, "b");

    assertThat(quick(queue, "c")).isEqualTo("done");
    assertThat(started).doesNotContain("b");
  }

  @Test
  void aFullQueueRefusesTheGreedyFirst() {
    FairQueue queue = new FairQueue(new FairQueue.Capacity(1, 1, 9, 6, 2, NEVER, NEVER));
    List.of("a", "a").forEach(golfer -> hold(queue, golfer));
    assertThrows(TooManyRequestsResponse.class, () -> quick(queue, "a"));

    hold(queue, "b");
    assertThrows(TooManyRequestsResponse.class, () -> quick(queue, "b"));

    List.of("c", "d", "e").forEach(golfer -> hold(queue, golfer));
    assertThrows(TooManyRequestsResponse.class, () -> quick(queue, "f"));
  }

  @Test
  void aJobThatThrowsLeavesTheQueue() {
    FairQueue queue = new FairQueue(FairQueue.Capacity.forCores(1));

    assertThrows(
        NumberFormatException.class,
        () -> queue.take(new Golfer("a"), Errand.QUICK, () -> Long.valueOf("")));

    assertThat(queue.size()).isEqualTo(0);
  }
}
