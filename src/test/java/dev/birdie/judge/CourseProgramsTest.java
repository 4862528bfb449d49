package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.job.Progress;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CourseProgramsTest {
  private static final String INTS = "[input]\nshape = \"ints\"\ncount = [1, 1]\nrange = [0, 99]";

  @TempDir Path course;

  private void program(String name, String body) {
    Fixtures.write(
        course.resolve("reference/p/" + name + ".java"),
        "import java.nio.file.*;import java.util.*;public class %s{".formatted(name)
            + "public static void main(String[]a)throws Exception{var in=new Scanner(System.in);"
            + body
            + "}}");
  }

  private Scorecard judge(String toml, String source) {
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "4", "2"))
        .judge(Entry.of(source));
  }

  @Test
  void aValidatorKeepsInvalidInputsOutOfGeneratedAndShrunkCases() {
    program("Solver", "System.out.print(in.nextInt()/2);");
    program("Validator", "int n=in.nextInt();System.exit(n%2==0?0:1);");

    assertThat(judge(INTS, "a->(a[0]+1)/2").passes()).isTrue();
    FailedCase failure = (FailedCase) judge(INTS, "a->a[0]>20?0:a[0]/2").failure().orElseThrow();
    assertThat(Integer.parseInt(failure.input().strip()) % 2).isEqualTo(0);
  }

  @Test
  void aGeneratorMakesTheCases() {
    program("Solver", "System.out.print(in.nextInt()/2);");
    program("Generator", "System.out.print(new Random(Long.parseLong(a[0])).nextInt(500)*2);");

    assertThat(judge("", "(int n)->(n+1)/2").generated()).isEqualTo(200);
    assertThat(judge("", "(int n)->(n+1)/2").passes()).isTrue();
    assertThat(judge("", "(int n)->2").passes()).isFalse();
  }

  @Test
  void aCheckerAcceptsOtherRightAnswersAndSaysWhyNot() {
    program(
        "Checker",
        "int n=new Scanner(Path.of(a[0])).nextInt(),r=in.hasNextInt()?in.nextInt():0;"
            + "System.err.print(\"no root\");System.exit(r*r==n?42:43);");

    assertThat(judge("", "s->-2").passes()).isTrue();
    assertThat(judge("", "s->3").summary()).contains("no root");
  }

  @Test
  void aCheckerCanJudgeAQuine() {
    program(
        "Checker",
        "System.exit(in.hasNext()&&in.nextLine().equals(Files.readString(Path.of(\"source\")))?42:43);");
    Judge judge =
        new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, "[input]\nshape = \"none\"", "", ""));
    String quine =
        "v->{var s=\"v->{var s=%c%s%1$c;return s.format(s,34,s);}\";return s.format(s,34,s);}";

    assertThat(judge.judge(Entry.of(quine)).passes()).isTrue();
    assertThat(judge.judge(Entry.of(" " + quine)).passes()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Solver    | nonsense                                               | does not compile
          Solver    | System.out.print(3);                                   | wrong-answer
          Solver    | int n=in.nextInt();System.out.print(n/2);n/=n;         | fails on this input
          Generator | System.out.print(1000);                                | invalid input
          Generator | throw null;                                            | fails on the arguments
          Checker   | throw null;                                            | 42
          """)
  void aFaultOfTheCourseIsNeverAVerdict(String name, String body, String message) {
    program("Solver", "System.out.print(in.nextInt()/2);");
    program(name, body);

    BadInputException fault = assertThrows(BadInputException.class, () -> judge(INTS, "a->a[0]/2"));

    assertThat(fault).hasMessageThat().contains(name + ".java");
    assertThat(fault).hasMessageThat().contains(message);
  }

  @Test
  void aSmallFailureComesWithItsExplanation() {
    program("Solver", "System.out.print(in.nextInt()/2);");
    program("Explainer", "System.out.print(\"half of \"+in.next());");

    assertThat(((FailedCase) judge(INTS, "a->2").failure().orElseThrow()).explanation())
        .hasValue("half of 0");
  }

  @Test
  void theReferencesConventionIsTheOneThatPassesEveryStoredCase() {
    for (int i = 0; i < 12; i++) {
      Fixtures.write(course.resolve("testcases/p/edge/" + i + ".in"), "" + i);
      Fixtures.write(course.resolve("testcases/p/edge/" + i + ".ans"), "" + 4 * i);
    }
    Fixtures.write(course.resolve("testcases/p/found/large.in"), "2000000000");
    Fixtures.write(course.resolve("testcases/p/found/large.ans"), "8000000000");
    Fixtures.write(course.resolve("reference/p/Solver.java"), "a->a[0]*4");
    Puzzle puzzle = Fixtures.puzzle(course, INTS.replace("99", "2000000000"));

    // The second judge finds the convention in the cache.
    for (int i = 0; i < 2; i++) {
      Scorecard card = new Judge(Fixtures.ENGINE, puzzle).judge(Entry.of("a->a[0]*4L"));
      assertThat(card.summary()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          throw new Error("no such field");    | no such field
          System.exit(1);                      | every stored input
          System.exit(in.nextInt()==4?0:1);    | Generator.java
          """)
  void aValidatorThatLeavesNoGeneratedCaseIsABrokenCourse(String body, String message) {
    program("Solver", "System.out.print(in.nextInt()/2);");
    program("Validator", body);

    BadInputException fault =
        assertThrows(BadInputException.class, () -> judge(INTS.replace("[0,", "[5,"), "a->2"));

    assertThat(fault).hasMessageThat().contains("Validator.java");
    assertThat(fault).hasMessageThat().contains(message);
    Judge judge = new Judge(Fixtures.ENGINE, Course.at(course).puzzle("p"));
    assertThrows(BrokenCourseException.class, judge::examineReference);
    assertThrows(
        BrokenCourseException.class,
        () -> HuntedEntry.of(judge, Entry.of("a->2"), Duration.ZERO, 1, Progress.SILENT));
  }

  @Test
  void noWordingOfAnEntryEscapesTheGeneratedCasesOfAStrictValidator() {
    program("Solver", "System.out.print(in.nextInt()/2);");
    program("Validator", "int n=in.nextInt();System.exit(n==4||n%97==50?0:1);");
    String toml = "generated-cases = 2\n[input]\nshape = 'ints'\ncount = 1\nrange = [6, 9999]";
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "4", "2"));

    for (int seed = 0; seed < 4; seed++) {
      Scorecard card = judge.examine(Entry.of("(int n)->2"), new Sampling(2, seed), List.of());
      assertThat(card.generated()).isEqualTo(2);
      assertThat(card.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    }
  }

  @Test
  void aReferenceThatEndsByAnExceptionMayEndCleanlyOnALateCase() {
    program("Solver", "int n=in.nextInt();System.out.print(n/2);if(n>0)throw null;");
    for (int n = 1; n <= 10; n++) {
      Fixtures.write(course.resolve("testcases/p/official/" + n + ".in"), "" + n);
      Fixtures.write(course.resolve("testcases/p/official/" + n + ".ans"), "" + n / 2);
    }
    Fixtures.write(course.resolve("testcases/p/edge/zero.in"), "0");
    Fixtures.write(course.resolve("testcases/p/edge/zero.ans"), "0");

    assertThat(judge(INTS, "a->a[0]/2").passed()).isEqualTo(212);
  }
}
