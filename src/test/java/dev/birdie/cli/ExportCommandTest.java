package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.birdie.course.Course;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
  private static final String SUM =
      "interface A{static void main(String[]a){long t=0;for(var s=new java.util.Scanner(System.in);s.hasNext();){long x=s.nextLong();t+=%s;}System.out.print(%s);}}";

  @TempDir Path folder;
  private Path course;

  @BeforeEach
  void makeACourse() {
    course = folder.resolve("course");
    run("init");
  }

  private CommandRun run(Object... words) {
    CommandRun run = CommandRun.in(course, "", words);
    assertWithMessage(run.out() + run.err()).that(run.exit()).isEqualTo(0);
    return run;
  }

  private String refusal(Object... words) {
    CommandRun run = CommandRun.in(course, "", words);
    assertThat(run.exit()).isEqualTo(2);
    return run.err();
  }

  /** Its verdict, and its score if it has one. */
  private String verdict(String puzzle, Path entry) throws IOException {
    CommandRun run = CommandRun.in(course, "", "check", puzzle, entry, "--json");
    assertWithMessage(run.err()).that(run.exit()).isAtMost(1);
    return run.json().get("verdict").asText() + run.json().path("score");
  }

  private void makeTheStarterPuzzle(String settings) throws IOException {
    run("new", "total");
    Path file = course.resolve("reference/total/puzzle.toml");
    Files.writeString(
        file, "proving-cases = 2000\ngenerated-cases = 3\n" + settings + Files.readString(file));
  }

  @ParameterizedTest
  @CsvSource({
    "kattis/legacy,out",
    "kattis/2025-09,out.zip",
    "kattis/guessing,out.kpp",
    "polygon,out"
  })
  void anImportedPuzzleComesBackWithTheSameVerdicts(String fixture, String target)
      throws IOException {
    Path source = Path.of("src/test/resources", fixture);
    run("import", source, "--name", "first");
    assertThat(run("export", "first", folder.resolve(target)).out()).doesNotContain("Skipped");
    run("import", folder.resolve(target), "--name", "second");

    run("regress", "second");
    Course both = Course.at(course);
    assertThat(both.puzzle("second").wrongEntries())
        .hasSize(both.puzzle("first").wrongEntries().size());
    assertThat(both.puzzle("second").validators())
        .hasSize(both.puzzle("first").validators().size());
    assertThat(both.settings("second").limits()).isEqualTo(both.settings("first").limits());
    for (Path entry : both.puzzle("first").wrongEntries()) {
      assertThat(verdict("second", entry)).isEqualTo(verdict("first", entry));
    }
  }

  @Test
  void aGolfPuzzleKeepsItsComparisonAndTheCasesThatShowUpItsWrongEntries() throws IOException {
    makeTheStarterPuzzle("");
    Path rare = course.resolve("reference/total/wrong/rare.java");
    Fixtures.write(rare, SUM.formatted("x==-77?0:x", "t"));
    Fixtures.write(course.resolve("golf/total/program.java"), SUM.formatted("x", "t+\" \""));
    Fixtures.write(
        course.resolve("golf/total/function.java"), "a->java.util.Arrays.stream(a).sum()");
    Fixtures.write(
        course.resolve("golf/total/throws.java"), SUM.formatted("x", "t);System.exit(1"));
    Path indented = folder.resolve("indented.java");
    Fixtures.write(indented, SUM.formatted("x", "\" \"+t"));

    String report = run("export", "total", folder.resolve("out")).out();
    run("import", folder.resolve("out"));

    assertThat(report).containsMatch("function.java.*: a submission must be a program");
    assertThat(report)
        .contains("throws.java: under the package's rules the verdict is runtime-error, not pass.");
    assertThat(Files.exists(folder.resolve("out/submissions/accepted/program/A.java"))).isTrue();
    assertThat(verdict("out", rare)).isEqualTo("wrong-answer");
    assertThat(verdict("out", indented)).isEqualTo("wrong-answer");
    run("regress", "out");
  }

  @Test
  void aJavaValidatorThatJustReturnsExitsWith42InThePackage() throws Exception {
    makeTheStarterPuzzle("");
    Fixtures.write(
        course.resolve("reference/total/Validator.java"),
        "class Any{public static void main(String[]a){}}");
    run("export", "total", folder.resolve("out"));

    ProcessBuilder scripts =
        new ProcessBuilder("sh", "-c", "./build && ./run")
            .directory(folder.resolve("out/input_validators/Validator").toFile());
    assertThat(scripts.start().waitFor()).isEqualTo(42);
  }

  @Test
  void aRefusalLeavesNothingAndNothingIsOverwritten() throws IOException {
    makeTheStarterPuzzle("group = [{name = \"official\", max-score = 5}]\n");

    assertThat(refusal("export", "total", folder.resolve("out")))
        .contains("cannot carry the score of official");
    assertThat(refusal("export", "total", course)).contains("already exists");
    assertThat(folder.toFile().list()).asList().containsExactly("course");
  }

  @Test
  void aPackageWithNoTimeLimitGetsOneFromItsSubmissions() {
    assertThat(run("import", "src/test/resources/kattis/guessing").out())
        .containsMatch("states no time limit, so it is \\d+ s: 2 times the .* of submissions/");
  }
}
