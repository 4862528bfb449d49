package dev.birdie.course.importing;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Expectation;
import dev.birdie.course.settings.Judging;
import dev.birdie.course.settings.Protocol;
import dev.birdie.course.settings.Settings;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.JavaFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedPackageTest extends PackageFixture {
  private static final String MODERN = "problem_format_version: 2025-09\n";
  private static final String JAVA = "class A { public static void main(String[] a) {} }";

  @BeforeEach
  void makeTheLeastPackage() throws IOException {
    put("problem.yaml", MODERN);
    putCases("sample/1", "secret/1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft"})
  void everyPublishedVersionIsReadAndGuessesNoInputs(String version) throws IOException {
    put("problem.yaml", "problem_format_version: " + version);
    put("data/testdata.yaml", "output_validator_flags: case_sensitive");
    put("input_validators/any.py", "exit(42)");
    put("submissions/accepted/A.java", JAVA);
    Puzzle puzzle = imported();
    assertThat(puzzle.settings().comparison().accepts(new byte[] {'a'}, new byte[] {'A'}))
        .isFalse();
    assertThat(puzzle.hasProvingSet()).isFalse();
  }

  @Test
  void whatCannotChangeAVerdictIsANote() throws IOException {
    put("problem.yaml", MODERN + "difficulty: 3\nlimits: {generator_time: 9}");
    put("data/secret/lost.ans", "1");
    for (String file : List.of("problem.pdf", "data/secret/1.png", "submissions/accepted/A.java")) {
      link(source + "/" + file, "/elsewhere");
    }
    assertThat(notes().lines().filter(note -> note.startsWith("Skipped")).toList())
        .containsAtLeast(
            "Skipped difficulty in problem.yaml, generator_time in problem.yaml: Birdie knows no such key.",
            "Skipped data/secret/lost.ans: an answer with no .in file is no case.",
            "Skipped problem.pdf: a link must lead to a file of the package.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "data/secret/more",
        "data/secret/test_group.yaml",
        "data/secret/1.yaml",
        "output_validator/util.h",
        ".timelimit"
      })
  void aBadLinkThatAVerdictMayRestOnIsAnError(String file) throws IOException {
    put("output_validator/check.cpp", "int main() {}");
    link(source + "/" + file, "/elsewhere");
    assertRefused(source, file + " is a link");
  }

  @Test
  void skipsAreSummedUpByReason() throws IOException {
    for (int i = 1; i <= 40; i++) {
      put("submissions/wrong_answer/" + i + ".rs", "fn main() {}");
    }
    assertThat(notes().lines().filter(note -> note.startsWith("Skipped")).toList())
        .containsExactly(
            "Skipped submissions/wrong_answer/1.rs, submissions/wrong_answer/2.rs, submissions/wrong_answer/3.rs and 37 more: entries are Java.");
  }

  @Test
  void constantsHaveVariantsAndLeaveOtherBracesAlone() throws IOException {
    put("problem.yaml", MODERN + "constants: {k: {value: 5, word: five}, m: 6}");
    put("statement/problem.en.tex", "\\constant{k.word} \\constant{m}");
    put(
        "input_validators/v.py",
        "{{k}} {{k.value}} {{k.word}} {{m.value}} {{{m}}} {{m.word}} {{x}} {{k}");
    Puzzle puzzle = imported();
    assertThat(puzzle.validators().get(0).text().text())
        .isEqualTo("5 5 five 6 {6} {{m.word}} {{x}} {{k}");
    assertThat(puzzle.statement()).contains("five 6");
  }

  @Test
  void onlyThePicturesThatTheStatementNamesAreKept() throws IOException {
    put("statement/problem.en.md", "![A map](./art/map.png)");
    put("statement/art/map.png", "map");
    put("statement/proof.png", "spoiler");
    Puzzle puzzle = imported();
    assertThat(puzzle.statement()).contains("![A map](statement/art/map.png)");
    assertThat(Files.readString(puzzle.directory().resolve("statement/art/map.png")))
        .isEqualTo("map");
    assertThat(Files.exists(puzzle.directory().resolve("statement/proof.png"))).isFalse();
  }

  @Test
  void anInteractiveMultiPassProblemKeepsItsProgramAndLimits() throws IOException {
    put(
        "problem.yaml",
        MODERN
            + "type: [interactive, multi-pass]\nlimits: {validation_passes: 3, validation_time: 7, validation_memory: 99}");
    put("output_validator/talk/talk.cc", "#include \"testlib.h\"");
    put("output_validator/talk/testlib.h", "");
    put("data/secret/2.in", "2");
    put("data/sample/1.interaction", "<1\n>1\n");
    Puzzle puzzle = imported();
    Judging judging = puzzle.settings().judging();
    assertThat(puzzle.program(Role.INTERACTOR).orElseThrow().files().keySet())
        .containsExactly("talk.cc", "testlib.h");
    assertThat(judging.protocol()).hasValue(Protocol.KATTIS);
    assertThat(judging.passes()).isEqualTo(3);
    assertThat(judging.limits().caseTime()).isEqualTo(Duration.ofSeconds(7));
    assertThat(judging.limits().memoryMib()).isEqualTo(99);
    assertThat(puzzle.cases()).hasSize(3);
    assertThat(puzzle.statement()).contains("    <1\n    >1\n");
  }

  @Test
  void scriptsAreKeptUnlessTheyOnlyCallJava() throws Exception {
    copyPackage("2025-09");
    put("output_validator/run", "java SumsToInput \"$@\" --strict");
    assertThat(imported().program(Role.CHECKER).orElseThrow().language())
        .isEqualTo(Language.SCRIPTS);
  }

  @Test
  void everyInputValidatorIsKeptWithItsArguments() throws IOException {
    put("input_validators/a.cpp", "#include \"util.h\"");
    put("input_validators/util.h", "");
    put("input_validators/b.ctd", "INT(1,1) NEWLINE");
    put("input_validators/c.sh", "exit 42");
    put("input_validators/d.viva", "<x>;");
    put("input_validators/e.py", "#!/usr/bin/env python2\n");
    put("data/test_group.yaml", "input_validator_args: [all]");
    put("data/sample/1.yaml", "input_validator_args: {a: [one, 2]}");
    assertThat(notes())
        .contains("Skipped input_validators/d.viva, input_validators/e.py: a validator must");
    Puzzle puzzle = course.puzzle("problem");
    Judging judging = puzzle.settings().judging();
    assertThat(puzzle.validators().stream().map(each -> each.name() + each.files().keySet()))
        .containsExactly("a[a.cpp, util.h]", "b[b.ctd]", "c[run]");
    assertThat(judging.validatorArguments("secret/1", "a")).containsExactly("all");
    assertThat(judging.validatorArguments("official/1", "a")).containsExactly("one", "2").inOrder();
    assertThat(judging.validatorArguments("official/1", "c")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void eachCaseGetsTheArgumentsOfTheInnermostFileThatSetsThem(long seed) throws IOException {
    Random random = new Random(seed);
    put("output_validator/check.py", "exit(42)");
    Map<String, List<String>> wanted = new HashMap<>(Map.of("secret", List.of()));
    List<String> cases = new ArrayList<>();
    for (String path : "a a/1 a/2 a/x a/x/1 a/x/2 b b/1 b/2 b/3 c c/1".split(" ")) {
      String name = "secret/" + path;
      boolean isCase = path.matches(".*\\d");
      List<String> own = List.of("p", "q").subList(0, random.nextInt(3));
      boolean sets = random.nextBoolean();
      wanted.put(name, sets ? own : wanted.get(name.substring(0, name.lastIndexOf('/'))));
      if (sets) {
        put(
            "data/" + name + (isCase ? ".yaml" : "/test_group.yaml"),
            "output_validator_args: " + own);
      }
      if (isCase) {
        putCases(name);
        cases.add(name);
      }
    }
    Judging judging = imported().settings().judging();
    cases.forEach(name -> assertThat(judging.checkerArguments(name)).isEqualTo(wanted.get(name)));
    assertThat(judging.checkerArguments("official/1")).isEmpty();
  }

  @Test
  void settingsThatHaveNotBeenGeneratedYetStillHold() throws IOException {
    put("output_validator/check.py", "exit(42)");
    putCases("secret/own/1");
    put("data/secret/own/test_group.yaml", "output_validator_args: [file]");
    put(
        "generators/generators.yaml",
        """
        test_group.yaml: {output_validator_args: [top]}
        data:
          secret:
            test_group.yaml: {output_validator_args: [1e-6]}
            data:
              own: {test_group.yaml: {output_validator_args: [stale]}}
        """);
    assertThat(
            Stream.of("official/1", "secret/1", "secret/own/1")
                .map(imported().settings().judging()::checkerArguments))
        .containsExactly(List.of("top"), List.of("1e-6"), List.of("file"))
        .inOrder();
  }

  @Test
  void aGroupCanDropTheFlagsOfTheOthers() throws IOException {
    put("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.5]");
    Settings settings = imported().settings();
    byte[] one = "1".getBytes(UTF_8);
    byte[] near = "1.1".getBytes(UTF_8);
    assertThat(settings.comparison().accepts(one, near)).isTrue();
    assertThat(settings.judging().comparison("secret/1")).isEmpty();
    assertThat(settings.judging().comparison("official/1").orElseThrow().accepts(one, near))
        .isFalse();
  }

  @Test
  void withNoJavaTheReferenceIsTheModelSolution() throws IOException {
    put("submissions/accepted/a.cpp", "int main() {}");
    put("submissions/accepted/b.py", "pass");
    put("submissions/submissions.yaml", "accepted/b.py: {model_solution: true}");
    assertThat(imported().program(Role.SOLVER).orElseThrow().language()).isEqualTo(Language.PYTHON);
  }

  @Test
  void aJavaSubmissionOfSeveralFilesStartsAtItsEntryPoint() throws IOException {
    put("submissions/accepted/two/A.java", "class A {}");
    put("submissions/accepted/two/p/Z.java", "package p; class Z {}");
    put("submissions/accepted/two/notes.txt", "no code");
    put("submissions/submissions.yaml", "accepted/two: {entrypoint: p.Z}");
    assertThat(
            JavaFiles.split(imported().program(Role.SOLVER).orElseThrow().text().text()).keySet())
        .containsExactly("p/Z.java", "A.java")
        .inOrder();
  }

  @Test
  void foldersRulesAndTagsBecomeExpectations() throws IOException {
    put("submissions/time_limit_exceeded/Slow.java", JAVA);
    put("submissions/mixed/Tagged.java", "// @EXPECTED_RESULTS@: WRONG-ANSWER,TIMELIMIT\n" + JAVA);
    put("submissions/mixed/Either.java", "// @EXPECTED_RESULTS@: CORRECT,TIMELIMIT\n" + JAVA);
    put("submissions/mixed/Right.java", "// @EXPECTED_RESULTS@: CORRECT\n" + JAVA);
    put("submissions/compiler_error/Broken.java", "class");
    put("submissions/submissions.yaml", "'*/Slow.java': {message: late, 'sa*': {permitted: [AC]}}");
    Puzzle puzzle = imported();
    assertThat(
            Expectation.in(puzzle.directory()).stream()
                .map(
                    each ->
                        each.entry()
                            + " "
                            + each.cases().orElse("all")
                            + each.permitted()
                            + each.required()
                            + each.message().orElse("")))
        .containsExactly(
            "wrong/compiler_error-Broken.java all[][compile-error, refused]",
            "wrong/mixed-Tagged.java all[][wrong-answer, time-limit]",
            "wrong/time_limit_exceeded-Slow.java all[pass, time-limit][time-limit]",
            "wrong/time_limit_exceeded-Slow.java all[][]late",
            "wrong/time_limit_exceeded-Slow.java official[pass][]");
    assertThat(puzzle.program(Role.SOLVER).orElseThrow().text().text()).contains("CORRECT\n");
  }

  @Test
  void domjudgesOwnFilesAreEnough() throws IOException {
    Files.delete(source.resolve("problem.yaml"));
    put("domjudge-problem.ini", "short-name = B\r\nname = \"Two words\"\r\ntimelimit='2.5'\r\n");
    put("problem.txt", "Print one.");
    Puzzle puzzle = imported();
    assertThat(puzzle.settings().limits().caseTime()).isEqualTo(Duration.ofMillis(2500));
    assertThat(puzzle.statement()).isEqualTo("# Two words\n\n    Print one.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      name: legacy | '' | 4000
      limits: {time_multiplier: 1.2} | '' | 1000
      problem_format_version: 2025-09 | '' | 3000
      problem_format_version: 2025-09 | wrong_answer: {use_for_time_limit: false} | 2000
      problem_format_version: 2025-09 | time_limit_exceeded/*: {sample: {permitted: [AC]}} | 5000
      {problem_format_version: 2025-09, limits: {time_resolution: 0.25, time_multipliers: {ac_to_time_limit: 3}}} | '' | 3500
      """)
  void theTimeLimitIsInferredFromTheRunsThatMustBeInTime(String problem, String rules, long millis)
      throws IOException {
    put("problem.yaml", problem);
    put("submissions/submissions.yaml", rules);
    put("submissions/accepted/A.java", JAVA);
    put("submissions/wrong_answer/B.java", JAVA);
    put("submissions/time_limit_exceeded/C.java", JAVA);
    Map<String, Integer> times =
        Map.of("Solver.java", 700, "wrong_answer-B.java", 1100, "time_limit_exceeded-C.java", 9000);
    timer =
        (puzzle, program) -> {
          Duration time = Duration.ofMillis(times.get(program.getFileName().toString()));
          return Map.of("official/1", time.dividedBy(4), "secret/1", time);
        };
    assertThat(imported().settings().limits().caseTime()).isEqualTo(Duration.ofMillis(millis));
  }

  @Test
  void aPackageWhoseProgramsCannotRunGetsTheUsualLimit() throws IOException {
    put("submissions/accepted/a.cpp", "int main() {}");
    timer =
        (puzzle, program) -> {
          throw new BrokenCourseException("no compiler");
        };
    assertThat(notes()).contains("so it is 5 s: its programs could not be run");
  }
}
