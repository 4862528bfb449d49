package dev.birdie.course.importing;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Expectation;
import dev.birdie.course.settings.NamedFiles;
import dev.birdie.course.settings.Protocol;
import dev.birdie.course.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonPackageTest extends PackageFixture {
  @BeforeEach
  void copyThePackage() throws Exception {
    copyPackage("polygon");
  }

  private void edit(String from, String to) throws IOException {
    String xml = Files.readString(source.resolve("problem.xml"));
    assertThat(xml).containsMatch(from);
    put("problem.xml", xml.replaceAll(from, to));
  }

  @Test
  void aPackageKeepsItsProgramsLimitsAndTags() {
    Puzzle puzzle = imported();
    Settings settings = puzzle.settings();
    assertThat(puzzle.name()).isEqualTo("doubled");
    assertThat(puzzle.statement()).startsWith("# Doubled\n");
    assertThat(settings.limits().caseTime()).isEqualTo(Duration.ofMillis(1500));
    assertThat(settings.limits().memoryMib()).isEqualTo(256);
    assertThat(settings.judging().protocol()).hasValue(Protocol.TESTLIB);
    assertThat(labels(puzzle))
        .containsExactly(
            "official/group-1/01", "secret/group-1/02", "secret/group-2/03", "secret/group-2/04");
    assertThat(puzzle.program(Role.CHECKER).orElseThrow().files().keySet())
        .containsExactly("check.c", "read.h");
    assertThat(settings.judging().validatorArguments("official/group-1/01", "bounds"))
        .containsExactly("--testset", "tests", "--group", "1")
        .inOrder();
    assertThat(Expectation.in(puzzle.directory()).get(0).required())
        .containsExactly("wrong-answer");
  }

  @Test
  void aWholeGroupRequiresItsOwnSamples() {
    assertThat(scores(imported()))
        .containsExactly(
            "secret/group-1 min 40 - [official/group-1]",
            "secret/group-2 sum - 30 [official/group-1, secret/group-1]");
  }

  @Test
  void casesOfUnlikeWorthAreScoredAlone() throws IOException {
    edit("<test( cmd=\"gen 7\")? group=\".\"", "<test");
    assertThat(scores(imported()))
        .containsExactly(
            "official sum - 0 []",
            "secret/02 sum - 40 []",
            "secret/03 sum - 30 []",
            "secret/04 sum - 30 []");
  }

  @Test
  void groupsWithNoPointsAreNotScored() throws IOException {
    edit(" points=\"[\\d.]+\"", "");
    assertThat(imported().settings().judging().isScored()).isFalse();
  }

  @Test
  void namedFilesAndAZipAreRead() throws IOException {
    edit("input-file=\"\"", "input-file=\"n.in\"");
    importFrom(zip(source, "", disk.getPath("/doubled-1$linux.zip")));
    assertThat(course.puzzle("doubled").settings().files()).isEqualTo(new NamedFiles("n.in", ""));
  }

  @Test
  void aStandardPackageSaysHowToGetItsTests() throws IOException {
    Files.delete(source.resolve("tests/04"));
    assertRefused(source, "Download the full package");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      <judging | <judging run-count="2" | more than once
      type="h.g\\+\\+"/> | ><assets><asset name="solution"/></assets></file> | a grader
      files/check.c | ../course/reference/sum/Solver.java | is missing
      files/check.c | /home/course/reference/sum/Solver.java | is missing
      files/check.c | files/check.pas | not in Java, C++, C or Python 3
      type="c.gcc" | type="python.2" | Python 2
      tests/%02d< | tests/%s%n< | input-path-pattern
      1500 | soon | "soon" for time-limit
      <problem rev | <!DOCTYPE problem SYSTEM "other.dtd"><problem rev | not plain, valid XML
      </problem> | '' | not plain, valid XML
      """)
  void whatCannotBeHonouredIsRefusedByName(String from, String to, String cause)
      throws IOException {
    edit(from, to);
    assertRefused(source, cause);
  }
}
