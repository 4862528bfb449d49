package dev.birdie.course.settings;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.settings.Expectation.ScoreRange;
import dev.birdie.judge.Verdict;
import dev.birdie.source.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectationTest {
  private static Expectation read(String keys) {
    String text = "[[expect]]\nentry = 'wrong/a.java'\n" + keys;
    return Expectation.read(Toml.of(text, "expected.toml")).get(0);
  }

  @Test
  void readsBackWhatItWrites() {
    Expectation table =
        new Expectation(
            "wrong/sl\"ow.java",
            Optional.of("secret/large"),
            List.of("pass", "time-limit"),
            List.of("time-limit"),
            Optional.of(new ScoreRange(0.5, 20)),
            Optional.of("too many\nguesses"));
    assertThat(Expectation.read(Toml.of(table.toToml().repeat(2), "expected.toml")))
        .containsExactly(table, table);
  }

  @Test
  void oneNumberIsAnExactScore() {
    assertThat(read("score = 30").score()).hasValue(new ScoreRange(30, 30));
  }

  @Test
  void namesOnlyVerdictsThatThereAre() {
    assertThat(Stream.of(Verdict.values()).map(Verdict::toString).toList())
        .containsAtLeastElementsIn(Expectation.VERDICTS);
  }

  @ParameterizedTest
  @CsvSource({
    "secret, secret/large/03, true",
    "secret/, secret/03, true",
    "secret/large/03, secret/large/03, true",
    "secret/large, secret/larger/03, false",
    "secret/arge, secret/large/03, false",
    "secret/large/03, secret/large, false",
    "*/l*e, secret/large/03, true",
    "*/*03, secret/large/03, false",
    "secret/a*a, secret/a, false",
    "secret/*-*x, secret/1-x-x, true"
  })
  void coversTheCasesUnderAPath(String pattern, String path, boolean covers) {
    assertThat(read("cases = '" + pattern + "'").covers(path)).isEqualTo(covers);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          required = ["timelimit"] | expect[1].required cannot be "timelimit"
          permitted = []           | expect[1].permitted is empty
          score = [3, 2]           | expect[1].score must be a number
          score = [1, 2, 3]        | expect[1].score must be a number
          score = "high"           | expect[1].score must be a number
          verdict = "pass"         | expect[1].verdict is not a known key
          [[expect]]               | expect[2].entry is missing
          """)
  void namesTheKeyThatIsWrong(String keys, String message) {
    assertThat(assertThrows(BadInputException.class, () -> read(keys)))
        .hasMessageThat()
        .contains("expected.toml: " + message);
  }
}
