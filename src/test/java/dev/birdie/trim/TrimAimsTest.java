package dev.birdie.trim;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.loose.LoosePuzzle;
import dev.birdie.course.loose.TestSet;
import dev.birdie.engine.Side;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.source.Form;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Year;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other forms, formulas, and puzzles with no reference; each search ends for lack of patience. */
class TrimAimsTest {
  private static final Duration AMPLE = Duration.ofMinutes(2);
  private static final int PATIENCE = 25;
  private static final String SQUARES =
      "int f(int n){int s=0;for(int i=1;i<=n;i++)s+=2*i-1;return s;}";

  @TempDir Path course;

  @Test
  void aLoopGivesWayToAFormulaInALambda() {
    Trimmed.Offer offer = trim(withReference(""), SQUARES, true);

    assertThat(offer.after().text()).matches("(\\w)->\\1\\*\\1");
    assertThat(offer.isProved()).isTrue();
    assertThat(offer.ranOut()).isFalse();
  }

  @Test
  void aMethodStaysOneUnlessAnyFormWillDo() {
    assertThat(trim(withReference(""), SQUARES, false).after().text())
        .matches("int f\\(int (\\w)\\)\\{return \\1\\*\\1;}");
  }

  @Test
  void aFormThatThePuzzleForbidsIsNeverTaken() {
    Trimmed.Offer offer = trim(withReference("forms = [\"method\"]\n"), SQUARES, true);

    assertThat(offer.thorough().form()).hasValue(Form.METHOD);
    assertThat(offer.after().bytes()).isLessThan(SQUARES.length());
  }

  @Test
  void withNoReferenceTheEntryIsTheOracleEvenForItsSpecialCase() {
    Judge judge = judge("", "1..3000");
    Trimmed.Offer offer = trim(judge, "n->Math.abs(n)==2345?0:n*n", false);

    assertThat(offer.after().bytes()).isAtMost("n->n==2345?0:n*n".length());
    assertThat(offer.yardstick()).isEqualTo(Yardstick.ENTRY);
    assertThat(offer.isProved()).isTrue();
    assertAnswers(judge, offer, "2345", "0");
  }

