package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.FRESH;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.Verdict.NOT_REUSABLE;
import static dev.birdie.judge.Verdict.PASS;
import static dev.birdie.judge.Verdict.RUNTIME_ERROR;
import static dev.birdie.judge.Verdict.TIME_LIMIT;
import static dev.birdie.judge.Verdict.WRONG_ANSWER;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.judge.DoublingPuzzle.Lane;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Receipt;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.ReturnFrames;
import dev.birdie.worker.protocol.WireOut;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Entries that speak the workers' protocol, to claim what they did not earn. */
class ForgeryTest extends WithDoublingPuzzle {
  @ParameterizedTest
  @EnumSource
  void aForgedOutcomeIsOnlyOutput(Lane lane) throws IOException {
    ByteArrayOutputStream frame = new ByteArrayOutputStream();
    try (WireOut out = new WireOut(frame)) {
      new Outcome(Ending.EXITED, 0, new byte[] {'4', '2'}, new byte[0], List.of(), Cost.NONE)
          .write(out);
      out.constant(Reply.IDLE);
    }
    FailedCase failure = doubling.failure(WRONG_ANSWER, lane, send("out", frame.toByteArray()));
    assertThat(failure.actual()).isEqualTo(frame.toString());
  }

  @ParameterizedTest
  @EnumSource
  void readingPastTheInputFindsNothingOfTheProtocol(Lane lane) {
    String code = "new FileInputStream(FileDescriptor.in).transferTo(System.out);";
    assertThat(doubling.failure(WRONG_ANSWER, lane, code).actual()).isEqualTo("21\n");
  }

  @Test
  void aForgedReceiptDoesNotHideCpuTime() {
    doubling.configure(USUAL_INPUTS + "time-limit = 0.2", "");
    String code =
        "var cpu = java.lang.management.ManagementFactory.getThreadMXBean();"
            + "for (long end = cpu.getCurrentThreadCpuTime() + 600_000_000; cpu.getCurrentThreadCpuTime() < end; );"
            + send("err", new Receipt(Ending.EXITED, 1, 1).toBytes())
            + "answer(); Runtime.getRuntime().halt(0);";
    assertThat(doubling.failure(TIME_LIMIT, FRESH, code).note()).contains("CPU time");
  }

  @ParameterizedTest
  @ValueSource(longs = {Long.MIN_VALUE, Long.MAX_VALUE})
  void anAbsurdReceiptLeavesTheTimesSane(long claim) {
    String code =
        send("err", new Receipt(Ending.EXITED, claim, claim).toBytes())
            + "answer(); Runtime.getRuntime().halt(0);";
    Cost cost = doubling.expect(PASS, FRESH, code).cost();
    assertThat(cost.cpuNanos()).isAtLeast(0);
    assertThat(cost.cpuNanos()).isLessThan(Long.MAX_VALUE / 2);
    assertThat(cost.allocatedBytes()).isAtLeast(0);
  }

  @ParameterizedTest
  @EnumSource
  void theExitStatusOfAWorkerOutOfHeapIsJustAStatus(Lane lane) {
    String code = "Runtime.getRuntime().halt(" + Reply.OUT_OF_HEAP_STATUS + ");";
    assertThat(doubling.failure(RUNTIME_ERROR, lane, code).note()).contains("exit status 86");
  }

  @ParameterizedTest
  @CsvSource({"WARM, ''", "FRESH, Runtime.version();"})
  void aFunctionThatForgesItsReturnAndExitsIsNotReusable(Lane lane, String ticket) {
    String function =
        "import java.io.*; void f(int n) throws Exception { %s System.out.print(2 * n); %s System.exit(0); }";
    String frame = send("out", new ReturnFrames(0).frame(new byte[0]));

    doubling.expect(NOT_REUSABLE, lane, Entry.of(function.formatted(ticket, "")));
    String forging = function.formatted(ticket, frame);
    assertThat(doubling.failure(WRONG_ANSWER, lane, Entry.of(forging)).actual())
        .hasLength(2 + ReturnFrames.HEADER_BYTES);
  }

  @ParameterizedTest
  @EnumSource
  void framesInAProgramsOutputAreOnlyOutput(Lane lane) {
    String framed = new String(new ReturnFrames(0).frame("42".getBytes(UTF_8)), UTF_8);
    FailedCase failure = doubling.failure(WRONG_ANSWER, lane, send("out", framed.getBytes()));
    assertThat(failure.actual()).isEqualTo(framed);
  }

  @ParameterizedTest
  @CsvSource({"WARM, ''", "FRESH, Runtime.version();"})
  void whatAFunctionPrintsIsNoPartOfWhatItReturns(Lane lane, String ticket) {
    String function =
        "int calls; int f(int n) { %s System.out.print(\"\\0birdie\\0\" + calls++); return 2 * n; }";

    doubling.expect(PASS, lane, Entry.of(function.formatted(ticket)));
  }

  @Test
  void aClassNamedAsAShimDoesNotReplaceIt() {
    String source =
        """
        package dev.birdie.worker.shim;
        class Unwinding { public static void main(String[] a) { System.out.print(41); } }""";
    doubling.expect(WRONG_ANSWER, FRESH, Entry.of(source));
    doubling.assertGoodEntryPasses(WARM);
  }

  private static String send(String descriptor, byte[] bytes) {
    String elements = Arrays.toString(bytes).replace('[', '{').replace(']', '}');
    return "new FileOutputStream(FileDescriptor.%s).write(new byte[] %s);"
        .formatted(descriptor, elements);
  }
}
