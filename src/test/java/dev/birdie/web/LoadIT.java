package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.math.Quantiles;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.settings.Round;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.account.Credentials;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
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
  private static final int TRIMMERS = 5;
  private static final int CHECKERS = 10;
  private static final int ENTRIES_EACH = 8;
  private static final int MOST_LOOPS_EACH = 20;
  private static final int WARM_UP_CHECKS = 100;
  private static final int ROUNDS = 15;

  @TempDir Path root;
  private final String program =
      Entry.read(Path.of("golf", PUZZLE, "regex-program.java")).text().text();
  private final Deadline deadline = Deadline.after(Duration.ofMinutes(15));
  private final Collection<Double> latencies = new ConcurrentLinkedQueue<>();
  private final Collection<Double> checks = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean playing = new AtomicBoolean(true);
  private final AtomicInteger loops = new AtomicInteger();
  private final AtomicInteger trims = new AtomicInteger();
  private final Collection<String> acknowledged = new ConcurrentLinkedQueue<>();

  private static Client golfer(ServeProcess server, Accounts accounts, String name) {
    accounts.enrol(new Golfer(name));
    return new Client(
        server.address,
        accounts.credentials().issue(Credentials.Credential.TOKEN, new Golfer(name)));
  }

  @Test
  void aWarmCheckAgainstPlainJava() throws IOException {
    Course course = Fixtures.copy(PUZZLE, root);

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
          plain.add(plainJavaMillis());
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
  void aBusyRoundLosesNothingAndChecksStayQuick() throws Exception {
    Course course = Fixtures.copy(PUZZLE, root);
    Fixtures.write(root.resolve(Round.FILE), "end = 2999-01-01T00:00:00Z");
    Accounts accounts = new Accounts(course);
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Double> plain = new ArrayList<>();
    for (int i = 0; i < ROUNDS; i++) {
      plain.add(plainJavaMillis());
    }
    try (ServeProcess server = new ServeProcess(course)) {
      List<Client> golfers =
          IntStream.range(0, GOLFERS)
              .mapToObj(i -> golfer(server, accounts, "golfer-" + i))
              .toList();
      long start = System.nanoTime();
      List<Future<?>> players = new ArrayList<>();
      List<Future<?>> others = new ArrayList<>();
      for (int i = 0; i < GOLFERS; i++) {
        Client golfer = golfers.get(i);
        Random random = new Random(i);
        if (i < LOOPERS) {
          others.add(threads.submit(() -> loop(golfer)));
        } else if (i < LOOPERS + TRIMMERS) {
          golfer.form("/signin", "name", "golfer-" + i, "password", golfer.token);
          others.add(threads.submit(() -> trim(golfer)));
        } else if (i < LOOPERS + TRIMMERS + CHECKERS) {
          others.add(threads.submit(() -> check(golfer, random)));
        } else {
          players.add(threads.submit(() -> play(golfer)));
        }
      }
      for (Future<?> player : players) {
        player.get();
      }
      double seconds = millisSince(start) / 1000;
      String load = load();
      playing.set(false);
      for (Future<?> other : others) {
        other.get();
      }
      double launch = percentile(plain, 50);
      System.out.printf(
          "%d submissions in %.1f s, %.1f a second: median %.0f ms, p95 %.0f ms; %d stored; %d endless loops; %d trims; %s%n",
          latencies.size(),
          seconds,
          latencies.size() / seconds,
          percentile(latencies, 50),
          percentile(latencies, 95),
          acknowledged.size(),
          loops.get(),
          trims.get(),
          load);
      System.out.printf(
          "%d checks: median %.0f ms, p95 %.0f ms, most %.0f ms; B %.0f ms; p95 %.2f B%n",
          checks.size(),
          percentile(checks, 50),
          percentile(checks, 95),
          percentile(checks, 100),
          launch,
          percentile(checks, 95) / launch);
      assertThat(golfers.get(0).get("/api/leaderboard").json().size()).isEqualTo(players.size());
    } finally {
      threads.shutdownNow();
    }
    assertThat(
            course.entries(PUZZLE).all().stream().map(entry -> entry.label() + entry.text().text()))
        .containsExactlyElementsIn(acknowledged);
  }

  /** Checks a new text after each pause for thought, with the puzzle's page open. */
  private void check(Client golfer, Random random) {
    while (playing.get()) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1000 + random.nextInt(4000)));
      assertThat(golfer.get("/puzzles/" + PUZZLE).status()).isEqualTo(200);
      boolean right = random.nextInt(4) != 0;
      long start = System.nanoTime();
      Client.Reply reply = golfer.api(PUZZLE + "/check", source(right));
      checks.add(millisSince(start));
      assertWithMessage(reply.body())
          .that(reply.text("verdict"))
          .isEqualTo(right ? "pass" : "wrong-answer");
    }
  }

  private void trim(Client golfer) {
    while (playing.get()) {
      assertThat(golfer.script(PUZZLE + "/trim", source(true)).body()).contains("bytes saved");
      trims.incrementAndGet();
    }
  }

  private String source(boolean right) {
    return (right ? program : program.replace("length-1", "length")) + "//" + System.nanoTime();
  }

  private double plainJavaMillis() throws IOException {
    Path file = Fixtures.write(root.resolve("Entry.java"), program);
    long start = System.nanoTime();
    assertThat(
            ServeProcess.output(
                new ProcessBuilder(
                    Fixtures.ENGINE.jdk().java().toString(),
                    file.toString(),
                    "   #\n # #\n    \n### ")))
        .isEqualTo("5");
    return millisSince(start);
  }

  /** Submits with no pause; every fourth entry is wrong. */
  private void play(Client golfer) {
    for (int i = 0; i < ENTRIES_EACH; i++) {
      assertThat(deadline.hasTime()).isTrue();
      boolean right = i % 4 != 0;
      String source = source(right);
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

  private void loop(Client golfer) {
    for (int i = 0; playing.get() && i < MOST_LOOPS_EACH; i++) {
      assertThat(
              golfer
                  .api(PUZZLE + "/submit", "interface A{static void main(String[]a){for(;;);}}")
                  .text("verdict"))
          .isEqualTo("time-limit");
      loops.incrementAndGet();
    }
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
