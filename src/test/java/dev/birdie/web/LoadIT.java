package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.math.Quantiles;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.web.account.Accounts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures the packaged server on loopback; docs/performance.md gives the command and the figures.
 */
@Tag("soak")
final class LoadIT {
  private static final String PUZZLE = "crossword-words";
  private static final int GOLFERS = 50;
  private static final int LOOPERS = 5;
  private static final int ENTRIES_EACH = 20;
  private static final int MOST_LOOPS_EACH = 20;
  private static final int WARM_UP_CHECKS = 100;
  private static final int ROUNDS = 15;

  @TempDir Path root;
  private final String program =
      Entry.read(Path.of("golf", PUZZLE, "regex-program.java")).text().text();
  private final Deadline deadline = Deadline.after(Duration.ofMinutes(6));
  private final Collection<Double> latencies = new ConcurrentLinkedQueue<>();
  private final Collection<String> acknowledged = new ConcurrentLinkedQueue<>();

  private static Client golfer(ServeProcess server, Accounts accounts, String name) {
    accounts.enrol(new Golfer(name));
    return new Client(server.address, accounts.issue(Accounts.Credential.TOKEN, new Golfer(name)));
  }

  @Test
  void aWarmCheckAgainstPlainJava() throws IOException {
    Course course = Fixtures.copy(PUZZLE, root);
    Path file = Fixtures.write(root.resolve("Entry.java"), program);
    ProcessBuilder java =
        new ProcessBuilder(
            Fixtures.ENGINE.jdk().java().toString(), file.toString(), "   #\n # #\n    \n### ");
    List<Double> plain = new ArrayList<>();
    try (ServeProcess server = new ServeProcess(course)) {
      Client golfer = golfer(server, new Accounts(course), "timed");
      String action = PUZZLE + "/check?random=" + (300 - course.puzzle(PUZZLE).cases().size());
      for (int i = -WARM_UP_CHECKS; i < ROUNDS * 5; i++) {
        // Each is new text, so it is compiled anew and meets other generated cases.
        long start = System.nanoTime();
        Client.Reply reply = golfer.api(action, program + "//" + i);
        if (i >= 0) {
          latencies.add(millisSince(start));
        }
        assertThat(reply.text("passed")).isEqualTo("300");
        if (i >= 0 && i % 5 == 0) {
          start = System.nanoTime();
          assertThat(ServeProcess.output(java)).isEqualTo("5");
          plain.add(millisSince(start));
        }
      }
    }
    double warm = percentile(latencies, 50);
    double cold = percentile(plain, 50);
    System.out.printf(
        "warm check %.1f ms, java Entry.java %.0f ms, ratio %.3f, %s%n",
        warm, cold, warm / cold, load());
  }

  @Test
  void endlessLoopsCostTheOthersNoEntryAndNoVerdict() throws Exception {
    Course course = Fixtures.copy(PUZZLE, root);
    Accounts accounts = new Accounts(course);
    ExecutorService threads = Executors.newCachedThreadPool();
    AtomicBoolean playing = new AtomicBoolean(true);
    try (ServeProcess server = new ServeProcess(course)) {
      List<Client> golfers =
          IntStream.range(0, GOLFERS)
              .mapToObj(i -> golfer(server, accounts, "golfer-" + i))
              .toList();
      List<Future<Integer>> loopers =
          golfers.subList(0, LOOPERS).stream()
              .map(golfer -> threads.submit(() -> loop(golfer, playing)))
              .toList();
      long start = System.nanoTime();
      List<Future<?>> players = new ArrayList<>();
      golfers
          .subList(LOOPERS, GOLFERS)
          .forEach(golfer -> players.add(threads.submit(() -> play(golfer))));
      for (Future<?> player : players) {
        player.get();
      }
      double seconds = millisSince(start) / 1000;
      playing.set(false);
      int loops = 0;
      for (Future<Integer> looper : loopers) {
        loops += looper.get();
      }
      System.out.printf(
          "%d entries in %.1f s, %.1f a second; median %.0f ms, p95 %.0f ms; %d endless loops; %s%n",
          latencies.size(),
          seconds,
          latencies.size() / seconds,
          percentile(latencies, 50),
          percentile(latencies, 95),
          loops,
          load());
      assertThat(golfers.get(0).get("/api/leaderboard").json().size()).isEqualTo(GOLFERS - LOOPERS);
    } finally {
      threads.shutdownNow();
    }
    assertThat(
            course.entries(PUZZLE).all().stream().map(entry -> entry.label() + entry.text().text()))
        .containsExactlyElementsIn(acknowledged);
  }

  /** Submits with no pause; every fourth entry is wrong. */
  private void play(Client golfer) {
    for (int i = 0; i < ENTRIES_EACH; i++) {
      assertThat(deadline.hasTime()).isTrue();
      boolean right = i % 4 != 0;
      String source =
          (right ? program : program.replace("length-1", "length")) + "//" + System.nanoTime();
      long start = System.nanoTime();
      Client.Reply reply = golfer.api(PUZZLE + "/submit", source);
      latencies.add(millisSince(start));
      assertWithMessage(reply.body())
          .that(reply.text("verdict"))
          .isEqualTo(right ? "pass" : "wrong-answer");
      if (right) {
        acknowledged.add(reply.text("stored") + source);
      }
    }
  }

  private int loop(Client golfer, AtomicBoolean playing) {
    int loops = 0;
    for (; playing.get() && loops < MOST_LOOPS_EACH && deadline.hasTime(); loops++) {
      assertThat(
              golfer
                  .api(PUZZLE + "/submit", "interface A{static void main(String[]a){for(;;);}}")
                  .text("verdict"))
          .isEqualTo("time-limit");
    }
    return loops;
  }

  private static double millisSince(long start) {
    return (System.nanoTime() - start) / 1e6;
  }

  private static double percentile(Collection<Double> values, int index) {
    return Quantiles.percentiles().index(index).compute(values);
  }

  private static String load() throws IOException {
    return "load average " + Files.readString(Path.of("/proc/loadavg")).split(" ")[0];
  }
}
