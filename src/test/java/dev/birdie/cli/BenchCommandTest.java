package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
  private static final String BRIEFLY = "--seconds=0.1";

  @TempDir Path course;
  private Path wrong;

  @BeforeEach
  void writeCourse() {
    String toml = "[input]\nshape = \"ints\"\ncount = [2, 4]\nrange = [1, 9]";
    Fixtures.puzzle(course, toml, "5 6\n", "2\n");
    Fixtures.write(course.resolve("reference/p/Solver.java"), "int f(int[]a){return a.length;}");
    Fixtures.write(course.resolve("golf/p/length.java"), "a->a.length");
    wrong = Fixtures.write(course.resolve("golf/p/constant.java"), "a->2");
  }

  @Test
  void benchMeasuresTheRankedEntriesAndRankUsesThoseFigures() throws IOException {
    CommandRun bench = run("bench", "p", BRIEFLY, "--json");

    assertThat(bench.exit()).isEqualTo(0);
    assertThat(bench.json().get("entries")).hasSize(1);
    JsonNode entry = bench.json().at("/entries/0");
    assertThat(entry.get("name").asText()).isEqualTo("length");
    assertThat(entry.get("growth").findValuesAsText("size")).containsExactly("2", "4").inOrder();
    double ratio = entry.get("nanos").asDouble() / bench.json().at("/reference/nanos").asDouble();
    assertThat(entry.get("ratio").asDouble()).isWithin(ratio / 10).of(ratio);

    JsonNode ranks = run("rank", "p", "--by=time", BRIEFLY, "--json").json();
    assertThat(ranks.findValuesAsText("golfer")).containsExactly("length");
    assertThat(ranks.at("/0/nanos")).isEqualTo(entry.get("nanos"));
    assertThat(ranks.at("/0/errorNanos")).isEqualTo(entry.get("errorNanos"));
    assertThat(run("rank", "--by=time", BRIEFLY, "--format=csv").out())
        .isEqualTo("rank,tied,golfer,points,puzzles\n1,no,length,1000.0,1\n");
  }

  @Test
  void aFailingEntryIsNotMeasured() {
    CommandRun result = run("bench", "p", wrong.toString());

    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.out()).startsWith(wrong + " fails on ");
  }

  @Test
  void anOptionThatWouldDoNothingIsRefused() {
    assertThat(run("rank", "p", BRIEFLY).err()).contains("Add --by time");
    assertThat(run("bench", "p", "--release=17").err()).contains("Name the files");
  }

  private CommandRun run(Object... words) {
    return CommandRun.in(course, "", words);
  }
}
