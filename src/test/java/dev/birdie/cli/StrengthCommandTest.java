package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.birdie.course.Course;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The puzzles have few inputs or none, so each search ends by itself. */
class StrengthCommandTest {
  private static final String MAXIMUM =
      "(int[] a)->{\n  int m=0;\n  for(int x:a)if(x>m)m=x;\n  return m;\n}";

  @TempDir Path course;

  private CommandRun strength(String option) {
    return CommandRun.in(course, "", "strength", "p", "--seconds=600", option);
  }

  @Test
  void savedCasesCloseTheGaps() throws IOException {
    Fixtures.puzzle(
        course, "[input]\nshape = \"ints\"\ncount = [1, 3]\nrange = [1, 4]\n", "1 2\n", "2\n");
    Fixtures.write(course.resolve("reference/p/Solver.java"), MAXIMUM);

    CommandRun weak = strength("--all");
    assertThat(weak.exit()).isEqualTo(1);
    assertThat(weak.out()).containsMatch("Solver.java:3:18 +x>m → true .*if\\(«true»\\)m=x; +\\d");
    assertThat(Course.at(course).puzzle("p").cases()).hasSize(1);
    assertThat(strength("--save").out()).contains("Saved as found/");

    CommandRun strong = strength("--json");
    assertThat(strong.exit()).isEqualTo(0);
    JsonNode json = strong.json();
    assertThat(json.get("missed").asInt() + json.get("survived").asInt()).isEqualTo(0);
    assertThat(json.get("solutions").findValuesAsText("fate"))
        .containsAtLeast("caught", "equivalent");
  }

  @Test
  void withNoWayToMakeInputsItListsTheSurvivorsAndSaysWhatIsNeeded() {
    Fixtures.puzzle(course, "", "1\n", "1\n");
    Fixtures.write(course.resolve("golf/p/square.java"), "(int n)->n*n");

    CommandRun run = strength("--save");

    assertThat(run.exit()).isEqualTo(0);
    assertThat(run.out()).containsMatch("square.java:1:11 +\\* → /");
    assertThat(run.out()).contains("No case was hunted. p has no reference solver");
  }

  @Test
  void withNothingToMutateItSaysWhatToAdd() {
    Fixtures.puzzle(course, "", "1\n", "1\n");

    CommandRun run = strength("--all");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("no right solution in Java");
  }
}
