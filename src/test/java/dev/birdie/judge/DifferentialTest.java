package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Streams;
import dev.birdie.engine.Side;
import dev.birdie.judge.PlainJava.Result;
import dev.birdie.judge.PuzzleCompiler.CompiledEntry;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.binding.CaseRunner;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.StaticState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each program must print and exit as under plain javac and java, over and over, in every lane that
 * can run it.
 */
class DifferentialTest {
  private static final String INPUT = "3 1 4\n1 5 naïve\n";

  @TempDir static Path folder;
  private static Judge judge;

  record Sample(String name, int java, String source) {
    @Override
    public String toString() {
      return name;
    }
  }

  static List<Sample> samples() throws IOException {
    String all = Files.readString(Path.of("src/test/resources/differential/programs.txt"));
    return Arrays.stream(all.split("=== "))
        .skip(1)
        .map(section -> section.split("\n"))
        .map(
            lines -> {
              String[] head = (lines[0] + " 17").split(" ");
              return new Sample(head[0], Integer.parseInt(head[1]), lines[1]);
            })
        .filter(sample -> sample.java() <= Fixtures.ENGINE.jdk().feature())
        .toList();
  }

  @BeforeAll
  static void compileWithPlainJavac() throws Exception {
    for (Sample sample : samples()) {
      Fixtures.write(folder.resolve(sample.name() + ".java"), sample.source());
    }
    PlainJava.javac(folder, samples().stream().map(sample -> sample.name() + ".java").toList());
    String toml = "inputs = [\"stdin\"]\n[input]\nfinal-newline = \"always\"";
    judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(folder, toml, INPUT, "?"));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void agreesWithPlainJava(Sample sample) throws Exception {
    String mainClass = (sample.source().startsWith("package") ? "a.b." : "") + sample.name();
    Result expected = PlainJava.java(folder, mainClass, INPUT);
    boolean sandboxed = Fixtures.ENGINE.sandbox().whyUnavailable().isEmpty();

    Set<Lane> tried = EnumSet.noneOf(Lane.class);
    for (DoublingPuzzle.Lane least :
        sandboxed
            ? DoublingPuzzle.Lane.values()
            : new DoublingPuzzle.Lane[] {DoublingPuzzle.Lane.WARM}) {
      String suffix = least.ticket.isEmpty() ? "" : "\nclass Ticket{{" + least.ticket + "}}";
      CompiledEntry compiled = compile(sample.source() + suffix);
      if (compiled.unrun().verdict() == Verdict.REFUSED) {
        Fixtures.assumeSandbox();
      }
      assertWithMessage(compiled.unrun().summary()).that(compiled.failure()).isEmpty();
      BoundEntry bound = compiled.candidates().iterator().next();
      assertThat(bound.program().lane()).isAtLeast(Lane.valueOf(least.name()));
      if (tried.add(bound.program().lane())) {
        assertWithMessage("%s", least)
            .that(results(bound))
            .containsExactlyElementsIn(Collections.nCopies(runsOf(bound), expected));
      }
    }
  }

  @Test
  void atLeastFortyProgramsTakeTheWarmLane() throws IOException {
    long warm =
        samples().stream()
            .flatMap(sample -> Streams.stream(compile(sample.source()).candidates()).limit(1))
            .filter(bound -> bound.program().lane() == Lane.WARM)
            .count();

    assertThat(warm).isAtLeast(40);
  }

  private static CompiledEntry compile(String source) {
    return new PuzzleCompiler(Fixtures.ENGINE, judge.puzzle(), Side.ENTRY)
        .compile(Entry.of(source));
  }

  /** Static state is reset, and not loaded anew, only after a light run. */
  private static int runsOf(BoundEntry bound) {
    return bound.program().inspection().staticState() == StaticState.RESETTABLE
            && bound.program().lane() != Lane.FRESH
        ? 5
        : 2;
  }

  private static List<Result> results(BoundEntry bound) {
    List<Result> results = new ArrayList<>();
    new CaseRunner(Fixtures.ENGINE, bound)
        .run(
            Collections.nCopies(runsOf(bound), judge.puzzle().cases().get(0)).iterator(),
            (testCase, outcome) ->
                results.add(new Result(new String(outcome.stdout(), UTF_8), outcome.status())));
    return results;
  }
}
