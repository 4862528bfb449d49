package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.birdie.judge.DoublingPuzzle.Lane.FRESH;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.Verdict.COMPILE_ERROR;
import static dev.birdie.judge.Verdict.MEMORY_LIMIT;
import static dev.birdie.judge.Verdict.NOT_REUSABLE;
import static dev.birdie.judge.Verdict.OUTPUT_LIMIT;
import static dev.birdie.judge.Verdict.PASS;
import static dev.birdie.judge.Verdict.RUNTIME_ERROR;
import static dev.birdie.judge.Verdict.TIME_LIMIT;
import static dev.birdie.judge.Verdict.WRONG_ANSWER;

import com.google.common.collect.Iterables;
import dev.birdie.engine.EngineException;
import dev.birdie.job.Job;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Judges many different entries on one engine, and looks for anything that grows. */
@Tag("soak")
class SoakTest {
  private static final int ENTRIES = Integer.getInteger("soak.entries", 10_000);
  private static final int SAMPLES = 40;
  private static final long MIB = 1 << 20;

  /** An entry with "#" where a number goes, and how many in a thousand are of its kind. */
  private record Kind(int share, Verdict verdict, String source) {}

  /** These keep their worker alive, so that it lives until it is retired. */
  private static final List<Kind> GENTLE =
      List.of(
          new Kind(250, PASS, WARM.source("if (a.length < #) answer();")),
          new Kind(150, PASS, "n->n*2+#-#"),
          new Kind(100, PASS, "int k=#;int f(int n){return n+n+k-#;}"),
          new Kind(80, PASS, WARM.source("k++; if (k == # + 1) answer(); --- static int k = #;")),
          new Kind(40, PASS, WARM.source("Files.writeString(Path.of(\"f#\"), \"x\"); answer();")),
          new Kind(40, PASS, WARM.source("answer(); System.exit(#);")),
          new Kind(150, WRONG_ANSWER, WARM.source("System.out.print(input() * 2 + #);")),
          new Kind(70, RUNTIME_ERROR, WARM.source("throw new IOException(\"#\");")),
          new Kind(30, NOT_REUSABLE, "int k;int f(int n){return n*2+k++*#;}"),
          new Kind(65, COMPILE_ERROR, WARM.source("int x = \"#\";")),
          new Kind(10, OUTPUT_LIMIT, WARM.source("System.out.print(\"#\".repeat(2 << 20));")));

  /** These end a process. They go to a puzzle with another heap, and so other workers. */
  private static final List<Kind> ROUGH =
      List.of(
          new Kind(2, TIME_LIMIT, WARM.source("Thread.sleep(60_000 + #);")),
          new Kind(
              1,
              TIME_LIMIT,
              WARM.source("for (long i = #; i < 1L << 37; ) i += a.clone().length + 1;")),
          new Kind(2, MEMORY_LIMIT, WARM.source("long[] x = new long[(1 << 25) + #];")),
          new Kind(2, RUNTIME_ERROR, WARM.source("main(new String[# % 2]);")),
          new Kind(5, PASS, FRESH.source("if (a.length < #) answer();")),
          new Kind(3, WRONG_ANSWER, FRESH.source("System.out.print(-#);")));

  /** What the parent holds, and the most that any worker does. */
  private record Sample(Footprint parent, long parentHeap, Footprint worker, long children) {}

  private record Footprint(long resident, long threads, long descriptors) {
    Footprint max(Footprint other) {
      return new Footprint(
          Math.max(resident, other.resident),
          Math.max(threads, other.threads),
          Math.max(descriptors, other.descriptors));
    }

    static Footprint of(ProcessHandle process) throws IOException {
      Path proc = Path.of("/proc/" + process.pid());
      String kib = Files.readString(proc.resolve("status")).split("VmRSS:\\s*")[1].split(" ")[0];
      return new Footprint(
          Long.parseLong(kib) << 10,
          proc.resolve("task").toFile().list().length,
          proc.resolve("fd").toFile().list().length);
    }
  }

