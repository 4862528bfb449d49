package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.hunt.HuntedEntry;
import dev.birdie.job.Progress;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InteractionTest extends WithOwnPrograms {
  /** Says whether each guess is too low or too high, and allows ten. */
  private static final String IN_C =
      """
      #include <stdio.h>
      #include <unistd.h>
      int main(int count, char **a) {
        int secret, guess;
        fscanf(fopen(a[1], "r"), "%d", &secret);
        for (int turn = 0; turn < 10 && scanf("%d", &guess) == 1 && guess > 0; turn++) {
          BEFORE_REPLY
          puts(guess < secret ? "higher" : guess > secret ? "lower" : "right");
          fflush(stdout);
          if (guess == secret) return scanf("%d", &guess) == EOF ? 42 : 43;
        }
        return 43;
      }
      """;

  private static final String IN_JAVA =
      """
      int secret=new Scanner(new File(a[0])).nextInt(),guess;
      for(int turn=0;turn<10&&in.hasNextInt()&&(guess=in.nextInt())>0;turn++){
        out.println(guess<secret?"higher":guess>secret?"lower":"right");
        if(guess==secret)System.exit(in.hasNext()?43:42);
      }
      System.exit(43);
      """;

  private static final String HALVING =
      "for(int l=1,h=1000;;){int m=(l+h)/2;out.println(m);var r=in.next();"
          + "if(r.equals(\"right\"))break;if(r.equals(\"lower\"))h=m-1;else l=m+1;}";

  @BeforeEach
  void writePuzzle() {
    own("puzzle.toml", CONTEST + "generated-cases = 0\n");
    store("official/1", "250", "");
    store("secret/1", "1000", "");
  }

  private void interactor(String beforeReply) {
    own("Interactor.c", IN_C.replace("BEFORE_REPLY", beforeReply));
  }

  @ParameterizedTest
  @CsvSource({"WARM,", "PRIVATE,", "FRESH,", "WARM, WARM", "WARM, FRESH", "FRESH, PRIVATE"})
  void theVerdictIsThatOfWhicheverSideFailsFirst(
      DoublingPuzzle.Lane lane, DoublingPuzzle.Lane interactorsLane) {
    if (interactorsLane == null) {
      interactor("");
    } else {
      own("Interactor.java", java(interactorsLane.ticket + IN_JAVA));
    }
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    verdicts.put(HALVING, Verdict.PASS);
    verdicts.put(HALVING + "out.println(1);", Verdict.WRONG_ANSWER);
    verdicts.put(HALVING + "System.exit(1);", Verdict.RUNTIME_ERROR);
    verdicts.put("", Verdict.WRONG_ANSWER);
    verdicts.put("System.exit(1);", Verdict.RUNTIME_ERROR);
    verdicts.put("out.println(1);in.next();throw null;", Verdict.RUNTIME_ERROR);
    verdicts.put("out.println(0);throw null;", Verdict.WRONG_ANSWER);
    verdicts.put("out.println(0);for(;;);", Verdict.WRONG_ANSWER);
    verdicts.put("for(;;){out.println(1);in.next();}", Verdict.WRONG_ANSWER);
    verdicts.put("for(;;)out.println(1);", Verdict.WRONG_ANSWER);
    verdicts.put(HALVING + "for(;;);", Verdict.TIME_LIMIT);
    verdicts.forEach((code, verdict) -> expect(verdict, lane.ticket + code));
    expect(Verdict.PASS, lane.ticket + HALVING);
  }

  @Test
  void anOpenCaseHasATranscriptAndASecretOneNone() {
    interactor("");
    Scorecard card = expect(Verdict.WRONG_ANSWER, "out.println(500);in.next();out.print(0);");
    assertThat(card.failedCase().orElseThrow().transcript()).hasValue("> 500\n< lower\n> 0\n");
    assertThat(expect(Verdict.WRONG_ANSWER, "out.println(250);").failedCase()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"WARM", "FRESH"})
  void outputThatIsNotFlushedIsNotHeard(DoublingPuzzle.Lane lane) {
    interactor("");
    String code = lane.ticket + "new PrintWriter(out).println(250);in.next();";
    assertThat(expect(Verdict.TIME_LIMIT, code).summary()).contains("flushed");
  }

  @Test
  void anEntrysOwnSleepCounts() {
    interactor("");
    assertThat(expect(Verdict.TIME_LIMIT, "Thread.sleep(60000);").summary())
        .doesNotContain("flushed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (secret == 250) usleep(800000);",
        "if (secret == 250) for (long t = clock(); clock() < t + 800000;);"
      })
  void waitingForTheInteractorDoesNotCount(String delay) {
    own("Interactor.c", "#include <time.h>\n" + IN_C.replace("BEFORE_REPLY", delay));
    expect(Verdict.PASS, HALVING);
  }

  @ParameterizedTest
  @CsvSource({"for (;;);, CPU time", "sleep(60);, slept", "return 0;, did neither"})
  void anInteractorThatHangsOrCrashesIsTheCoursesFault(String code, String said) {
    own("puzzle.toml", CONTEST + "generated-cases = 0\n[limits]\nhelper-time = 0.9");
    interactor(code);
    assertThat(faultOn(HALVING)).contains(said);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "in=new Scanner(new FileInputStream(\"/dev/stdin\"));",
        "in=new Scanner(new FileInputStream(FileDescriptor.in));out=new PrintStream(new FileOutputStream(FileDescriptor.out));",
        "try{new Object(){void f(){f();}}.f();}catch(Error e){}",
        "var t=new Thread(()->{for(;;);});t.setDaemon(true);t.start();",
        "if(kept++>0)throw null;"
      })
  void whatASharedWorkerCannotDoIsDoneAsPlainJavaWould(String opening) {
    interactor("");
    expect(Verdict.PASS, opening + HALVING);
  }

  @Test
  void muchMoreThanAPipeHoldsFlowsBothWays() {
    own(
        "Interactor.py",
        "n=200000\nprint('x'*n,flush=True)\nok=len(input())==n\nprint('y'*50*n)\nexit(42 if ok else 43)");
    for (DoublingPuzzle.Lane lane : DoublingPuzzle.Lane.values()) {
      expect(
          Verdict.PASS,
          lane.ticket
              + "out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());");
    }
  }

  @Test
  void onlyAProgramOnStdinWillDo() {
    interactor("");
    own("puzzle.toml", "generated-cases = 0");
    assertThat(judge().examine(Entry.of("s->s")).verdict()).isEqualTo(Verdict.REFUSED);
    expect(Verdict.PASS, HALVING + "throw null;");
    expect(Verdict.RUNTIME_ERROR, "throw null;");
  }

  @Test
  void aHuntFindsTheCaseAndATrialShowsIt() {
    interactor("");
    own(
        "puzzle.toml",
        CONTEST
            + "generated-cases = 0\n[input]\nshape = 'ints'\ncount = [1, 1]\nrange = [1, 1000]");
    own("Solver.java", java(HALVING));
    Judge judge = judge();
    HuntedEntry hunted =
        HuntedEntry.of(
            judge,
            entry(HALVING.replace("var r=", "if(m==1)return;if(m==3)out.println(0);var r=")),
            Duration.ofSeconds(60),
            1,
            Progress.SILENT);
    assertThat(hunted.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    assertThat(Integer.parseInt(hunted.cases().get(0).inputText().strip())).isLessThan(7);
    Trial trial =
        Trial.of(
            Fixtures.ENGINE, judge, judge.reference(), "500\n", Optional.of(judge.answer("500\n")));
    assertThat(trial.transcript()).hasValue("> 500\n< right\n");
  }

  @Test
  void aTestlibInteractorLeavesItsOutputForTheChecker() {
    own("puzzle.toml", CONTEST + "generated-cases = 0\nprotocol = 'testlib'");
    own(
        "Interactor.py",
        "import sys\nprint(open(sys.argv[1]).read(),flush=True)\nopen(sys.argv[2],'w').write(input())");
    own(
        "Checker.py",
        "import sys\nexit(int(open(sys.argv[2]).read())!=int(open(sys.argv[1]).read())+1)");
    expect(Verdict.PASS, "out.println(in.nextInt()+1);");
    expect(Verdict.WRONG_ANSWER, "out.println(in.nextInt());");
  }
}
