package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.Terminal;
import dev.birdie.judge.Fixtures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
  private static final String BRIEFLY = "--seconds=0.1";

  @TempDir Path course;
  private Path wrong;

  private record Result(Exit exit, String out, String err) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(out);
    }
  }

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
    Result bench = run("bench", "p", BRIEFLY, "--json");

    assertThat(bench.exit()).isEqualTo(Exit.OK);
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
    Result result = run("bench", "p", wrong.toString());

    assertThat(result.exit()).isEqualTo(Exit.FAILS);
    assertThat(result.out()).startsWith(wrong + " fails on ");
  }

  @Test
  void anOptionThatWouldDoNothingIsRefused() {
    assertThat(run("rank", "p", BRIEFLY).err()).contains("Add --by time");
    assertThat(run("bench", "p", "--release=17").err()).contains("Name the files");
  }

  private Result run(String... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    List<String> arguments = new ArrayList<>(List.of(words));
    arguments.add("--course=" + course);
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            false);
    Exit exit = Birdie.run(terminal, arguments.toArray(new String[0]));
    return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
  }
}
