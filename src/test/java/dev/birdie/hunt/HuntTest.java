package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.hunt.Hunts.SUM;
import static dev.birdie.hunt.Hunts.hunt;
import static dev.birdie.hunt.Hunts.puzzle;
import static dev.birdie.hunt.Hunts.sums;
import static dev.birdie.hunt.Hunts.sumsShape;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.convention.Delivery;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Declarations;
import dev.birdie.job.Deadline;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.NumberPuzzles;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Verdict;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Corpus;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HuntTest {
  private static final long PLENTY = 500_000;
  private static final String ODD_ONLY =
      """
      interface V { static void main(String[] a) {
        for (var in = new java.util.Scanner(System.in); in.hasNext(); )
          if (in.nextInt() % 2 == 0) System.exit(1);
      } }""";

  @TempDir Path course;

  private static String sumPlus(String error) {
    return "(int[] a) -> { int s = 0; for (int x : a) s += x; return s + (" + error + "); }";
  }

  private static FailedCase found(Hunted result) {
    assertThat(result.counterexample()).isPresent();
    return result.counterexample().orElseThrow();
  }

  private static Verdict verdictWith(Judge judge, String source, List<TestCase> cases) {
    return judge.examine(Entry.of(source), Sampling.STORED_ONLY, cases).verdict();
  }

  @Test
  void shrinksWhatItFindsToACaseThatTheJudgeRejectsToo() {
    Judge judge = sums(course, 20, 1000);
    String source = sumPlus("a.length > 2 && a[2] > 700 ? 1 : 0");
    FailedCase failure = found(hunt(judge, source, PLENTY));
    assertThat(failure.testCase().inputText()).isEqualTo("1 1 701\n");
    assertThat(failure.testCase().expected()).isEqualTo("703\n".getBytes());
    assertThat(verdictWith(judge, source, List.of(failure.testCase())))
        .isEqualTo(Verdict.WRONG_ANSWER);
  }

  @Test
  void followsNewBranchesToAnInputThatChanceWouldNeverGive() {
    String lock =
        "a.length > 7 && a[0] == 7 && a[1] == 3 && a[2] == 9 && a[3] == 2 && a[4] == 8"
            + " && a[5] == 5 && a[6] == 10 && a[7] == 4 ? 1 : 0";
    FailedCase failure = found(hunt(sums(course, 10, 10), sumPlus(lock), 4 * PLENTY));
    assertThat(failure.testCase().inputText()).isEqualTo("7 3 9 2 8 5 10 4\n");
  }

  @Test
  void endsEarlyWhenEveryInputHasPassed() {
    Hunted result = hunt(sums(course, 3, 4), SUM, Long.MAX_VALUE);
    assertThat(result.counterexample()).isEmpty();
    assertThat(result.covered()).isEqualTo("every valid input");
    assertThat(result.tried()).isAtLeast(4 + 16 + 64);
  }

  @Test
  void goesOnAfterEveryInputHasPassedIfTheEntryUsesChance() {
    Hunted result = hunt(sums(course, 3, 4), sumPlus("(int) Math.random()"), 12_000);
    assertThat(result.counterexample()).isEmpty();
    assertThat(result.tried()).isAtLeast(12_000);
  }

  @ParameterizedTest
  @CsvSource({"n==73519?0:n, n", "n, n==73519?0:n"})
  void learnsFromTheConstantsOfEitherSide(String entry, String solver) {
    Judge judge = NumberPuzzles.of(course, "", 1_000_000_000, "(int n)->" + solver, "4", "4");
    assertThat(hunt(judge, "(int n)->" + entry, 10_000).counterexample().orElseThrow().input())
        .isEqualTo("73519\n");
  }

  @Test
  void shrinksAStoredCaseThatFails() {
    Judge judge = Hunts.puzzle(course, Hunts.sumsShape(9, 99), SUM, "10 20 30 40 50\n", "150\n");
    HuntedEntry hunted =
        HuntedEntry.of(judge, Entry.of("(int[] a)->a[0]"), Hunts.UNHURRIED, 1, Progress.SILENT);
    assertThat(hunted.card().failedCase().orElseThrow().input()).isEqualTo("1 1\n");
  }

  @Test
  void claimsNoMoreThanItTried() {
    Hunted result = hunt(sums(course, 20, 1000), SUM, 3000);
    assertThat(result.covered()).matches("every list of up to .*, and [0-9,]+ others");
    String others = result.covered().replaceAll(".*, and |\\D", "");
    assertThat(Long.parseLong(others)).isLessThan(result.tried());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Math.random() < .002",
        "System.nanoTime() / 1000 % 500 == 0",
        "new Object().hashCode() % 500 == 0",
        "(\"\" + a).endsWith(\"00\")"
      })
  void catchesAnEntryThatIsRightOnlyByChance(String unlucky) {
    FailedCase failure =
        found(hunt(sums(course, 2, 2), sumPlus("s != 3 && " + unlucky + " ? 1 : 0"), PLENTY));
    assertThat(failure.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    assertThat(failure.note()).contains("Another run");
  }

  @Test
  void catchesAHangOnARareInput() {
    Judge judge = puzzle(course, "time-limit = 0.3\n" + sumsShape(3, 4), SUM, "1 2\n", "3\n");
    String source =
        "(int[] a) -> { int s = 0; for (int x : a) s += x; while (s == 12); return s; }";
    FailedCase failure = found(hunt(judge, source, PLENTY));
    assertThat(failure.verdict()).isEqualTo(Verdict.TIME_LIMIT);
    assertThat(failure.testCase().inputText()).isEqualTo("4 4 4\n");
  }

  @Test
  void doesNotBlameAnEntryThatIsSlowButWithinItsLimit() {
    String source =
        "(int[] a) -> { int s = 0; for (int x : a) s += x;"
            + " for (long t = System.nanoTime(); s == 40 && System.nanoTime() - t < 9e8; );"
            + " return s; }";
    Judge judge = sums(course, 20, 1000);
    Tally tally = new Tally();
    Corpus corpus = new Corpus(judge.puzzle().settings().shape(), List.of(), List.of());
    BatchTester tester =
        new BatchTester(
            judge,
            Hunts.bound(judge, Entry.of(source)),
            corpus,
            tally,
            Deadline.after(Hunts.UNHURRIED));
    assertThat(tester.test(List.of("1\n", "40\n", "2\n"))).isEmpty();
    assertThat(tally.different()).isEqualTo(3);
    assertThat(tester.suspectsAHang()).isFalse();
  }

  @Test
  void claimsNothingWhenItHasNoTime() {
    Judge judge = sums(course, 3, 4);
    Hunted result =
        new Hunt(judge, Hunts.bound(judge, Entry.of(SUM))).run(Duration.ZERO, 1, step -> {});
    assertThat(result.counterexample()).isEmpty();
    assertThat(result.covered()).isEqualTo("0 inputs");
  }

  @Test
  void blamesTheRightCaseWhereCasesShareARun() {
    Judge judge = sums(course, 20, 1000);
    String extraLine =
        """
        interface A { static void main(String[] cases) {
          for (String line : cases) {
            int s = 0;
            for (String word : line.strip().split(" ")) s += Integer.parseInt(word);
            System.out.println(s > 900 ? s + "\\n0" : s);
          }
        } }""";
    Declarations together =
        new Declarations(
            Optional.empty(),
            OptionalInt.empty(),
            Optional.of(Delivery.CASES_AS_ARGUMENTS),
            Optional.empty(),
            OptionalInt.empty());
    BoundEntry bound = Hunts.bound(judge, new Entry(EntryText.of(extraLine), together));
    FailedCase failure = found(new Hunt(judge, bound).run(Hunts.UNHURRIED, PLENTY, 1, step -> {}));
    assertThat(failure.testCase().expected()).isEqualTo("901\n".getBytes());
    assertThat(failure.note()).isEmpty();
  }

  @Test
  void catchesAFunctionThatOneRareCallSpoils() {
    Judge judge = sums(course, 20, 1000);
    String source =
        "int e; int f(int[] a) { int s = e; for (int x : a) s += x;"
            + " if (a.length == 3 && a[1] > 900) e = 1; return s; }";
    Hunted result = hunt(judge, source, PLENTY);
    assertThat(found(result).verdict()).isEqualTo(Verdict.NOT_REUSABLE);
    assertThat(result.cases().stream().map(TestCase::inputText)).containsExactly("1 901 1\n");
    assertThat(verdictWith(judge, source, result.cases())).isEqualTo(Verdict.NOT_REUSABLE);
  }

  @Test
  void huntsInTheFreshLane() {
    Fixtures.assumeSandbox();
    String source = sumPlus("new Thread().getPriority() * (s == 3 ? 0 : 1)");
    assertThat(found(hunt(sums(course, 2, 2), source, 50)).verdict())
        .isEqualTo(Verdict.WRONG_ANSWER);
  }

  @Test
  void triesOnlyWhatTheValidatorAccepts() {
    Fixtures.write(course.resolve("reference/p/Validator.java"), ODD_ONLY);
    Judge judge = puzzle(course, sumsShape(6, 50), SUM, "1 3\n", "4\n");
    Hunted clean = hunt(judge, sumPlus("1 - a[0] % 2"), 1000);
    assertThat(clean.counterexample()).isEmpty();
    assertThat(clean.covered()).contains("that the validator accepts");
    assertThat(found(hunt(judge, sumPlus("a[0] > 19 ? 1 : 0"), PLENTY)).testCase().inputText())
        .matches("[234][13579]\n");
  }

  @Test
  void keepsToAGeneratorWhoseRulesNoValidatorStates() {
    Fixtures.write(
        course.resolve("reference/p/Generator.java"),
        "interface G { static void main(String[] a) {"
            + " System.out.println(Integer.parseInt(a[0]) % 5 * 2 + 1); } }");
    Judge judge = puzzle(course, sumsShape(6, 50), SUM, "1 3\n", "4\n");
    Hunted result = hunt(judge, sumPlus("1 - a[0] % 2"), 500);
    assertThat(result.counterexample()).isEmpty();
    assertThat(result.covered()).isEqualTo("5 inputs");
  }

  @Test
  void mutatesOpenCasesButNeverSecretOnes() {
    Fixtures.write(
        course.resolve("reference/p/Validator.java"),
        "interface V { static void main(String[] a) {} }");
    Fixtures.write(course.resolve("testcases/p/secret/s.in"), "hidden 7\n");
    Fixtures.write(course.resolve("testcases/p/secret/s.ans"), "8\n");
    String length = "(String s) -> s.strip().length()";
    Judge judge = puzzle(course, "", length, "plain 7\n", "7\n");
    // By its hash, since a hunt would try the word itself.
    String wrongNear =
        length + " + (s.split(\"\\\\s\")[0].hashCode() == %d && !s.contains(\"7\") ? 1 : 0)";
    assertThat(hunt(judge, wrongNear.formatted("hidden".hashCode()), 2000).counterexample())
        .isEmpty();
    assertThat(
            found(hunt(judge, wrongNear.formatted("plain".hashCode()), PLENTY))
                .testCase()
                .inputText())
        .isEqualTo("plain\n");
  }

  @Test
  void repeatsTheOnlyInputOfAPuzzleThatHasNone() {
    Judge judge = puzzle(course, "[input]\nshape = \"none\"\n", "() -> 42", "", "42\n");
    assertThat(hunt(judge, "() -> 6 * 7", 100).covered()).isEqualTo("every valid input");
  }

  @Test
  void blamesTheCourseForAReferenceThatFails() {
    Judge judge = puzzle(course, sumsShape(3, 4), sumPlus("0 / (s - 12)"), "1 2\n", "3\n");
    assertThat(assertThrows(BadInputException.class, () -> hunt(judge, SUM, PLENTY)))
        .hasMessageThat()
        .contains("Solver.java fails on this input:\n4 4 4");
  }

  @Test
  void saysWhatAPuzzleLacks() {
    Judge unsolved =
        new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, sumsShape(3, 4), "1 2\n", "3\n"));
    assertThat(Hunt.obstacle(unsolved.puzzle()).orElseThrow()).contains("Write Solver.java");
    assertThat(Hunt.obstacle(puzzle(course, "", SUM).puzzle()).orElseThrow())
        .contains("[input] shape");
  }
}
