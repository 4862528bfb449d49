package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.course.Golfer;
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
final class TurnsTest {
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
  private void hold(Turns turns, String golfer) {
    int before = turns.size();
    jobs.add(
        threads.submit(
            () ->
                turns.take(
                    new Golfer(golfer),
                    () -> {
                      started.add(golfer);
                      Uninterruptibles.awaitUninterruptibly(release);
                      return golfer;
                    })));
    while (turns.size() == before) {
      Thread.yield();
    }
  }

  private static String quick(Turns turns, String golfer) {
    return turns.take(new Golfer(golfer), () -> "done");
  }

  @Test
  void endlessJobsGiveUpTheirSlots() {
    Turns turns = new Turns(new Turns.Capacity(1, 1, 9, 99, 9, Duration.ofMillis(1), NEVER));
    List.of("a", "a", "b", "c").forEach(golfer -> hold(turns, golfer));

    assertThat(quick(turns, "d")).isEqualTo("done");
    assertThat(Collections.frequency(started, "a")).isAtMost(1);
  }

  @Test
  void golfersTakeTurns() throws Exception {
    Turns turns = new Turns(new Turns.Capacity(1, 1, 9, 99, 9, NEVER, NEVER));
    List.of("a", "a", "a", "b", "b", "c").forEach(golfer -> hold(turns, golfer));

    release.countDown();
    for (Future<?> job : jobs) {
      job.get();
    }

    assertThat(started).containsExactly("a", "b", "c", "a", "b", "a").inOrder();
  }

  @Test
  void golfersWhoseJobsRunLongWaitForEachOtherOnly() {
    Turns turns = new Turns(new Turns.Capacity(1, 1, 9, 99, 9, NEVER, Duration.ZERO));
    List.of("a", "a", "b", "b").forEach(golfer -> quick(turns, golfer));
    hold(turns, "a");
    hold(turns, "b");

    assertThat(quick(turns, "c")).isEqualTo("done");
    assertThat(started).doesNotContain("b");
  }

  @Test
  void aFullQueueRefusesTheGreedyFirst() {
    Turns turns = new Turns(new Turns.Capacity(1, 1, 9, 6, 2, NEVER, NEVER));
    List.of("a", "a").forEach(golfer -> hold(turns, golfer));
    assertThrows(TooManyRequestsResponse.class, () -> quick(turns, "a"));

    hold(turns, "b");
    assertThrows(TooManyRequestsResponse.class, () -> quick(turns, "b"));

    List.of("c", "d", "e").forEach(golfer -> hold(turns, golfer));
    assertThrows(TooManyRequestsResponse.class, () -> quick(turns, "f"));
  }

  @Test
  void aJobThatThrowsLeavesTheQueue() {
    Turns turns = new Turns(Turns.Capacity.forCores(1));

    assertThrows(
        NumberFormatException.class, () -> turns.take(new Golfer("a"), () -> Long.valueOf("")));

    assertThat(turns.size()).isEqualTo(0);
  }
}
