package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.compare.Comparison;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.SiteRules;
import dev.birdie.engine.Side;
import dev.birdie.judge.helpers.Inputs;
import dev.birdie.report.ProofReport;
import dev.birdie.source.BrokenCourseException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProvingTest {
  /** So few generated cases that the quick check cannot be what finds a fault. */
  private static final String QUICK = "generated-cases = 1\n";

  private static final String SMALL_SET = QUICK + "proving-cases = 300\n";

  @TempDir Path course;

  private Judge doubling(String keys) {
    return NumberPuzzles.of(course, keys, 1_000_000_000, "(int n)->2L*n", "4", "8");
  }

  private List<String> provingInputs(Judge judge, String salt) {
    Puzzle puzzle = judge.puzzle();
    Tester tester =
        new Tester(
            Fixtures.ENGINE,
            Rules.GOLF,
            SiteRules.USUAL,
            AnswerCheck.by(Comparison.GOLF),
            Optional.empty());
    return new ProvingSetMaker(
            puzzle,
            new Oracle(Fixtures.ENGINE, puzzle, tester, Side.COURSE),
            new Inputs(Fixtures.ENGINE, puzzle),
            salt.hashCode())
        .make().cases().stream().map(TestCase::inputText).toList();
  }

  @Test
  void aSmallDomainIsRunWholeWhateverTheEntryIsCalled() {
    Judge judge = NumberPuzzles.leapYears(course, QUICK, 2200);
    Scorecard right = judge.judgeThoroughly(Entry.of("y->java.time.Year.isLeap(y)"));
    assertThat(right.isProved()).isTrue();
    assertThat(right.proof()).hasValue(new Proof(2200, 2200, true, false, 0));
    for (String name : List.of("y", "n", "year")) {
      Entry wrong = Entry.of("(int y)->y%4<1&(y%100>0|y%400<1|y/7==300)".replace("y", name));
      assertThat(judge.judge(wrong).passes()).isTrue();
      assertThat(judge.judgeThoroughly(wrong).failedCase().orElseThrow().input())
          .isEqualTo("2100\n");
    }
  }

  @Test
  void aLargeDomainGetsASetThatOnlyTheSaltChanges() {
    Judge judge = doubling(SMALL_SET);
    List<String> inputs = provingInputs(judge, "");
    assertThat(inputs).containsNoDuplicates();
    assertThat(inputs).hasSize(300);
    assertThat(inputs).containsAtLeast("1\n", "64\n", "1000000000\n");
    Fixtures.write(course.resolve("testcases/p/found/a.in"), "7");
    Fixtures.write(course.resolve("testcases/p/found/a.ans"), "14");
    assertThat(provingInputs(doubling(SMALL_SET), "")).isEqualTo(inputs);
    assertThat(provingInputs(judge, "salt")).isNotEqualTo(inputs);
    assertThat(judge.judgeThoroughly(Entry.of("(int n)->2L*n")).proof())
        .hasValue(new Proof(300, 300, false, false, 0));
  }

  @Test
  void anInputThatTakesARareBranchOfTheReferenceComesEarly() {
    Judge judge =
        NumberPuzzles.of(course, SMALL_SET, 1_000_000_000, "(int n)->n==73519?0:n", "4", "4");
    assertThat(provingInputs(judge, "").subList(0, 3)).contains("73519\n");
    assertThat(judge.judgeThoroughly(Entry.of("(int n)->n")).failedCase().orElseThrow().input())
        .isEqualTo("73519\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"n==73519", "n>73518&n<73520", "n*30L==2205570", "(n+\"\").equals(\"73519\")"})
  void anEntrysOwnConstantsAreTriedOnIt(String special) {
    String source = "(int n)->" + special + "?0:2L*n";
    assertThat(
            doubling(SMALL_SET)
                .judgeThoroughly(Entry.of(source))
                .failedCase()
                .orElseThrow()
                .input())
        .isEqualTo("73519\n");
  }

  @Test
  void anEntrysConstantsStayWithinTheBoundsThatInputsAreGeneratedIn() {
    Fixtures.write(course.resolve("reference/p/Solver.java"), "(int n)->n*n");
    Judge judge =
        new Judge(
            Fixtures.ENGINE,
            Fixtures.puzzle(
                course,
                SMALL_SET + "[input]\nshape = 'arguments'\n[[input.argument]]\ntype = 'int'",
                "3",
                "9"));
    assertThat(judge.judgeThoroughly(Entry.of("(int n)->1L*n*n%1000000007")).failure()).isEmpty();
  }

  @Test
  void aSlowEntryPassesOnWhatItsBudgetReaches() {
    Judge judge =
        NumberPuzzles.leapYears(
            course, QUICK + "proving-time = 0.2\ntime-limit = 0.1\nlimits.total-time = 8", 400);
    String slow = "(int y)->{Runtime.version();return y%4<1&(y%100>0|y%400<1);}";
    Fixtures.assumeSandbox();
    Scorecard card = judge.judgeThoroughly(Entry.of(slow));
    assertThat(card.failure()).isEmpty();
    assertThat(card.isProved()).isFalse();
    assertThat(card.proof().orElseThrow().passed()).isIn(Range.closed(1, 4));
    assertThat(ProofReport.text(card).orElseThrow())
        .contains("of 400 proving inputs passed; the time for them ran out");
  }

  @Test
  void theValidatorNarrowsTheWholeDomain() {
    Fixtures.write(
        course.resolve("reference/p/Validator.java"),
        "class V{public static void main(String[]a){System.exit(new java.util.Scanner(System.in).nextInt()%2);}}");
    Judge judge = NumberPuzzles.of(course, QUICK, 1200, "(int n)->n/2", "4", "2");
    Scorecard card = judge.judgeThoroughly(Entry.of("(int n)->-~n/2"));
    assertThat(card.proof()).hasValue(new Proof(600, 600, true, false, 0));
    assertThat(card.isProved()).isTrue();
  }

  @Test
  void aStrictValidatorDoesNotEndTheSetEarly() {
    Fixtures.write(
        course.resolve("reference/p/Validator.java"),
        "class V{public static void main(String[]a){System.exit(new java.util.Scanner(System.in).nextInt()%50>0?1:0);}}");
    Judge judge =
        NumberPuzzles.of(
            course, QUICK + "proving-cases = 60", 1_000_000, "(int n)->n", "100", "100");
    assertThat(provingInputs(judge, "")).hasSize(60);
  }

  @Test
  void aNumberWithLeadingZerosReachesAnInt() {
    Judge judge =
        new Judge(
            Fixtures.ENGINE, Fixtures.puzzle(course, "", "1 2", "3", "007 +1", "8", "1 x", "1"));
    Scorecard card = judge.examine(Entry.of("(int[] a)->a[0]+a[1]"));
    assertThat(card.passed()).isEqualTo(2);
    assertThat(card.summary()).contains("does not fit its parameters (int[])");
  }

  @Test
  void aReferenceThatFailsOnOneInputOfTheSetIsABrokenCourse() {
    Judge judge = NumberPuzzles.of(course, QUICK, 900, "(int n)->n+0/(n%500-277)", "4", "4");
    assertThrows(BrokenCourseException.class, judge::examineReference);
    assertThrows(BrokenCourseException.class, () -> judge.judgeThoroughly(Entry.of("(int n)->n")));
  }

  @Test
  void aPuzzleThatWantsNoGeneratedCasesHasNoSet() {
    Scorecard card =
        NumberPuzzles.leapYears(course, "generated-cases = 0", 400)
            .judgeThoroughly(Entry.of("(int y)->y>3"));
    assertThat(card.proof()).hasValue(new Proof(0, 0, false, false, 0));
    assertThat(card.isProved()).isFalse();
  }
}
