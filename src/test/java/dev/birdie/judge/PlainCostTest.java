package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.engine.Engine;
import dev.birdie.job.Job;
import dev.birdie.judge.DoublingPuzzle.Lane;
import dev.birdie.judge.binding.BoundEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** What an entry costs, and whether it fits its limits, is as under plain javac and java. */
class PlainCostTest {
  private static final String PROGRAM =
      """
      import java.util.*;
      class %s {
        public static void main(String[] a) throws Exception {
          %s
        }
        static class Never {{ %s }}
      }""";

  @TempDir Path folder;

  private Scorecard judge(String keys, Lane lane, String code, String input, String answer) {
    if (lane != Lane.WARM) {
      Fixtures.assumeSandbox();
    }
    String source = PROGRAM.formatted("A", code, lane.ticket);
    return new Judge(
            Fixtures.ENGINE, Fixtures.puzzle(folder, "inputs = ['stdin']\n" + keys, input, answer))
        .judge(Entry.of(source));
  }

  @Test
  void theBytecodeIsThatOfPlainJavac() throws Exception {
    String source =
        "class A{public static void main(String[]a){var s=\"\";for(int i=0;i<9;i++)s+=i%10;Runnable r=()->{};}}";
    Fixtures.write(folder.resolve("A.java"), source);
    PlainJava.javac(folder, List.of("A.java"));
    BoundEntry entry =
        new Judge(Fixtures.ENGINE, Fixtures.puzzle(folder, "", "", ""))
            .examine(Entry.of(source))
            .entry()
            .orElseThrow();
    assertThat(code(entry.program().classes().get("A")))
        .isEqualTo(code(Files.readAllBytes(folder.resolve("A.class"))));
  }

  private static byte[] code(byte[] classFile) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(classFile).accept(writer, ClassReader.SKIP_DEBUG);
    return writer.toByteArray();
  }

  @ParameterizedTest
  @EnumSource
  void appendingToAStringCopiesItOnce(Lane lane) {
    String code = "var s = \"x\".repeat(20 << 20); s += a.length; System.out.print(s.length());";
    Scorecard card = judge(DoublingPuzzle.settings("", ""), lane, code, "", "" + ((20 << 20) + 1));
    assertThat(card.failure()).isEmpty();
    assertThat(card.cost().allocatedBytes()).isLessThan(45L << 20);
  }

  @ParameterizedTest
  @EnumSource
  void stdinIsAFile(Lane lane) {
    String counts =
        "int n = 0; System.in.skip(9); for (; System.in.available() > 0; n++) System.in.read(); System.out.print(n);";
    assertThat(judge("", lane, counts, "x".repeat(99_999), "99991").failure()).isEmpty();
    assertThat(
            judge(
                    "",
                    lane,
                    "System.out.print(System.in.available());",
                    "x".repeat(999_999),
                    "1000000")
                .failure())
        .isEmpty();
  }

  /** With a trace for each, these would allocate gigabytes. */
  @ParameterizedTest
  @EnumSource
  void frequentExceptionsBecomeCheap(Lane lane) {
    String code =
        "int n = 0; for (int i = 0; i < 30_000_000; i++) try { n += a[i].length(); } catch (Exception e) { n++; } System.out.print(n);";
    Scorecard card = judge("time-limit = 100", lane, code, "", "30000000");
    assertThat(card.failure()).isEmpty();
    assertThat(card.cost().allocatedBytes()).isLessThan(5L << 30);
  }

  @Test
  void anEntryThatWarmedTheJitLetsNoOtherGoDeeper() {
    String sizes = DoublingPuzzle.settings("", "");
    String match = "System.out.print(\"a\".repeat(%s).matches(\"(a|b)*\"));";
    assertThat(
            judge(
                    sizes,
                    Lane.WARM,
                    "for (int i = 0; i < 30000; i++) \"a\".repeat(99).matches(\"(a|b)*\");"
                        + match.formatted(1),
                    "",
                    "true")
                .failure())
        .isEmpty();
    assertThat(judge(sizes, Lane.WARM, match.formatted(25_000), "", "true").verdict())
        .isEqualTo(Verdict.RUNTIME_ERROR);
    // The interpreter reaches 4,800; anything deeper is a race with the JIT, under plain Java too.
    assertThat(judge(sizes, Lane.WARM, match.formatted(3_000), "", "true").failure()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s", "try { %s } catch (RuntimeException e) {}"})
  void anOverflowThatTheJdkCatchesGetsTheWholeStackToo(String around) {
    String code = "System.out.print(\"a\".repeat(100000).matches(\"[ab]\".repeat(100000)));";
    assertThat(judge("", Lane.WARM, around.formatted(code), "", "true").failure()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
      RUNTIME_ERROR | threads ended in an exception | int x = 1 / a.length;
      MEMORY_LIMIT | the heap is 64 MiB | for (var all = new LinkedList<int[]>(); ; ) all.add(new int[9999]);
      MEMORY_LIMIT | 32 MiB of memory outside the heap | java.nio.ByteBuffer.allocateDirect(40 << 20);
      """)
  void whatEndsAThreadIsNamed(Verdict verdict, String note, String code) {
    Scorecard card =
        judge(
            DoublingPuzzle.settings("", ""),
            Lane.FRESH,
            "new Thread(null, () -> {" + code + "}, \"\", 1 << 26).start();",
            "",
            "1");
    assertThat(card.verdict()).isEqualTo(verdict);
    assertThat(card.summary()).contains(note);
  }

  @Test
  void aDirectBufferIsNotBlamedOnTheHeap() {
    assertThat(
            judge(
                    DoublingPuzzle.settings("", ""),
                    Lane.FRESH,
                    "java.nio.ByteBuffer.allocateDirect(40 << 20);",
                    "",
                    "1")
                .summary())
        .contains("outside the heap");
  }

  @ParameterizedTest
  @CsvSource({"contest, true", "golf, null"})
  void contestRulesDefineOnlineJudge(String rules, String value) {
    assertThat(
            judge(
                    "rules = '" + rules + "'",
                    Lane.FRESH,
                    "System.out.print(System.getProperty(\"ONLINE_JUDGE\"));",
                    "",
                    value)
                .failure())
        .isEmpty();
  }

  @Test
  void aWorkerIsToldItsCpuCountAndLineEnd() {
    String code =
        """
        var given = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
        System.out.print(given.containsAll(List.of("-XX:ActiveProcessorCount=%d", "-Dline.separator=\\n")));""";
    assertThat(judge("", Lane.FRESH, code.formatted(Job.CORES), "", "true").failure()).isEmpty();
  }

  @Test
  void theServicesOfJava17AreFound() {
    Fixtures.assumeSandbox();
    Engine old = Fixtures.workspaceOn(jdk -> jdk.feature() == 17).engine();
    Judge judge = new Judge(old, Fixtures.puzzle(folder, "generated-cases = 0", "1", "0"));
    assertThat(
            judge
                .examine(
                    Entry.of("(int n)->java.util.random.RandomGenerator.getDefault().nextInt(n)"))
                .failure())
        .isEmpty();
  }
}
