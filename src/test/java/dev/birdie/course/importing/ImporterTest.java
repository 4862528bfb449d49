package dev.birdie.course.importing;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.compare.TokenComparison;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImporterTest extends PackageFixture {
  private static final String COMPANION =
      """
      {"name": "B. Más \\"o\\" menos", "group": "Round 1", "url": "https://example.com/b", "interactive": false,
       "memoryLimit": 256, "timeLimit": 1500, "input": {"type": "stdin"}, "output": {"type": "stdout"},
       "tests": [{"input": "1 2\\n", "output": "3\\n"}, {"input": "", "output": "0"}]}
      """;

  @Test
  void aLegacyPackageKeepsItsFlagsLimitsAndSubmissions() throws Exception {
    copyPackage("legacy");
    assertThat(importFrom(source))
        .isEqualTo(
            new Imported(
                "problem",
                5,
                1,
                4,
                List.of("Skipped submissions/accepted/mean.py: entries are Java.")));
    Puzzle puzzle = course.puzzle("problem");
    Settings settings = puzzle.settings();
    assertThat(settings.title()).isEqualTo("Mean Value");
    assertThat(settings.rules()).isEqualTo(Rules.CONTEST);
    assertThat(settings.comparison())
        .isEqualTo(
            new TokenComparison(false, false, OptionalDouble.of(1e-6), OptionalDouble.of(1e-6)));
    assertThat(settings.limits().caseTime()).isEqualTo(Duration.ofSeconds(1));
    assertThat(settings.limits().memoryMib()).isEqualTo(256);
    assertThat(settings.limits().outputBytes()).isEqualTo(4 << 20);
    assertThat(labels(puzzle))
        .containsExactly(
            "official/1",
            "official/2",
            "secret/large/01-overflow",
            "secret/small/01-thirds",
            "secret/small/02-single");
    assertThat(puzzle.program(Role.SOLVER).orElseThrow().text().text()).contains("class LongSum");
    assertThat(puzzle.program(Role.VALIDATOR)).isPresent();
    assertThat(course.entries("problem").all().get(0).golfer().name()).isEqualTo("RunningMean");
  }

  @Test
  void aModernPackageKeepsItsCheckerConstantsAndExpectations() throws Exception {
    copyPackage("2025-09");
    Imported imported = Importer.into(course, source, Optional.of("parts"), timer);
    Puzzle puzzle = course.puzzle("parts");
    assertThat(puzzle.settings().judging().checkerArguments(""))
        .containsExactly("--least", "1")
        .inOrder();
    assertThat(puzzle.settings().limits().caseTime()).isEqualTo(Duration.ofMillis(1500));
    assertThat(puzzle.statement())
        .startsWith("# Two Parts\n\nGiven an integer $n$ from 2 to 1000000,");
    assertThat(puzzle.program(Role.CHECKER).orElseThrow().text().text())
        .contains("class SumsToInput");
    assertThat(puzzle.program(Role.SOLVER).orElseThrow().text().text()).contains("(n - 1)");
    assertThat(puzzle.wrongEntries().stream().map(file -> file.getFileName().toString()))
        .containsExactly(
            "partial-ThreeFirst.java", "rejected-ZeroFirst.java", "wrong_answer-EqualHalves.java");
    assertThat(imported.cases()).isEqualTo(4);
    assertThat(imported.notes())
        .contains(
            "Skipped submissions/partial/Undecided.java: the package requires neither a pass nor a failure.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "inner/"})
  void aZipGivesTheSamePuzzleAsItsFolder(String prefix) throws Exception {
    copyPackage("legacy");
    importFrom(source);
    assertThat(importFrom(zip(source, prefix, disk.getPath("/Mean Value.kpp"))).puzzle())
        .isEqualTo("mean-value");
    assertThat(course.puzzle("mean-value").fingerprint())
        .isEqualTo(course.puzzle("problem").fingerprint());
  }

  @Test
  void groupFlagsAddToThePackagesAndAreInherited() throws Exception {
    copyPackage("legacy");
    put("data/testdata.yaml", "output_validator_flags: case_sensitive space_change_sensitive");
    put(
        "data/sample/testdata.yaml",
        "output_validator_flags: space_change_sensitive case_sensitive");
    importFrom(source);
    assertThat(course.puzzle("problem").settings().comparison())
        .isEqualTo(
            new TokenComparison(true, true, OptionalDouble.of(1e-6), OptionalDouble.of(1e-6)));
  }

  @Test
  void numbersStayAsWrittenAndAKeyWithNoValueIsAbsent() throws Exception {
    copyPackage("2025-09");
    put(
        "problem.yaml",
        "problem_format_version: 2025-09\nname: 1.10\nnovelty:\nconstants: {least: 1e-6}");
    importFrom(source);
    Settings settings = course.puzzle("problem").settings();
    assertThat(settings.title()).isEqualTo("1.10");
    assertThat(settings.judging().checkerArguments(""))
        .containsExactly("--least", "1e-6")
        .inOrder();
  }

  @Test
  void anEmptyProblemYamlIsALegacyPackageWithDefaults() throws IOException {
    put("problem.yaml", "# nothing\nlimits:\nvalidator_flags:\n");
    put("data/secret/1.in", "1\n");
    put("data/secret/1.ans", "1\n");
    assertThat(String.join(" ", importFrom(source).notes()))
        .containsMatch("no statement.*no reference.*no time limit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      legacy | problem.yaml | validation: custom interactive | has no program
      legacy | problem.yaml | {type: scoring, grading: {objective: min}} | as low as possible
      legacy | problem.yaml | validation: custom | has no program
      legacy | problem.yaml | validator_flags: float_tolerance | without a number
      legacy | problem.yaml | validator_flags: ignore_order | flag ignore_order
      legacy | problem.yaml | validator_flag: case_sensitive | Did you mean validator_flags?
      legacy | problem.yaml | limits: {timelimit: 1} | Did you mean time_limit?
      legacy | problem.yaml | memory: 64 | in the wrong place
      legacy | problem.yaml | {name: &a x, validator_flags: *a} | YAML alias
      legacy | problem.yaml | {name: a, name: b} | Duplicate field 'name'
      legacy | problem.yaml | {problem_format_version: draft, novelty: 1} | is draft
      legacy | problem.yaml | name: [ | not valid YAML
      legacy | problem.yaml | problem_format_version: 2030-01 | is 2030-01
      legacy | data/testdata.yaml | output_validator_flags: float_absolute_tolerance 1 | two values
      legacy | data/testdata.yaml | output_validator_flag: case_sensitive | Did you mean
      legacy | data/testdata.yaml | output_validator_flags: {name: a} | chosen by name
      legacy | data/secret/testdata.yaml | grader_flags: accept_if_any_accepted | a grader
      legacy | data/secret/testdata.yaml | grading: custom | a custom grader
      legacy | data/secret/test_group.yaml | args: [] | another version
      legacy | output_validator/check.py | pass | another version
      legacy | include/java/Driver.java | class Driver {} | included with every submission
      legacy | data/secret/lone.in | 1 | has no .ans
      legacy | .timelimit | soon | number of seconds
      legacy | domjudge-problem.ini | special_compare='float' | not in the package
      2025-09 | problem.yaml | {problem_format_version: 2025-09, type: submit-answer} | type submit-answer
      2025-09 | problem.yaml | {problem_format_version: 2025-09, languages: [cpp]} | leave out Java
      2025-09 | data/secret/2-odd.yaml | args: [x] | args for a case
      2025-09 | data/secret/testdata.yaml | hint: x | Merge the two
      2025-09 | data/secret/2-odd.files/a.txt | 1 | extra files
      2025-09 | output_validators/other.py | pass | several output validators
      2025-09 | static_validator/check.py | pass | static validator
      2025-09 | submissions/submissions.yaml | rejected: {required: [OOPS]} | holds OOPS
      """)
  void whatCannotBeHonouredIsRefusedByNameAndLeavesNothing(
      String version, String file, String content, String cause) throws Exception {
    copyPackage(version);
    put(file, content);
    assertRefused(source, cause);
  }

  @Test
  void aCheckerInALanguageThatBirdieCannotBuildIsRefused() throws Exception {
    copyPackage("legacy");
    put("problem.yaml", "validation: custom");
    put("output_validators/check/check.rs", "fn main() {}");
    assertRefused(source, "output_validators/check, which is not in Java, C++, C or Python 3");
  }

  @Test
  void aFailureAtTheLastCaseLeavesNothing() throws Exception {
    copyPackage("legacy");
    Files.write(source.resolve("data/secret/small/02-single.ans"), new byte[] {(byte) 0xE9});
    assertRefused(source, "02-single.ans is not UTF-8");
  }

  @Test
  void aPuzzleIsNeverOverwritten() throws Exception {
    copyPackage("legacy");
    importFrom(source);
    assertRefused(source, "already exists");
  }

  @ParameterizedTest
  @CsvSource({
    "/home/course/.gitignore,is a link",
    "/home/problem/.git/config,is a link",
    "/home/problem/data,loops"
  })
  void aLinkCannotLeaveThePackageOrLoop(String target, String cause) throws Exception {
    copyPackage("legacy");
    put(".git/config", "");
    link(source + "/data/sample/1.in", target);
    assertRefused(source, cause);
  }

  @Test
  void aZippedLinkIsFollowedRatherThanReadAsData() throws Exception {
    copyPackage("legacy");
    put("data/secret/small/02-single.in", "../../sample/1.in");
    importFrom(zip(source, "", disk.getPath("/linked.zip")));
    assertThat(Files.readString(root.resolve("testcases/linked/secret/small/02-single.in")))
        .isEqualTo("2\n1 2\n");
    put("data/secret/small/02-single.in", "../../../../home/course/.gitignore");
    assertRefused(zip(source, "", disk.getPath("/outside.zip")), "is a link");
  }

  @Test
  void aZipWhosePathsClimbOutWritesNothing() throws Exception {
    copyPackage("legacy");
    assertRefused(zip(source, "../../", disk.getPath("/slip.zip")), "slip.zip is not a");
    assertRefused(write("/text.zip", "not a zip"), "not a sound zip");
  }

  @ParameterizedTest
  @CsvSource({"16,1,checksum", "24,1,stated size", "24,2000000000,past the limit"})
  void aZipThatMisstatesOrInflatesAFileIsRefused(int field, int value, String cause)
      throws Exception {
    copyPackage("legacy");
    Path archive = zip(source, "", disk.getPath("/bomb.zip"));
    byte[] bytes = Files.readAllBytes(archive);
    int centralHeader = new String(bytes, ISO_8859_1).lastIndexOf("data/sample/1.in") - 46;
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(centralHeader + field, value);
    assertRefused(Files.write(archive, bytes), cause);
  }

  @Test
  void companionSamplesBecomeOfficialCases() throws IOException {
    assertThat(importFrom(put("b.json", COMPANION)).puzzle()).isEqualTo("b-mas-o-menos");
    Puzzle puzzle = course.puzzle("b-mas-o-menos");
    assertThat(puzzle.settings().title()).isEqualTo("B. Más \"o\" menos");
    assertThat(puzzle.settings().limits().caseTime()).isEqualTo(Duration.ofMillis(1500));
    assertThat(puzzle.settings().limits().memoryMib()).isEqualTo(256);
    assertThat(puzzle.cases().stream().map(stored -> new String(stored.expected(), UTF_8)))
        .containsExactly("3\n", "0\n")
        .inOrder();
  }

  @Test
  void aCompanionLimitOfZeroIsTheDefault() throws IOException {
    Imported imported =
        importFrom(put("b.json", COMPANION.replace("1500", "0").replace("256", "0")));
    assertThat(course.puzzle(imported.puzzle()).settings().limits()).isEqualTo(Limits.DEFAULT);
  }

  @ParameterizedTest
  @CsvSource({
    "false,true,interactive",
    "stdout,file,goes to a file",
    "tests,cases,not Competitive Companion JSON",
    "}]},},not valid JSON"
  })
  void companionProblemsThatCannotBeJudgedAreRefused(String from, String to, String cause)
      throws IOException {
    assertRefused(put("b.json", COMPANION.replace(from, to)), cause);
  }
}
