package dev.birdie.bench;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.TestCase;
import dev.birdie.engine.TimedInputs;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.worker.protocol.Schedule;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each entry passes the puzzle's one case, 1 → 2, and is then timed on 3 → 6. */
class StopwatchTest {
  private static final Schedule BRIEF = new Schedule(Duration.ZERO, Duration.ZERO);
  private static final List<TestCase> CASES =
      List.of(TestCase.generated("three", "3\n".getBytes(UTF_8), "6\n".getBytes(UTF_8)));

  private Judge judge;

  @BeforeEach
  void writePuzzle(@TempDir Path course) {
    String toml = "time-limit = 0.5\n[limits]\nmemory-mib = 64\noutput-mib = 1";
    judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "1\n", "2\n"));
  }

  @Test
  void allocationIsTheEntrysWithoutTheHarnessOrItsDisk() {
    Stopwatch stopwatch =
        stopwatch(
            "byte[]kept;int f(int n)throws Exception{kept=new byte[1<<20];"
                + "if(n<0)new java.io.FileReader(\"x\");return 2*n;}");
    Schedule warmed = new Schedule(Duration.ofMillis(300), Duration.ZERO);

    Samples samples = stopwatch.sit(List.of(stopwatch.inputs(CASES, warmed))).get(0);

    assertThat(stopwatch.technique()).isEqualTo(Technique.HOT);
    assertThat(samples.nanos()).hasSize(3);
    assertThat(samples.allocatedBytes()).isAtLeast(1 << 20);
    assertThat(samples.allocatedBytes()).isLessThan((1 << 20) + 16_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "HOT|static int calls;|calls",
        "HOT|static final int[]calls={0};|calls[0]",
        "COLD|enum E{A;int calls;}|E.A.calls"
      })
  void staticStateIsNewOnEveryCall(Technique technique, String state, String calls) {
    Stopwatch stopwatch =
        stopwatch(
            ("class A{%s public static void main(String[]a){while(%2$s++>0)%2$s=1;"
                    + "System.out.print(2*new java.util.Scanner(System.in).nextInt());System.exit(0);}}")
                .formatted(state, calls));

    assertThat(stopwatch.technique()).isEqualTo(technique);
    assertThat(sit(stopwatch)).hasSize(1);
    assertThat(stopwatch.problem()).isEmpty();
  }

  @Test
  void anInitializerThatThrowsIsTimedOnNewClasses() {
    Stopwatch stopwatch =
        stopwatch(
            "class B{static int x=1/0;}class A{public static void main(String[]a){try{B.x++;}catch(Error e){"
                + "System.out.print(2*new java.util.Scanner(System.in).nextInt());}}}");

    assertThat(Timing.of(stopwatch.technique(), sit(stopwatch)).technique())
        .isEqualTo(Technique.COLD);
    assertThat(stopwatch.problem()).isEmpty();
  }

  @Test
  void codeThatCouldTamperNeverSharesAProcessWithJmh() {
    Fixtures.assumeSandbox();
    String source =
        "int f(int n){try{ClassLoader.getSystemClassLoader().loadClass(\"org.openjdk.jmh.Main\");"
            + "return 0;}catch(Exception e){return 2*n;}}";
    Stopwatch stopwatch = stopwatch(source);

    assertThat(stopwatch.technique()).isEqualTo(Technique.PROCESS);
    assertThat(sit(stopwatch).get(0).nanos()).hasSize(3);
    assertThrows(
        IllegalArgumentException.class,
        () -> Fixtures.ENGINE.bench(entry(source).invocation(), List.of()));
  }

  @Test
  void aWrongAnswerEarnsNoTime() {
    assertStopped("int f(int n){return 2;}", "wrong-answer");
  }

  @Test
  void theTimeLimitHolds() {
    assertStopped("int f(int n){while(n>1);return 2;}", "time-limit");
  }

  @Test
  void theMemoryLimitHolds() {
    assertStopped("int f(int n){return new long[n>1?1<<26:2].length;}", "memory-limit");
  }

  @Test
  void theOutputLimitHolds() {
    assertStopped("void f(int n){do System.out.println(2);while(n>1);}", "output-limit");
  }

  @Test
  void anInterruptCancelsAndLeavesNoWorker() {
    Stopwatch stopwatch = stopwatch("int f(int n){return 2*n;}");
    TimedInputs endless =
        new TimedInputs(
            stopwatch.inputs(CASES, BRIEF).feeds(),
            new Schedule(Duration.ofHours(1), Duration.ZERO),
            (index, outcome) -> {
              assertThat(benchWorkers()).isEqualTo(1);
              Thread.currentThread().interrupt();
              return true;
            });

    assertThrows(CancellationException.class, () -> stopwatch.sit(List.of(endless)));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(benchWorkers()).isEqualTo(0);
  }

  private static long benchWorkers() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("BenchMain"))
        .count();
  }

  private void assertStopped(String source, String verdict) {
    Stopwatch stopwatch = stopwatch(source);

    assertThat(sit(stopwatch)).isEmpty();
    assertThat(stopwatch.problem().get()).startsWith("gets " + verdict + ": it fails on three.");
  }

  private static List<Samples> sit(Stopwatch stopwatch) {
    return stopwatch.sit(List.of(stopwatch.inputs(CASES, BRIEF)));
  }

  private Stopwatch stopwatch(String source) {
    return new Stopwatch(Fixtures.ENGINE, judge, entry(source));
  }

  private BoundEntry entry(String source) {
    Scorecard examination = judge.examine(Entry.of(source));
    assertThat(examination.summary()).isEmpty();
    return examination.entry().orElseThrow();
  }
}
