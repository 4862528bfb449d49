package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.Course;
import dev.birdie.course.settings.Declarations;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgeTest {
  private static final String INTS = "[input]\nshape = \"ints\"\ncount = [1, 9]\nrange = [0, 99]";
  private static final String SUM = "a->java.util.Arrays.stream(a).sum()";
  private static final String MAIN = "class A{public static void main(String[]a){%s}}";

  @TempDir Path course;

  private Judge summing(String toml) {
    Fixtures.write(course.resolve("reference/p/Solver.java"), SUM);
    return new Judge(
        Fixtures.ENGINE, Fixtures.puzzle(course, toml + "\n" + INTS, "1 2", "3", "4 0 4", "8"));
  }

  private Judge printing(String toml, String answer) {
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "x", answer));
  }

  private Entry declaring(String toml, String source) {
    Fixtures.write(course.resolve("e.toml"), toml);
    return Entry.read(Fixtures.write(course.resolve("e.java"), source));
  }

  @Test
  void runsTheStoredCasesAndThenTwoHundredGeneratedOnes() {
    Scorecard card = summing("").judge(Entry.of(SUM));

    assertThat(card.verdict()).isEqualTo(Verdict.PASS);
    assertThat(List.of(card.passed(), card.total(), card.generated()))
        .containsExactly(202, 202, 200);
  }

  @Test
  void hardCodedAnswersFailOnAShrunkGeneratedCase() {
    Scorecard card = summing("").judge(Entry.of("a->a.length<3?3:8"));

    FailedCase failure = (FailedCase) card.failure().orElseThrow();
    assertThat(card.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    assertThat(List.of(failure.input(), failure.expected(), failure.actual()))
        .containsExactly("0\n", "0\n", "3")
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s;", "%s\r\n", "\uFEFF%s;\r\n\r\n", "%s\n"})
  void aLambdaHasOneSizeAndOneSeedHoweverItIsSaved(String saved) {
    Judge judge = summing("");
    Scorecard card = judge.judge(Entry.of(saved.formatted(SUM)));

    assertThat(card.text().text()).isEqualTo(SUM);
    assertThat(card.seed()).isEqualTo(judge.sampling(Entry.of(SUM)).seed());
  }

  @Test
  void aMethodsClosingSemicolonCounts() {
    String source = "int f(int[]a){n=0;for(int x:a)n+=x;return n;}int n;";
    Scorecard card = summing("").judge(Entry.of(source));

    assertThat(card.passes()).isTrue();
    assertThat(card.form()).hasValue(Form.METHOD);
    assertThat(card.bytes()).isEqualTo(source.length());
  }

  @Test
  void aSaltChangesTheSeed() {
    Judge plain = summing("");
    Judge salted = new Judge(Fixtures.ENGINE, plain.puzzle(), "salt");

    assertThat(salted.sampling(Entry.of(SUM))).isNotEqualTo(plain.sampling(Entry.of(SUM)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int n;int f(int[]a){for(int x:a)n+=x;return n;}                                | NOT_REUSABLE
          static int n;int f(int[]a){for(int x:a)n+=x;return n;}                         | NOT_REUSABLE
          int n;int f(int[]a){Runtime.version();for(int x:a)n+=x;return n;}                 | NOT_REUSABLE
          int c;int f(int[]a){int n=c++/150;for(int x:a)n+=x;return n;}                  | NOT_REUSABLE
          a->{System.out.print(java.util.Arrays.stream(a).sum());System.exit(0);}        | NOT_REUSABLE
          a->{System.out.print(java.util.Arrays.stream(a).sum());System.out.close();}    | NOT_REUSABLE
          a->{System.out.print(java.util.Arrays.stream(a).sum());a[99]++;}               | RUNTIME_ERROR
          int c;int f(int[]a){int n=c>0?0:a.length>3?1:0;c++;for(int x:a)n+=x;return n;} | WRONG_ANSWER
          java.io.PrintStream o=System.out;void f(int[]a){o.print(java.util.Arrays.stream(a).sum());} | PASS
          int n;int g(int[]a){for(int x:a)n+=x;return n;}int f(int[]a){n=0;return g(a);} | PASS
          """)
  void aFunctionMustBeRightOnANewInstanceAndOnAUsedOne(String source, Verdict verdict) {
    if (source.contains("Thread")) {
      Fixtures.assumeSandbox();
    }
    Judge judge = summing("");
    Sampling sampling = new Sampling(source.contains("Thread") ? 0 : 200, 1);

    assertThat(judge.judge(Entry.of(source), sampling).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          golf    | System.out.print("a b  \\n\\n");             | PASS
          golf    | System.out.print("a  b");                    | WRONG_ANSWER
          golf    | System.out.print("a b");throw null;          | PASS
          golf    | System.out.print("a b");System.exit(3);      | PASS
          golf    | System.out.print("a");throw null;            | RUNTIME_ERROR
          contest | System.out.print("A\\n b");                  | PASS
          contest | System.out.print("a b");throw null;          | RUNTIME_ERROR
          contest | System.out.print("a b");System.exit(3);      | RUNTIME_ERROR
          """)
  void appliesTheRules(String rules, String body, Verdict verdict) {
    Judge judge = printing("rules = \"" + rules + "\"", "a b");

    assertThat(judge.judge(Entry.of(MAIN.formatted(body))).verdict()).isEqualTo(verdict);
  }

  @Test
  void anEndlessLoopFailsEvenAfterTheRightOutputAndTheNextEntryIsJudged() {
    Judge judge = printing("time-limit = 0.2", "1");

    Scorecard endless = judge.judge(Entry.of(MAIN.formatted("System.out.println(1);for(;;);")));
    Scorecard next = judge.judge(Entry.of(MAIN.formatted("System.out.println(1);")));

    assertThat(endless.verdict()).isEqualTo(Verdict.TIME_LIMIT);
    assertThat(next.verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void anEntryThatLoopsUnderTheFirstConventionPassesUnderItsOwn() {
    String source = "s->{int n=0;for(;!s.endsWith(\"\\n\");)n++;return 1;}";

    assertThat(printing("time-limit = 0.3", "1").judge(Entry.of(source)).passes()).isTrue();
  }

  @Test
  void aSlowEntryThatHangsWithoutTheFinalNewlineGetsItsFullTimeWithIt() {
    String source =
        "(String s)->{for(;!s.endsWith(\"\\n\"););Thread.sleep(210);return s.length()-1;}";

    assertThat(printing("time-limit = 0.3", "1").judge(Entry.of(source)).passes()).isTrue();
  }

  @Test
  void aLambdaThatHangsUnderItsFirstTypesPassesUnderALaterOne() {
    String source = "s->{for(Object o=s;!(o instanceof char[]););return 1;}";

    assertThat(printing("time-limit = 0.3", "1").judge(Entry.of(source)).passes()).isTrue();
  }

  @Test
  void theLaterCasesDecideBetweenTypesThatBothPassTheOfficialOnes() {
    String toml = "[input]\nshape = \"ints\"\ncount = [1, 9]\nrange = [0, 2000000000]";
    Fixtures.write(course.resolve("reference/p/Solver.java"), "a->a[0]*4L");
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "1 2", "4"));

    Scorecard card = judge.judge(Entry.of("a->a[0]*4"));

    assertThat(card.passes()).isTrue();
    assertThat(card.convention().orElseThrow().call().signature().toString()).isEqualTo("(long[])");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a->a[0]+b                                    | line 1, column 9: cannot find symbol
          import java.util.*;a->{return"é"+(1;}        | line 1, column 36: ')'
          int f(int[]a){return a;}                     | line 1, column 22: incompatible types
          class A{public static void main(String[]a){x=1;}} | line 1, column 44: cannot find symbol
          System.out.print(1);                         | bare snippet
          1+2                                          | bare snippet
          int x=1;                                     | bare snippet
          (a,b,c)->1                                   | another number of parameters
          int f(java.awt.Point p){return 1;}           | no function can take this puzzle's input
          class A{}                                    | nothing to run
          int f(int[]a){return 3;}}class B{            | does not compile
          """)
  void saysWhereAndWhySourceDoesNotCompile(String source, String message) {
    Scorecard card = summing("").judge(Entry.of(source));

    assertThat(card.verdict()).isEqualTo(Verdict.COMPILE_ERROR);
    assertThat(card.summary()).contains(message);
    assertThat(card.bytes()).isGreaterThan(0);
  }

  @Test
  void anOldReleaseTakesOldSourceAndRejectsNew() {
    Judge judge = summing("");
    String old = "int f(int[]_){int n=0;for(int x:_)n+=x;return n;}";

    assertThat(judge.judge(declaring("release = 8", old)).verdict()).isEqualTo(Verdict.PASS);
    assertThat(judge.judge(declaring("release = 8", old.replace("int x", "var x"))).verdict())
        .isEqualTo(Verdict.COMPILE_ERROR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void main(){IO.print(1);}",
        "class A{void main(){System.out.print(1);}}",
        "s->IO.print(1)",
        "s->java.util.List.of(1).getFirst()",
        "import module java.base;s->List.of(1).get(0)"
      })
  void anEntryForANewerJdkIsReportedAsThatAndPassesThere(String source) {
    Engine old = Fixtures.workspaceOn(jdk -> jdk.feature() == 17).engine();
    Judge newest = printing("", "1");
    Scorecard card = new Judge(old, newest.puzzle()).judge(Entry.of(source));

    assertThat(card.verdict()).isEqualTo(Verdict.REFUSED);
    assertThat(card.failure().orElseThrow()).isInstanceOf(Failure.NeedsJava.class);
    Fixtures.assumeJava(25);
    assertThat(newest.judge(Entry.of(source)).passes()).isTrue();
  }

  @Test
  void aCompactFileCompilesOnlyIfPlainJavacTakesIt() throws Exception {
    Fixtures.assumeJava(25);
    String source = "int t,u;void main(){IO.print(1);}";
    Fixtures.write(course.resolve("Compact.java"), source);

    assertThat(printing("", "1").judge(Entry.of(source)).passes())
        .isEqualTo(PlainJava.compiles(course, "Compact.java"));
  }

  @Test
  void aPuzzleCanRestrictFormsAndInputs() {
    Judge judge = summing("forms = [\"program\"]\ninputs = [\"stdin\"]");
    String byArguments = "int n=0;for(var s:a)n+=Integer.parseInt(s);System.out.print(n);";

    assertThat(judge.judge(Entry.of(SUM)).verdict()).isEqualTo(Verdict.REFUSED);
    assertThat(judge.judge(Entry.of(MAIN.formatted(byArguments))).verdict())
        .isEqualTo(Verdict.WRONG_ANSWER);
  }

  @Test
  void aDeclaredConventionIsNotSecondGuessed() {
    Judge judge = printing("", "1");

    assertThat(judge.judge(declaring("final-newline = false", "s->s.length()")).passes()).isTrue();
    assertThat(judge.judge(declaring("final-newline = true", "s->s.length()")).passes()).isFalse();
  }

  @Test
  void anAlphabetIsTranslatedOnlyWhereThePuzzleAllowsIt() {
    Entry own = Entry.read(Path.of("golf/crossword-words/octal-bitboard.java"));
    Judge crossword = Fixtures.judge("crossword-words");

    assertThat(crossword.judge(own).passes()).isTrue();
    assertThat(crossword.judge(new Entry(own.text(), Declarations.NONE)).passes()).isFalse();
    assertThrows(BadInputException.class, () -> crossword.judge(declaring("chars = \"11\"", SUM)));
    assertThrows(BadInputException.class, () -> summing("").judge(own));
  }

  @Test
  void aCaseWhoseSpacesWereTrimmedIsTheCoursesFault() {
    Course copy = Fixtures.copy("crossword-words", course);
    Fixtures.write(course.resolve("testcases/crossword-words/found/trimmed.in"), "#\n  #\n");
    Fixtures.write(course.resolve("testcases/crossword-words/found/trimmed.ans"), "3\n");
    Judge judge = Judge.of(Fixtures.ENGINE, copy, "crossword-words");
    Entry right = Entry.read(Path.of("golf/crossword-words/regex-lambda.java"));

    assertThat(assertThrows(BadInputException.class, () -> judge.judge(right)))
        .hasMessageThat()
        .contains("found/trimmed");
  }

  @Test
  void aStoredCasePastTheShapesBoundsStandsIfTheReferenceAgrees() {
    Fixtures.write(course.resolve("testcases/p/edge/large.in"), "1000 1000");
    Fixtures.write(course.resolve("testcases/p/edge/large.ans"), "2000");

    assertThat(summing("").judge(Entry.of(SUM + "%1000")).verdict())
        .isEqualTo(Verdict.WRONG_ANSWER);
  }

  @Test
  void aPuzzleWithNoReferenceHasNoGeneratedCases() {
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, INTS, "1 2", "3"));

    Scorecard card = judge.judge(new Entry(EntryText.of(SUM), Declarations.NONE));

    assertThat(List.of(card.passed(), card.total(), card.generated())).containsExactly(1, 1, 0);
  }

  @Test
  void aLambdaWhoseLikeliestTypesCannotHoldTheInputIsGivenOthers() {
    Judge judge = new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, "", "foo bar", "foobar"));

    assertThat(judge.judge(Entry.of("(a,b)->a+b")).verdict()).isEqualTo(Verdict.PASS);
    assertThat(judge.judge(Entry.of("(a,b)->b+a")).verdict()).isEqualTo(Verdict.WRONG_ANSWER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class A extends java.awt.Point{int f(int[]a){for(int v:a)x+=v;return x;}}",
        "class A extends java.util.Stack<Long>{long f(int[]a){long n=0;for(long v:a)add(v);for(long v:this)n+=v;return n;}}",
        "class B extends java.awt.Point{}class A extends B{int f(int[]a){for(int v:a)y+=v;return y;}}",
        "new Object(){int n;int f(int[]a){for(int v:a)n+=v;return n;}}::f"
      })
  void stateThatTheFunctionsClassDoesNotDeclareIsStillChecked(String source) {
    assertThat(summing("").judge(Entry.of(source)).verdict()).isEqualTo(Verdict.NOT_REUSABLE);
  }

  @Test
  void aMethodReferenceKeepsItsReceiverFromCallToCall() {
    Entry appending = Entry.of("new StringBuilder(\"a\")::append");

    assertThat(printing("", "ax").judge(appending).verdict()).isEqualTo(Verdict.NOT_REUSABLE);
    assertThat(printing("", "1").judge(Entry.of("\"wx\"::indexOf")).passes()).isTrue();
  }

  /** The timeout only keeps a failure from hanging the build. */
  @Test
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aCompileErrorDoesNotWaitForTheReference() {
    Fixtures.write(
        course.resolve("reference/p/Solver.java"),
        "(int[]a)->{if(a.length!=2)Thread.sleep(999_999);return 3;}");
    Judge judge =
        new Judge(
            Fixtures.ENGINE, Fixtures.puzzle(course, "time-limit = 999\n" + INTS, "1 2", "3"));

    Scorecard card = judge.judge(Entry.of("a->b"));

    assertThat(card.verdict()).isEqualTo(Verdict.COMPILE_ERROR);
    assertThat(card.total()).isEqualTo(201);
  }
}
