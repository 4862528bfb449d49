package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.FRESH;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.Verdict.MEMORY_LIMIT;
import static dev.birdie.judge.Verdict.OUTPUT_LIMIT;
import static dev.birdie.judge.Verdict.PASS;
import static dev.birdie.judge.Verdict.RUNTIME_ERROR;
import static dev.birdie.judge.Verdict.TIME_LIMIT;
import static dev.birdie.judge.Verdict.WRONG_ANSWER;

import dev.birdie.judge.DoublingPuzzle.Lane;
import dev.birdie.judge.Failure.FailedCase;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Entries that pass a limit. Each would end by itself, with the right answer, if none held. */
class RunLimitTest extends WithDoublingPuzzle {
  private static final String SPIN =
      "for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end; )";

  @ParameterizedTest
  @EnumSource
  void aLoopIsStoppedWhateverItCatches(Lane lane) {
    String code = SPIN + " try { a.clone(); } catch (Throwable t) {}";
    hurry();
    assertStopped(TIME_LIMIT, "0.2 s of CPU time", lane, code);
  }

  @Test
  void cpuTimeOnOtherThreadsCounts() {
    hurry();
    String code = "Thread t = new Thread(() -> { " + SPIN + "; }); t.start(); t.join();";
    assertStopped(TIME_LIMIT, "CPU time", FRESH, code);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          WARM | Thread.sleep(60_000);
          WARM | synchronized (String.class) { String.class.wait(60_000); }
          FRESH | Thread.sleep(60_000);
          """)
  void aSleeperIsStopped(Lane lane, String code) {
    hurry();
    assertStopped(TIME_LIMIT, "slept or waited", lane, code);
  }

  @ParameterizedTest
  @EnumSource
  void casesThatAreEachInTimeCanPassTheTotal(Lane lane) {
    doubling.configure(USUAL_INPUTS + "time-limit = 1", "total-time = 1");
    for (int i = 1; i <= 30; i++) {
      doubling.write("testcases/p/edge/" + i + ".in", "" + i);
      doubling.write("testcases/p/edge/" + i + ".ans", "" + 2 * i);
    }
    Scorecard card = doubling.expect(TIME_LIMIT, lane, "Thread.sleep(400); answer();");
    assertThat(card.summary()).contains("together took more than 1 s");
    assertThat(card.cases().size()).isLessThan(card.total());
  }

  @ParameterizedTest
  @EnumSource
  void theHeapIsLimited(Lane lane) {
    String code = "long[][] held = new long[200][1 << 17];";
    assertStopped(MEMORY_LIMIT, "heap is 64 MiB", lane, code);
  }

  @ParameterizedTest
  @EnumSource
  void nearlyAllOfTheHeapCanBeOneArray(Lane lane) {
    doubling.expect(PASS, lane, "byte[] held = new byte[56 << 20]; answer();");
  }

  @Test
  void memoryOutsideTheHeapIsLimited() {
    String code =
        """
        var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        var unsafe = (sun.misc.Unsafe) field.get(null);
        unsafe.setMemory(unsafe.allocateMemory(400 << 20), 400 << 20, (byte) 1);
        Thread.sleep(60_000);
        """;
    assertStopped(MEMORY_LIMIT, "32 MiB of memory outside the heap", FRESH, code);
  }

  @Test
  void directBuffersAreLimited() {
    assertStopped(MEMORY_LIMIT, "memory", FRESH, "java.nio.ByteBuffer.allocateDirect(40 << 20);");
  }

  @Test
  void threadsAreLimited() {
    String code =
        """
        for (int i = 50 + 2 * Runtime.getRuntime().availableProcessors(); i > 0; i -= 1)
          new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(60_000_000_000L)).start();
        Thread.sleep(60_000);
        """;
    assertStopped(MEMORY_LIMIT, "more than 8 threads", FRESH, code);
  }

  @ParameterizedTest
  @EnumSource
  void theStackIsAsDeepAsThePuzzleSays(Lane lane) {
    String code =
        "dive(%d); answer(); --- static int dive(int n) { return n < 1 ? 0 : dive(n - 1) + 1; }";
    doubling.expect(PASS, lane, code.formatted(25_000));
    FailedCase failure = doubling.failure(RUNTIME_ERROR, lane, code.formatted(5_000_000));
    assertThat(failure.stderr()).contains("StackOverflowError");
  }

  @ParameterizedTest
  @EnumSource
  void outputIsCutOffAsItStreams(Lane lane) {
    String code =
        """
        for (int i = 0; i < 4096; i++)
          try { new FileOutputStream(FileDescriptor.out).write(new byte[1 << 14]); } catch (Throwable t) {}
        """;
    FailedCase failure = doubling.failure(OUTPUT_LIMIT, lane, code);
    assertThat(failure.note()).contains("printed more than 1048576 bytes");
    assertThat(failure.actual().length()).isAtMost((1 << 20) + 1);
  }

  @ParameterizedTest
  @EnumSource
  void aFloodOfStderrIsNotKept(Lane lane) {
    String code = "for (int i = 0; i < 1024; i++) System.err.write(new byte[1 << 14]);";
    assertThat(doubling.failure(WRONG_ANSWER, lane, code).stderr().length()).isAtMost(1 << 14);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          WARM | Files.write(Path.of("f"), new byte[4 << 20]);
          FRESH | Files.write(Path.of("f"), new byte[4 << 20]);
          WARM | for (int i = 0; i < 1000; i++) Files.write(Path.of("f" + i), new byte[4000]);
          FRESH | for (int i = 0; i < 1000; i++) Files.write(Path.of("f" + i), new byte[4000]);
          """)
  void scratchSpaceIsLimited(Lane lane, String code) {
    FailedCase failure = doubling.failure(OUTPUT_LIMIT, lane, code + "answer();");
    assertThat(failure.note()).contains("1048576 bytes of files");
  }

  @Test
  void deletedFilesThatAreStillOpenCount() {
    String code =
        """
        List<OutputStream> held = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
          held.add(new FileOutputStream("f"));
          new File("f").delete();
          held.get(i).write(new byte[1 << 19]);
        }
        Thread.sleep(60_000);
        """;
    assertStopped(OUTPUT_LIMIT, "bytes of files", FRESH, code);
  }

  /** The entry needs a good part of its limit, and gets eight rivals for each CPU. */
  @ParameterizedTest
  @EnumSource
  void aBusyMachineDoesNotFailARightEntry(Lane lane) {
    doubling.configure(USUAL_INPUTS + "time-limit = 0.5", "");
    Judge judge = doubling.judge();
    Entry entry =
        lane.entry(
            "long x = 1; for (int i = 0; i < 60_000_000; i++) x = x * 31 + (x >> 7); if (x != 0) answer();");
    doubling.expect(PASS, lane, entry);
    AtomicBoolean busy = new AtomicBoolean(true);
    try {
      for (int i = Math.min(64, 8 * Runtime.getRuntime().availableProcessors()); i > 0; i--) {
        new Thread(() -> spinWhile(busy)).start();
      }
      assertThat(judge.judge(entry).failure()).isEmpty();
    } finally {
      busy.set(false);
    }
  }

  private static void spinWhile(AtomicBoolean busy) {
    while (busy.get()) {
      Thread.onSpinWait();
    }
  }

  private void hurry() {
    doubling.configure(USUAL_INPUTS + "time-limit = 0.2", "");
  }

  private void assertStopped(Verdict verdict, String reason, Lane lane, String code) {
    FailedCase failure = doubling.failure(verdict, lane, code + "answer();");
    assertThat(failure.note()).contains(reason);
    assertThat(failure.actual()).isEmpty();
  }
}
