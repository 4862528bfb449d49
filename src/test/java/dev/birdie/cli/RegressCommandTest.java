package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegressCommandTest {
  private static final String SETTINGS =
      "generated-cases = 0\nproving-cases = 0\n[input]\nformat = 'n: int 1..500'\n";

  /** Right on 1, wrong on 2, and crashes on 3. */
  private static final String FAULTY = "(int n)->6/(3-n)-1";

  @TempDir Path course;

  @BeforeEach
  void writePuzzle() {
    Fixtures.puzzle(course, SETTINGS, "1\n", "2\n");
    write("reference/p/Solver.java", "(int n)->n*2");
    addCase("secret/small/two", "2", 4);
    addCase("secret/large/three", "3", 6);
  }

  private void write(String file, String text) {
    Fixtures.write(course.resolve(file), text);
  }

  private void addCase(String path, String input, int answer) {
    write("testcases/p/" + path + ".in", input);
    write("testcases/p/" + path + ".ans", Integer.toString(answer));
  }

  private CommandRun regress(Object... words) {
    return CommandRun.in(course, "", ObjectArrays.concat("regress", words));
  }

  @Test
  void anInputOutsideTheFormatFailsEvenIfTheReferenceAnswersIt() throws IOException {
    assertThat(regress().exit()).isEqualTo(0);
    addCase("edge/big", "501", 1002);
    Path xml = course.resolve("junit.xml");

    for (int again = 0; again < 2; again++) {
      CommandRun run = regress("--junit", xml);
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.out()).containsMatch("failed: edge/big is not a valid input: .*501");
    }
    assertThat(Files.readString(xml)).contains("<failure message=\"edge/big is not a valid input");
    JsonNode result = regress("--json").json().get("results").get(0);
    assertThat(result.get("kind").asText()).isEqualTo("case");
    assertThat(result.get("verdict").isNull()).isTrue();
  }

  @Test
  void aNewValidatorIsRunOnOldInputsAndTellsOfASecretOnlyIfAsked() {
    assertThat(regress().exit()).isEqualTo(0);
    write("reference/p/Validator.ctd", "INT(1, 2) NEWLINE");

    CommandRun discreet = regress("p");
    assertThat(discreet.exit()).isEqualTo(1);
    assertThat(discreet.out()).containsMatch("secret #\\d is not a valid input. --verbose");
    assertThat(discreet.out()).doesNotContainMatch("three|found");
    assertThat(regress("--verbose").out())
        .containsMatch("secret/large/three is not a valid input: .*found \"3\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          required = ['runtime-error']                          |
          required = ['time-limit', 'wrong-answer']             |
          cases = 'official'; permitted = ['pass']              |
          cases = 'secret/s*'; permitted = ['wrong-answer']     |
          required = ['time-limit']                             | must get time-limit on some case, but
          permitted = ['pass', 'wrong-answer']                  | gets runtime-error on secret #
          cases = 'secret/small'; required = ['runtime-error']  | under secret/small, but gets only wrong-answer
          cases = 'secret/huge'; permitted = ['pass']           | no case lies under secret/huge
          score = 5                                             | nothing there is scored
          message = 'too big'                                   | judge's message "too big"
          """)
  void aKnownWrongEntryIsHeldToItsTable(String keys, String complaint) {
    write("reference/p/wrong/faulty.java", FAULTY);
    write(
        "reference/p/expected.toml",
        "[[expect]]\nentry = 'wrong/faulty.java'\n" + keys.replace("; ", "\n"));

    CommandRun run = regress();

    assertWithMessage(run.out() + run.err()).that(run.exit()).isEqualTo(complaint == null ? 0 : 1);
    assertThat(run.out()).contains(complaint == null ? "1 known-wrong" : complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          score = 30                              |
          score = [31, 100]                       | scores 30, and must score [31, 100]
          cases = 'secret'; score = 30            |
          cases = 'secret/large'; score = 0       |
          cases = 'secret/*'; score = 30          | scores 0 under secret/*
          """)
  void aScoreIsThatOfTheGroupsNamed(String keys, String complaint) {
    String group = "[[group]]\nname = 'secret/%s'\nmax-score = %d\n";
    write(
        "reference/p/puzzle.toml",
        SETTINGS + group.formatted("small", 30) + group.formatted("large", 70));
    write("reference/p/wrong/small.java", "(int n)->n%3*2");
    write(
        "reference/p/expected.toml",
        "[[expect]]\nentry = 'wrong/small.java'\n" + keys.replace("; ", "\n"));

    CommandRun run = regress("p");

    assertWithMessage(run.out() + run.err()).that(run.exit()).isEqualTo(complaint == null ? 0 : 1);
    assertThat(run.out()).contains(complaint == null ? "1 known-wrong" : complaint);
    assertThat(run.out())
        .containsMatch("Solver.java +pass +100 .*\nwrong/small.java +wrong-answer +30 ");
  }

  @Test
  void aKnownWrongEntryMayPassOrNotCompileOnlyIfItsTableSaysSo() {
    write("reference/p/wrong/lucky.java", "(int n)->n+n");
    write("reference/p/wrong/broken.java", "(int n)->m");
    String tables =
        "[[expect]]\nentry = 'wrong/lucky.java'\npermitted = ['pass']\n%s\n"
            + "[[expect]]\nentry = 'wrong/broken.java'\nrequired = ['%s']\n";

    write("reference/p/expected.toml", tables.formatted("", "compile-error"));
    assertThat(regress("p").exit()).isEqualTo(0);
    write("reference/p/expected.toml", tables.formatted("cases = 'official'", "time-limit"));
    assertThat(regress().out()).containsMatch("(?s)never reaches the cases.*but passes");
  }

  @Test
  void aTableForNoEntryAndAProgramThatIsNotUsedAreReported() {
    write("reference/p/Solver.py", "print(0)");
    CommandRun unused = regress();
    assertThat(unused.exit()).isEqualTo(0);
    assertThat(unused.out()).contains("skipped: Solver.py is not used");

    write("reference/p/expected.toml", "[[expect]]\nentry = 'wrong/gone.java'\n");
    CommandRun absent = regress();
    assertThat(absent.exit()).isEqualTo(1);
    assertThat(absent.out()).contains("wrong/gone.java is named in expected.toml");
  }

  @Test
  void aNamedPuzzleGetsATableThatGoesOnPastAFailure() throws IOException {
    write("reference/p/wrong/faulty.java", FAULTY);

    assertThat(regress("p").out()).containsMatch("wrong/faulty.java +[.1-9] +R +W\n");
    assertThat(regress().out()).doesNotContain("slowest");
    assertThat(regress("p", "--no-table").out()).doesNotContain("slowest");
    JsonNode table = regress("--table", "--json").json().get("tables").get(0);
    assertThat(table.get("cases").toString())
        .isEqualTo("[\"official/0\",\"secret #1\",\"secret #2\"]");
    assertThat(table.get("rows").get(1).get("cases").findValuesAsText("verdict"))
        .containsExactly("pass", "runtime-error", "wrong-answer")
        .inOrder();
  }

  @Test
  void aLargeTableFitsAScreenAndHoldsEveryCase() {
    for (int n = 4; n <= 200; n++) {
      addCase("secret/group" + n / 45 + "/" + n, Integer.toString(n), 2 * n);
    }
    for (int i = 0; i < 22; i++) {
      write("golf/p/padded" + i + ".java", "(int n)->n+n" + "+0".repeat(i));
    }
    write("reference/p/wrong/zero.java", "(int n)->0");

    String out = regress("p").out();

    assertThat(out.lines().filter(line -> line.length() > 100)).isEmpty();
    assertThat(out).contains("and 2 more entries; --table shows them.");
    assertThat(
            out.lines()
                .filter(line -> line.startsWith("wrong/zero"))
                .flatMapToInt(String::chars)
                .filter(cell -> cell == 'W')
                .count())
        .isEqualTo(200);
  }
}
