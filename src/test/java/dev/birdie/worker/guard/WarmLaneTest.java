package dev.birdie.worker.guard;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.worker.guard.Snippet.Outcome;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.shim.World;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class WarmLaneTest {
  private static final String STDIN = "12 34\nfünf €\nlast";

  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "allowed.txt", delimiterString = " <= ", quoteCharacter = '`')
  void behavesAsUnderPlainJava(String topic, String snippet) throws Exception {
    assertAgreesWithPlainJava(Snippet.of(snippet));
  }

  @ParameterizedTest(name = "{0}")
  @EnabledForJreRange(minVersion = 25)
  @CsvFileSource(resources = "allowed-25.txt", delimiterString = " <= ", quoteCharacter = '`')
  void newerFeaturesBehaveAsUnderPlainJava(String topic, String snippet) throws Exception {
    assertAgreesWithPlainJava(Snippet.of(snippet));
  }

  @Test
  void handlesWhatJavacWritesForRelease8() throws Exception {
    String snippet =
        """
        try (Scanner s = new Scanner(in)) { out.println(s.next() + new I().n); I.E.accept(3); }
        finally { out.println("no"); }
        --- static class I { private int n = 4; static IntConsumer E = System::exit; }
        """;
    assertAgreesWithPlainJava(Snippet.of(snippet, "--release", "8"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (;;) out.print('x');",
        "for (;;) try { out.write('x'); } catch (Throwable t) {}",
        "for (;;) try { out.print(\"xxx\"); } finally { continue; }",
        "OutputStream o = new FileOutputStream(FileDescriptor.out); for (;;) o.write('x');"
      })
  void outputPastTheLimitEndsTheRun(String snippet) throws Exception {
    World world = enter(1000, 0);
    assertThat(Snippet.of(snippet).runWarm(world).stdout()).isEqualTo("x".repeat(1000));
    assertThat(world.ending()).isEqualTo(Ending.OUTPUT);
    assertThat(world.outcome(7, Cost.NONE).status()).isEqualTo(7);
    assertThat(world.isInDoubt()).isFalse();
  }

  @Test
  void outputOfExactlyTheLimitIsWithinIt() throws Exception {
    World world = enter(3, 0);
    assertThat(Snippet.of("out.print(123);").runWarm(world)).isEqualTo(new Outcome("123", 0));
    assertThat(world.ending()).isEqualTo(Ending.EXITED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PrintWriter w = new PrintWriter(\"f\"); for (;;) w.println(1);",
        "for (int i = 0; ; i++) try { Files.writeString(Path.of(\"f\" + i), \"x\"); }"
            + " catch (IOException e) {}",
        "Writer w = Files.newBufferedWriter(Path.of(\"f\")); for (;;) w.write(1);",
        "Files.write(Path.of(\"f\"), new byte[200_000]);",
        "var f = new RandomAccessFile(\"f\", \"rw\"); f.seek(1L << 50); f.write(1);"
      })
  void fillingTheDiskEndsTheRun(String snippet) throws Exception {
    World world = enter(10, 100_000);
    Snippet.of(snippet).runWarm(world);
    assertThat(world.ending()).isEqualTo(Ending.SCRATCH);
  }

  @Test
  void stderrIsCappedAndNeverALimit() throws Exception {
    World world = enter(10, 0);
    String snippet =
        "new Exception(\"why\").printStackTrace(); err.print(\"x\".repeat(99999)); out.print(1);";
    assertThat(Snippet.of(snippet).runWarm(world)).isEqualTo(new Outcome("1", 0));
    assertThat(new String(world.outcome(0, Cost.NONE).stderr(), UTF_8))
        .startsWith("java.lang.Exception: why");
    assertThat(world.outcome(0, Cost.NONE).stderr()).hasLength(8192);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "try { f(); } catch (StackOverflowError e) {} --- static void f() { f(); }",
        "try { f(); } finally { return; } --- static void f() { f(); }",
        "try { int[] a = new int[Integer.MAX_VALUE]; } catch (Throwable t) {}"
      })
  void notesASwallowedErrorForThatRunAlone(String snippet) throws Exception {
    World hurt = enter(10, 0);
    Snippet.of(snippet).runWarm(hurt);
    assertThat(hurt.isInDoubt()).isTrue();
    World next = enter(10, 0);
    Snippet.of(
            "try { throw new Error(); } catch (Error e) {} try { exit(0); } finally { in.read(); }")
        .runWarm(next);

    assertThat(next.isInDoubt()).isFalse();
  }

  @Test
  void aRunLeavesNothingForTheNext() throws Exception {
    Snippet program =
        Snippet.of(
            """
            out.print(in.read() + " " + new File("f").createNewFile());
            in.close(); out.close(); setOut(null); setIn(null); exit(4);
            """);
    assertThat(program.runWarm("a")).isEqualTo(new Outcome("97 true", 4));
    assertThat(program.runWarm("b")).isEqualTo(new Outcome("98 true", 4));
  }

  @Test
  void aStreamKeptFromAnEarlierRunPrintsToTheCurrentOne() throws Exception {
    Snippet program =
        Snippet.ofSource(
            """
            public class Main implements Runnable {
              java.io.PrintStream kept = System.out;
              public void run() { kept.print("x"); }
            }
            """);
    Class<?> type = new EntryLoader(Rewriter.forWarmLane(program.classes())).loadClass("Main");
    enter(10, 0);
    Runnable function = (Runnable) type.getConstructor().newInstance();
    try (World second = enter(10, 0)) {
      function.run();
      assertThat(second.outcome(0, Cost.NONE).stdout()).isEqualTo(new byte[] {'x'});
    }
  }

  @Test
  void anEntrySeesNeitherBirdieNorItsLibraries() {
    EntryLoader loader = new EntryLoader(Map.of());
    assertThrows(ClassNotFoundException.class, () -> loader.loadClass(Rewriter.class.getName()));
    assertThrows(ClassNotFoundException.class, () -> loader.loadClass("org.objectweb.asm.Type"));
    assertThat(loader.getResource("dev/birdie/worker/guard/allowlist.txt")).isNull();
  }

  private void assertAgreesWithPlainJava(Snippet program) throws Exception {
    Outcome expected = program.runPlain(folder, STDIN);
    assertThat(expected.stdout()).isNotEmpty();
    assertThat(program.runWarm(STDIN)).isEqualTo(expected);
  }

  private static World enter(int outputLimit, long scratchLimit) {
    return World.enter(Feed.ofStdin(new byte[0]), outputLimit, scratchLimit, false);
  }
}