  @Test
  void anInputBeyondTheGeneratedOnesKeepsItsAnswer() {
    String toml =
        "[input]\nshape = \"arguments\"\n[[input.argument]]\nname = \"n\"\ntype = \"int\"\n";
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "3\n", "3\n"));
    Trimmed.Offer offer = trim(judge, "n->Math.min(n,25*25)", false);

    assertAnswers(judge, offer, "5000", "625");
    assertThat(offer.isProved()).isFalse();
  }

  @Test
  void theBoundsOfPastedExamplesAreNotTakenForThePuzzles() {
    Path paste = Fixtures.write(course.resolve("cases.txt"), "1996 -> true\n2001 -> false\n");
    Puzzle puzzle = new LoosePuzzle(TestSet.read(paste, InputStream.nullInputStream())).puzzle();
    Judge judge = new Judge(Fixtures.ENGINE, puzzle);

    Trimmed.Offer offer = trim(judge, "y->y%4==0&&(y%100!=0||y%400==0)", false);

    assertThat(offer.after().bytes()).isLessThan(offer.before().bytes());
    assertThat(offer.isProved()).isFalse();
    for (int year : new int[] {-44, -1, 1900, 2100, 2400, 9900, 123_456}) {
      assertAnswers(judge, offer, "" + year, "" + Year.isLeap(year));
    }
  }

  @Test
  void aReferenceDoesNotMakeTheBoundsOfPastedExamplesThePuzzles() {
    String leap = "y->y%4==0&&(y%100!=0||y%400==0)";
    Path paste = Fixtures.write(course.resolve("cases.txt"), "4 -> true\n21 -> false\n");
    TestSet tests = TestSet.read(paste, InputStream.nullInputStream());
    Map<Role, Path> programs = Map.of(Role.SOLVER, Fixtures.write(course.resolve("R.java"), leap));
    Judge judge =
        new Judge(
            Fixtures.ENGINE,
            new LoosePuzzle(tests, tests.rules(), OptionalDouble.empty(), List.of(), programs)
                .puzzle());

    Trimmed.Offer offer = trim(judge, leap, false);

    assertThat(judge.judgeThoroughly(Entry.of(leap)).isProved()).isFalse();
    assertThat(offer.after().bytes()).isLessThan(offer.before().bytes());
    assertThat(offer.isProved()).isFalse();
    for (int year : new int[] {1900, 2000, 2100}) {
      assertAnswers(judge, offer, "" + year, "" + Year.isLeap(year));
    }
  }

  @Test
  void anEntryThatIsTheOracleSharesNoProcessWithTheCourse() {
    Judge self = judge("", "1..9").withReference(Fixtures.ENGINE, Entry.of(SQUARES));

    assertThat(self.reference().side()).isEqualTo(Side.ENTRY);
  }

  @Test
  void aScoreWithNoBoundIsNotTradedForBytes() {
    Fixtures.write(
        course.resolve("reference/p/Checker.py"),
        "import sys\nopen(sys.argv[3]+'score.txt','w').write(str(int(input())))\nexit(42)");
    String toml = "[input]\nshape = 'none'\n[[group]]\nname = 'official'\naggregate = 'sum'\n";
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "", "1\n"));

    Trimmed.Offer offer = trim(judge, "value->777+7", false);

    assertThat(offer.after().bytes()).isLessThan(offer.before().bytes());
    assertThat(offer.thorough().score().orElseThrow().points()).isAtLeast(784);
  }

  @Test
  void aLongBeyondTheExamplesKeepsItsAnswer() {
    Path paste = Fixtures.write(course.resolve("cases.txt"), "4 -> 4\n9000000000 -> 9000000000\n");
    Puzzle puzzle = new LoosePuzzle(TestSet.read(paste, InputStream.nullInputStream())).puzzle();
    Judge judge = new Judge(Fixtures.ENGINE, puzzle);

    Trimmed.Offer offer = trim(judge, "n->n-n/99999/99999/99999", false);

    assertAnswers(judge, offer, "2000000000000000", "1999999999999998");
  }

  @Test
  void aSpecialTextAndALongOneKeepTheirAnswers() {
    Path paste = Fixtures.write(course.resolve("cases.txt"), "\"abc\" -> 3\n\"hi\" -> 2\n");
    Puzzle puzzle = new LoosePuzzle(TestSet.read(paste, InputStream.nullInputStream())).puzzle();
    Judge judge = new Judge(Fixtures.ENGINE, puzzle);

    Trimmed.Offer offer = trim(judge, "s->s.equals(\"a b\")?0:Math.min(s.length(),40)", false);

    assertAnswers(judge, offer, "a b", "0");
    assertAnswers(judge, offer, "x".repeat(77), "40");
  }

  @Test
  void anEntryThatFailsOnAValidInputIsNoOracle() {
    Trimmed.Offer offer =
        trim(judge("", "0..30"), "value->Math.abs(value*value*value/value)", false);

    assertThat(offer.yardstick()).isEqualTo(Yardstick.NONE);
    assertThat(offer.after().text()).isEqualTo("v->Math.abs(v*v*v/v)");
  }

  @Test
  void aPuzzleWithNoInputIsProvedByItsOneCase() {
    Judge judge =
        new Judge(
            Fixtures.ENGINE,
            Fixtures.puzzle(course, "[input]\nshape = \"none\"\n", "", "=".repeat(40) + "\n"));
    Trimmed.Offer offer = trim(judge, "()->\"" + "=".repeat(40) + "\"", true);

    assertThat(offer.after().text()).matches("\\w->\"=\"\\.repeat\\(40\\)");
    assertThat(offer.isProved()).isTrue();
  }

  private static void assertAnswers(Judge judge, Trimmed.Offer offer, String input, String answer) {
    TestCase rare =
        TestCase.generated(input, (input + "\n").getBytes(UTF_8), (answer + "\n").getBytes(UTF_8));
    assertThat(
            judge
                .examine(Entry.of(offer.after().text()), Sampling.STORED_ONLY, List.of(rare))
                .summary())
        .isEmpty();
  }

  private static Trimmed.Offer trim(Judge judge, String text, boolean anyForm) {
    Trim trim = new Trim(Fixtures.ENGINE, judge, new Trim.Aim(anyForm, false, PATIENCE));
    return (Trimmed.Offer) trim.run(Entry.of(text), AMPLE, event -> {});
  }

  private Judge withReference(String keys) {
    Fixtures.write(course.resolve("reference/p/Solver.java"), SQUARES);
    return judge(keys, "1..50");
  }

  private Judge judge(String keys, String range) {
    String toml = keys + "[input]\nformat = '''\narguments\nn: int " + range + "\n'''\n";
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "3\n", "9\n"));
  }
}
