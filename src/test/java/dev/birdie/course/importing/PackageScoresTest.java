package dev.birdie.course.importing;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageScoresTest extends PackageFixture {
  @BeforeEach
  void makeTwoSubtasks() throws IOException {
    put("problem.yaml", "problem_format_version: 2025-09\ntype: scoring");
    putCases("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2");
  }

  @Test
  void foldersWithNoSettingsShareAHundred() {
    assertThat(scores(imported())).containsExactly("secret sum 100 - []");
  }

  @Test
  void aGroupRequiresAllThatItsOwnGroupsDo() throws IOException {
    put("data/secret/a/test_group.yaml", "{max_score: 30, require_pass: sample}");
    put(
        "data/secret/b/test_group.yaml",
        "{max_score: 70, score_aggregation: sum, require_pass: [secret/a]}");
    assertThat(scores(imported()))
        .containsExactly(
            "secret sum - - []",
            "secret/a all 30 - [official]",
            "secret/b sum 70 - [official, secret/a]");
  }

  @Test
  void aDraftsGroupTakesWhatTheOthersLeave() throws IOException {
    put("data/secret/a/testdata.yaml", "scoring: {score: 30, aggregation: min}");
    put("data/secret/b/testdata.yaml", "");
    assertThat(scores(imported())).containsAtLeast("secret/a min 30 - []", "secret/b all 70 - []");
  }

  @Test
  void anUnboundedScoreIsLeftToTheChecker() throws IOException {
    put("data/secret/test_group.yaml", "max_score: unbounded");
    assertThat(scores(imported())).containsExactly("secret sum - - []");
  }

  @Test
  void legacySubtasksScoreOnlyWhenAllTheirCasesPass() throws IOException {
    put("problem.yaml", "type: scoring");
    put("data/testdata.yaml", "{on_reject: continue, grader_flags: ignore_sample}");
    put("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted");
    put("data/secret/a/testdata.yaml", "{accept_score: 40, grader_flags: min}");
    put("data/secret/b/testdata.yaml", "{accept_score: 30, grader_flags: avg sum}");
    assertThat(scores(imported()))
        .containsExactly(
            "secret sum - - []", "secret/a min - 40 []", "secret/b sum - 30 [secret/b]");
  }

  @Test
  void byDefaultALegacyFailureAnywhereScoresNothing() throws IOException {
    put("problem.yaml", "type: scoring");
    assertThat(scores(imported()))
        .containsAtLeast(
            "official sum - 1 [official, secret]", "secret sum - - [official, secret]");
  }

  @Test
  void aLegacyValidatorThatScoresAimsAtTheTopOfTheRange() throws IOException {
    put("problem.yaml", "{type: scoring, validation: custom score}");
    put("output_validators/check.py", "exit(42)");
    putCases("secret/1");
    put(
        "data/testdata.yaml",
        "{range: 0 50, on_reject: continue, grader_flags: ignore_sample always_accept}");
    assertThat(scores(imported()))
        .containsExactly("secret sum 50 - []", "secret/a sum - - []", "secret/b sum - - []");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      testdata.yaml | reject_score: 1 | a score for a rejected case
      testdata.yaml | grader_flags: min | not the sum
      secret/test_group.yaml | max_score: lots | must be a number
      secret/test_group.yaml | score_aggregation: avg | pass-fail, sum or min
      secret/test_group.yaml | require_pass: secret/c | has no cases
      secret/test_group.yaml | {max_score: unbounded, score_aggregation: pass-fail} | has no max_score
      secret/a/test_group.yaml | max_score: 5 | cases in no group
      """)
  void aScoreThatWouldBeWrongIsRefused(String file, String content, String cause)
      throws IOException {
    put("data/" + file, content);
    assertRefused(source, cause);
  }
}
