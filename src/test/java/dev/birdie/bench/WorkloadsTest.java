package dev.birdie.bench;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadsTest {
  @TempDir Path course;

  @Test
  void generatedInputsAreTheSameEachTimeUnlessTheSaltDiffers() {
    Puzzle puzzle = Fixtures.SHIPPED.puzzle("manhattan-police");

    assertThat(inputs(puzzle, "")).hasSize(8);
    assertThat(inputs(puzzle, "")).isEqualTo(inputs(puzzle, ""));
    assertThat(inputs(puzzle, "")).isNotEqualTo(inputs(puzzle, "salt"));
  }

  @Test
  void secretCasesAreNeverUsed() {
    Fixtures.write(course.resolve("testcases/p/secret/a.in"), "hidden\n");
    Fixtures.write(course.resolve("testcases/p/secret/a.ans"), "hidden\n");

    assertThat(inputs(Fixtures.puzzle(course, "", "open\n", "open\n"), ""))
        .containsExactly("open\n");
  }

  @Test
  void sizesHalveButStayWithinTheShape() {
    Fixtures.write(course.resolve("reference/p/Solver.java"), "int f(int[]a){return a.length;}");
    String toml = "[input]\nshape = \"ints\"\ncount = [8, 40]\nrange = [1, 9]";
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml));

    Map<Integer, List<TestCase>> cases = new Workloads(judge).bySize();

    assertThat(cases.keySet()).containsExactly(10, 20, 40).inOrder();
    cases.forEach(
        (size, ofSize) -> assertThat(new String(ofSize.get(0).expected())).isEqualTo(size + "\n"));
  }

  private static List<String> inputs(Puzzle puzzle, String salt) {
    return new Workloads(new Judge(Fixtures.ENGINE, puzzle, salt))
        .forScore().stream().map(TestCase::inputText).toList();
  }
}
