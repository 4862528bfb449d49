package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Course;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The puzzle has few inputs, so each hunt ends by itself. */
class HuntCommandTest {
  private static final String RIGHT = "(int[] a) -> java.util.Arrays.stream(a).sum()";
  private static final String WRONG_ON_THREE = "a->a[0]+(a.length>1?a[1]:0)";

  @TempDir Path course;
  private CommandRun last;

  @BeforeEach
  void writePuzzle() {
    Fixtures.puzzle(
        course,
        "generated-cases = 0\n[input]\nshape = \"ints\"\ncount = [1, 3]\nrange = [1, 4]\n",
        "1 2\n",
        "3\n");
    Fixtures.write(course.resolve("reference/p/Solver.java"), RIGHT);
  }

  private Exit hunt(String... words) {
    List<String> all = new ArrayList<>(List.of("hunt", "p"));
    all.addAll(List.of(words));
    if (!all.contains("--seconds")) {
      all.add("--seconds=600");
    }
    last = CommandRun.in(course, "", all.toArray());
    return Exit.values()[last.exit()];
  }

  private String entry(String source) {
    return Fixtures.write(course.resolve("entry.java"), source).toString();
  }

  private JsonNode json() throws IOException {
    return last.json();
  }

  @Test
  void saysWhatWasCoveredWhenNothingIsFound() {
    assertThat(hunt(entry(RIGHT), "--seed", "7", "--save")).isEqualTo(Exit.OK);
    assertThat(last.out()).matches("(?s)nothing found .* seed 7\n.*passed every valid input\n");
    assertThat(Course.at(course).puzzle("p").cases()).hasSize(1);
  }

  @Test
  void givesACounterexampleAsJsonAndStoresNothingUnasked() throws IOException {
    assertThat(hunt(entry(WRONG_ON_THREE), "--json")).isEqualTo(Exit.FAILS);
    assertThat(json().get("found").asBoolean()).isTrue();
    assertThat(json().get("tried").asLong()).isGreaterThan(0);
    assertThat(json().get("input").asText()).isEqualTo("1 1 1\n");
    assertThat(json().get("expected").asText()).isEqualTo("3\n");
    assertThat(json().get("actual").asText()).isEqualTo("2");
    assertThat(Course.at(course).puzzle("p").cases()).hasSize(1);
  }

  @Test
  void huntsEveryRankedEntryAndSaysWhomTheSavedCaseCosts() throws IOException {
    Fixtures.write(course.resolve("golf/p/pairs.java"), WRONG_ON_THREE);
    Fixtures.write(course.resolve("golf/p/stream.java"), WRONG_ON_THREE + "+0");
    Fixtures.write(course.resolve("golf/p/stream/20270101T000000.000Z.java"), RIGHT);
    assertThat(hunt("--save")).isEqualTo(Exit.FAILS);
    assertThat(last.out()).contains("pairs (rank 1, pairs.java) drops off");
    assertThat(last.out()).contains("falls back to 45 bytes, at rank 1");
    assertThat(Course.at(course).puzzle("p").cases()).hasSize(2);
    var found = Course.at(course).puzzle("p").cases().get(1);
    assertThat(found.inputText()).isEqualTo("1 1 1\n");
    assertThat(found.expectedText()).isEqualTo("3\n");
  }

  @Test
  void reportsAFailedSecretCaseWithoutShowingOrSavingIt() throws IOException {
    Fixtures.write(course.resolve("testcases/p/secret/s.in"), "4 3 4\n");
    Fixtures.write(course.resolve("testcases/p/secret/s.ans"), "11\n");
    assertThat(hunt(entry(WRONG_ON_THREE), "--json", "--save")).isEqualTo(Exit.FAILS);
    assertThat(json().get("found").asBoolean()).isTrue();
    assertThat(json().get("case").asText()).isEqualTo("secret #1");
    assertThat(last.out() + last.err()).doesNotContain("4 3 4");
    assertThat(Course.at(course).puzzle("p").cases()).hasSize(2);
  }

  @Test
  void reportsACompileErrorAsCheckDoes() throws IOException {
    assertThat(hunt(entry("a->a+"), "--json")).isEqualTo(Exit.FAILS);
    assertThat(json().get("verdict").asText()).isEqualTo("compile-error");
  }

  @Test
  void refusesATimeThatMakesNoSenseAndAPuzzleWithNoReference() throws IOException {
    assertThat(hunt(entry(RIGHT), "--seconds", "NaN")).isEqualTo(Exit.BAD_INPUT);
    assertThat(last.err()).contains("--seconds takes a number above 0");
    Files.delete(course.resolve("reference/p/Solver.java"));
    assertThat(hunt(entry(RIGHT))).isEqualTo(Exit.BAD_INPUT);
    assertThat(last.err()).contains("Write Solver.java");
  }
}
