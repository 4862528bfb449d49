package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.DoublingPuzzle.Lane;
import dev.birdie.rank.Regression;
import dev.birdie.rank.ShortScorecard;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** This test's own workers are killed, as the kernel does when memory runs out. */
@EnabledOnOs(OS.LINUX)
class LostWorkerTest {
  /** Tells this test's workers from all others. */
  private static final String STACK = "-Xss11m";

  private static final String SETTINGS = "inputs = ['stdin']\n[limits]\nstack-mib = 11";

  @TempDir Path course;

  /** Kills each worker that is asleep in its entry, up to so many. */
  private static Job<Integer> killer(int most, Consumer<ProcessHandle> kill) {
    return Job.start(
        silent -> {
          Set<ProcessHandle> killed = new HashSet<>();
          while (killed.size() < most && !Thread.currentThread().isInterrupted()) {
            ProcessHandle.current()
                .children()
                .filter(LostWorkerTest::showsTheSign)
                .filter(killed::add)
                .forEach(kill);
            LockSupport.parkNanos(5_000_000);
          }
          return killed.size();
        });
  }

  private static boolean showsTheSign(ProcessHandle child) {
    try {
      String status = Files.readString(Path.of("/proc/" + child.pid(), "status"));
      return Files.readString(Path.of("/proc/" + child.pid(), "cmdline")).contains(STACK)
          && Long.parseLong(status.split("VmRSS:\\s*")[1].split(" ")[0]) > 300 << 10;
    } catch (IOException | IndexOutOfBoundsException ended) {
      return false;
    }
  }

  private static void send(String signal, ProcessHandle child) {
    try {
      new ProcessBuilder("sh", "-c", "kill -" + signal + " " + child.pid()).start().onExit().join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String entry(Lane lane, int sleepMillis) {
    return lane.source(
        "byte[] sign = new byte[300 << 20]; Arrays.fill(sign, (byte) 1); Thread.sleep("
            + sleepMillis
            + "); answer();");
  }

  @ParameterizedTest
  @CsvSource({"WARM, KILL", "FRESH, KILL", "FRESH, TERM", "FRESH, ABRT", "FRESH, BUS"})
  void anotherWorkerTakesOver(Lane lane, String signal) {
    Fixtures.assumeSandbox();
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, SETTINGS, "21", "42"));
    try (Job<Integer> killer = killer(1, child -> send(signal, child))) {
      assertThat(judge.examine(Entry.of(entry(lane, 300))).failure()).isEmpty();
      assertThat(killer.await()).isEqualTo(1);
    }
    // An idle worker that still shows the sign would be the next test's victim.
    ProcessHandle.current()
        .children()
        .filter(LostWorkerTest::showsTheSign)
        .forEach(
            child -> {
              child.destroyForcibly();
              child.onExit().join();
            });
  }

  @Test
  void anEntryWhoseWorkersAreAllKilledIsNeitherCachedNorRetired() {
    Fixtures.assumeSandbox();
    Fixtures.puzzle(course, "proving-time = 0.1\n" + SETTINGS, "21", "42");
    Fixtures.write(course.resolve("golf/p/heavy.java"), entry(Lane.FRESH, 300));
    Fixtures.write(course.resolve("golf/p/light.java"), Lane.WARM.source("answer();"));
    try (Job<Integer> killer = killer(3, ProcessHandle::destroyForcibly)) {
      Regression regression =
          Regression.run(
              Fixtures.WORKSPACE,
              Course.at(course),
              "p",
              Regression.Lapsed.RETIRE,
              Progress.SILENT);
      assertThat(killer.await()).isEqualTo(3);
      assertThat(regression.items().get(0).message())
          .contains("could not be judged: A worker was killed from outside");
      assertThat(regression.items().get(0).card().basis())
          .isEqualTo(ShortScorecard.Basis.OWN_FAULT);
      assertThat(regression.items().get(1).status()).isEqualTo(Regression.Status.OK);
    }
    assertThat(Course.at(course).entries("p").retired()).isEmpty();
    assertThat(Fixtures.entries(Course.at(course), "p").get(0).card().passes()).isTrue();
  }

  @Test
  void anEntryMayStillExitWithTheStatusOfAKill() {
    Fixtures.assumeSandbox();
    Judge judge =
        new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, "inputs = ['stdin']", "21", "42"));
    assertThat(judge.examine(Lane.FRESH.entry("System.exit(137);")).verdict())
        .isEqualTo(Verdict.RUNTIME_ERROR);
  }
}
