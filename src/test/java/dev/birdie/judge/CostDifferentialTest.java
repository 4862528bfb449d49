package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.worker.protocol.Lane;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares CPU time and allocation with plain java's. It reads clocks, so it is run by hand. */
@Tag("soak")
class CostDifferentialTest {
  private static final String MEASURE =
      """
      class Measure {
        public static void main(String[] a) throws Throwable {
          var meter = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
          var system = (com.sun.management.OperatingSystemMXBean) java.lang.management.ManagementFactory.getOperatingSystemMXBean();
          long cpu = meter.getCurrentThreadCpuTime(), bytes = meter.getCurrentThreadAllocatedBytes();
          long all = system.getProcessCpuTime();
          A.main(a);
          all = system.getProcessCpuTime() - all;
          cpu = meter.getCurrentThreadCpuTime() - cpu;
          bytes = meter.getCurrentThreadAllocatedBytes() - bytes;
          System.out.print(";" + cpu + ";" + bytes + ";" + all);
        }
      }""";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
      appends | var s = ""; for (int i = 0; i < 260_000; i++) s += i % 10; n = s.length();
      one large append | var s = "x".repeat(140_000_000); s += n; n = s.length();
      exceptions | for (int i = 0; i < 300_000_000; i++) try { n += a[i].length(); } catch (Exception e) { n++; }
      reflection | var m = Math.class.getMethod("abs", long.class); for (int i = 0; i < 50_000_000; i++) n += (Long) m.invoke(null, i & 7L);
      streams | for (int i = 0; i < 3_000_000; i++) n += java.util.stream.IntStream.range(0, 20).map(x -> x * x).sum();
      formatting | for (int i = 0; i < 2_000_000; i++) n += "%05d".formatted(i).length();
      recursion | class F { static long f(int k) { return k < 2 ? k : f(k - 1) + f(k - 2); } } n = F.f(43);
      """)
  void costsAboutWhatItDoesUnderPlainJava(String name, String code, @TempDir Path folder)
      throws Exception {
    Fixtures.assumeSandbox();
    for (DoublingPuzzle.Lane lane : DoublingPuzzle.Lane.values()) {

      String source =
          "class A{public static void main(String[] a)throws Throwable{long n=0;"
              + lane.ticket
              + code
              + "System.out.print(n);}}";
      Fixtures.write(folder.resolve("Measure.java"), source + MEASURE);
      PlainJava.javac(folder, List.of("Measure.java"));
      String[] plain = PlainJava.java(folder, "Measure", "").stdout().split(";");
      Judge judge =
          new Judge(Fixtures.ENGINE, Fixtures.puzzle(folder, "time-limit = 60", "", plain[0]));

      Scorecard card = judge.examine(Entry.of(source), Sampling.STORED_ONLY, List.of());

      assertThat(card.failure()).isEmpty();
      // The other lanes count the JIT and the collector too.
      long plainNanos =
          Long.parseLong(plain[card.entry().orElseThrow().program().lane() == Lane.WARM ? 1 : 3]);
      double cpu = card.cost().cpuNanos() / (double) plainNanos;
      double bytes = card.cost().allocatedBytes() / (Double.parseDouble(plain[2]) + 1);
      System.out.printf(
          "%s, %s: %.2f of the CPU time, %.2f of the bytes%n", name, lane, cpu, bytes);
      assertThat(card.cost().cpuNanos()).isAtMost(plainNanos * 3 / 2 + 300_000_000);
      assertThat(card.cost().allocatedBytes())
          .isAtMost(Long.parseLong(plain[2]) * 3 / 2 + (256 << 20));
    }
  }
}
