package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ContestRulesTest {
  private static final String MAIN =
      "import java.util.*;class A{public static void main(String[]a)throws Exception{System.out.println(2*%s);}}";

  @TempDir Path course;

  private Scorecard judge(String keys, String source, String declared) {
    Path file = Fixtures.write(course.resolve("E.java"), source);
    Fixtures.write(
        course.resolve("E.toml"), declared.isEmpty() ? "" : "input = '" + declared + "'");
    return new Judge(
            Fixtures.ENGINE, Fixtures.puzzle(course, "rules = 'contest'\n" + keys, "21", "42"))
        .judge(Entry.read(file));
  }

  static Stream<Arguments> others() {
    return Stream.of(
        Arguments.of(
            MAIN.formatted("new Scanner(new java.io.File(\"/home/me/debug.txt\")).nextInt()"),
            "opens a file",
            "fixed-path"),
        Arguments.of(
            MAIN.formatted("Integer.parseInt(a[0])"), "reads its arguments", "argument-per-word"),
        Arguments.of("class A{int solve(int n){return 2*n;}}", "no main method", "parameters"));
  }

  @ParameterizedTest
  @MethodSource("others")
  void anythingButAProgramOnStdinFailsUntilItIsAskedFor(String source, String cause, String way) {
    assertThat(judge("", source, "").summary()).containsMatch(cause + ".* add --input " + way);
    assertThat(judge("", source, way).failure()).isEmpty();
    assertThat(judge("inputs = ['" + way + "']", source, "").failure()).isEmpty();
  }

  @Test
  void aProgramOnStdinPassesButNotFromAnInitializer() {
    String reads = "new java.util.Scanner(System.in).nextInt()";
    assertThat(judge("", MAIN.formatted(reads), "").failure()).isEmpty();
    assertThat(judge("", "class A{static{System.out.println(2*" + reads + ");}}", "").summary())
        .contains("no main method");
  }

  @Test
  void aFileThatIsOnlyWrittenIsNotBlamedForACrash() {
    String code =
        "new Scanner(System.in).nextInt()/(new java.io.PrintWriter(\"out.txt\").checkError()?1:0)";
    assertThat(judge("", MAIN.formatted(code), "").summary()).endsWith("exit status 1.");
  }

  @Test
  void aPuzzleThatTakesFunctionsGivesThemParameters() {
    assertThat(judge("forms = ['lambda']", "(int n)->2*n", "").failure()).isEmpty();
  }

  @Test
  void anEntryCannotOverruleThePuzzle() {
    assertThrows(
        UsageException.class, () -> judge("inputs = ['stdin']", "(int n)->2*n", "parameters"));
  }
}