  /** Workers grow old only in the run where they are left alone. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyVerdictIsRightAndNothingGrows(boolean killsWorkers, @TempDir Path folder)
      throws IOException {
    Fixtures.assumeSandbox();
    String settings = DoublingPuzzle.settings(USUAL_INPUTS, "");
    String rough =
        "time-limit = 0.3\n" + settings.replace("\nmemory-mib = 64", "\nmemory-mib = 48");
    Judge gentleJudge = judge(folder.resolve("gentle"), settings);
    Judge roughJudge = judge(folder.resolve("rough"), rough);
    List<Kind> deck = new ArrayList<>();
    for (Kind kind : Iterables.concat(GENTLE, ROUGH)) {
      IntStream.range(0, kind.share()).forEach(i -> deck.add(kind));
    }
    Random random = new Random(1);
    Map<Verdict, Integer> tally = new EnumMap<>(Verdict.class);
    List<Sample> samples = new ArrayList<>();
    AtomicInteger kills = new AtomicInteger();
    Job<Boolean> killer = Job.start(silent -> killsWorkers && killAtRandom(kills));
    int faults = 0;
    for (int number = 1; number <= ENTRIES; number++) {
      Kind kind = deck.get(random.nextInt(deck.size()));
      String source = kind.source().replace("#", Integer.toString(number));
      try {
        Scorecard card = (ROUGH.contains(kind) ? roughJudge : gentleJudge).judge(Entry.of(source));
        assertWithMessage("%s\n%s", source, card.failure())
            .that(card.verdict())
            .isEqualTo(kind.verdict());
        tally.merge(card.verdict(), 1, Integer::sum);
      } catch (EngineException killedEachTime) {
        faults++;
      }
      if (number % (ENTRIES / SAMPLES) == 0) {
        samples.add(sample());
        System.out.println(number + " " + Iterables.getLast(samples));
      }
    }
    killer.close();
    System.out.println(tally + ", " + kills + " workers killed, " + faults + " entries not judged");
    assertThat(faults).isAtMost(killsWorkers ? ENTRIES / 200 : 0);
    assertFlat("parent's heap", samples, Sample::parentHeap, 4 * MIB);
    assertFlat("parent's memory", samples, each -> each.parent().resident(), 32 * MIB);
    assertFlat("parent's threads", samples, each -> each.parent().threads(), 4);
    assertFlat("parent's descriptors", samples, each -> each.parent().descriptors(), 10);
    if (killsWorkers) {
      return;
    }
    assertFlat("worker's memory", samples, each -> each.worker().resident(), 64 * MIB);
    assertFlat("worker's threads", samples, each -> each.worker().threads(), 2);
    assertFlat("worker's descriptors", samples, each -> each.worker().descriptors(), 2);
    assertFlat("children", samples, Sample::children, 2);
  }

  private static boolean killAtRandom(AtomicInteger kills) {
    Random random = new Random(2);
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(random.nextLong(1_000_000_000));
      List<ProcessHandle> children = ProcessHandle.current().children().toList();
      if (!children.isEmpty()) {
        ProcessHandle victim = children.get(random.nextInt(children.size()));
        kills.addAndGet(
            (random.nextBoolean() ? victim.destroyForcibly() : victim.destroy()) ? 1 : 0);
      }
    }
    return true;
  }

  private static Judge judge(Path course, String settings) {
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, settings, "21", "42", "4", "8"));
  }

  private static Sample sample() throws IOException {
    List<ProcessHandle> children = ProcessHandle.current().children().toList();
    Footprint most = new Footprint(0, 0, 0);
    for (ProcessHandle child : children) {
      try {
        most = most.max(Footprint.of(child));
      } catch (IOException
          | IndexOutOfBoundsException
          | NullPointerException killed) { // It holds nothing now.
      }
    }
    System.gc();
    return new Sample(
        Footprint.of(ProcessHandle.current()),
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
        most,
        children.size());
  }

  /** The first half is the warm-up, whose peak the second may pass only by {@code slack}. */
  private static void assertFlat(
      String what, List<Sample> samples, ToLongFunction<Sample> measure, long slack) {
    long early = samples.stream().limit(SAMPLES / 2).mapToLong(measure).max().orElseThrow();
    long late = samples.stream().skip(SAMPLES / 2).mapToLong(measure).max().orElseThrow();
    assertWithMessage(what).that(late).isAtMost(early + slack);
  }
}
