package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.engine.Engine;
import dev.birdie.engine.Toolchain;
import dev.birdie.report.FailureText;
import dev.birdie.report.Json;
import dev.birdie.report.Post;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.Style;
import dev.birdie.source.BrokenCourseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NativeProgramsTest extends WithOwnPrograms {
  private static final String HALF = "out.println(in.nextInt()/2);";

  /** Accepts a number whose double is the input. */
  private static final String CHECKER_IN_C =
      """
      #include <stdio.h>
      int main(int count, char **a) {
        int n, half;
        fscanf(fopen(a[1], "r"), "%d", &n);
        return scanf("%d", &half) == 1 && 2 * half == n ? 42 : 43;
      }
      """;

  private static final String CHECKER_IN_PYTHON =
      """
      import sys
      exit(42 if 2 * int(input()) == int(open(sys.argv[1]).read()) else 43)
      """;

  @BeforeEach
  void writePuzzle() {
    own("puzzle.toml", CONTEST + "generated-cases = 6\nproving-cases = 20\n");
    store("official/1", "8", "no use");
  }

  private void assertChecks() {
    expect(Verdict.PASS, HALF);
    expect(Verdict.WRONG_ANSWER, "out.println(in.nextInt());");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Checker.c", "Checker.cpp", "checker.cc", "Checker/main.c", "checker/main.c"})
  void aCompiledCheckerRules(String file) {
    Fixtures.assumeTool(Toolchain.Tool.CPP);
    own(file, CHECKER_IN_C);
    assertChecks();
  }

  @Test
  void aScriptSavedOnWindowsRulesAlike() {
    own("Checker.py", "\uFEFF" + CHECKER_IN_PYTHON.strip().replace("\n", "\r\n"));
    assertChecks();
  }

  @Test
  void aProgramMayHaveSeveralFilesAndData() {
    own(
        "Checker/__main__.py",
        "import rule\nexit(int(open('status.txt').read().split()[rule.holds()]))");
    own(
        "Checker/rule.py",
        "import sys\ndef holds(): return 2 * int(input()) == int(open(sys.argv[1]).read())");
    own("Checker/status.txt", "43 42");
    assertChecks();
  }

  @Test
  void aBuildScriptMayCompileAndWriteTheRunScript() {
    own("Checker/check.c", CHECKER_IN_C);
    own(
        "Checker/build",
        """
        #!/bin/bash
        set -e
        cc -o check check.c
        printf '#!/bin/sh\\ncd "$(dirname "$0")"\\ncat | ./check "$@"\\n' > run
        chmod +x run
        """);
    assertChecks();
  }

  @Test
  void aShellForksThoughItsEarlierChildrenAreJustEnding() {
    own(
        "Checker/run",
        """
        #!/bin/sh
        for i in $(seq 60); do : | : | : | :; : & : & wait; done
        read half
        read n < "$1"
        exit $((2 * half == n ? 42 : 43))
        """);
    assertChecks();
  }

  @Test
  void scriptsMayCallJavacAndJava() {
    own(
        "Checker/A.java",
        java("System.exit(in.nextInt()*2==new Scanner(new File(a[0])).nextInt()?42:43);"));
    own("Checker/build", "javac A.java");
    own("Checker/run", "#!/bin/sh\nexec java -cp \"$(dirname \"$0\")\" A \"$@\"");
    assertChecks();
  }

  @Test
  void aJavaCheckerMayHaveSeveralFiles() {
    own(
        "Checker/A.java",
        java("System.exit(rules.Half.of(in.nextInt(),new Scanner(new File(a[0])).nextInt()));"));
    own(
        "Checker/rules/Half.java",
        "package rules;public class Half{public static int of(int h,int n){return 2*h==n?42:43;}}");
    assertChecks();
  }

  @Test
  void aReferenceAGeneratorAndValidatorsWorkTogether() {
    store("official/1", "8", "4");
    own(
        "Solver.c",
        "#include <stdio.h>\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\\n\",n/2);}");
    own(
        "Generator.py",
        "import random,sys\nrandom.seed(sys.argv[1])\nprint(2*random.randrange(50,500))");
    own("Validators/even.py", "exit(42 if int(input())%2==0 else 43)");
    own("Validators/range.ctd", "INT(0,1000) NEWLINE");
    assertThat(expect(Verdict.PASS, HALF).generated()).isEqualTo(6);
    assertThat(expect(Verdict.WRONG_ANSWER, "out.println(4);").summary()).contains("generated");
    assertThat(judge().judgeThoroughly(entry(HALF)).proof().orElseThrow().passed()).isEqualTo(20);
    assertThat(judge().whyInvalid("7\n")).isPresent();
    assertThat(judge().whyInvalid("1002\n").orElseThrow()).contains("1000");
    assertThat(judge().whyInvalid("10\n")).isEmpty();
  }

  @Test
  void eachGroupHasItsOwnArguments() {
    own(
        "puzzle.toml",
        CONTEST
            + """
        generated-cases = 0
        validator-arguments = ["100"]
        [[group]]
        name = "secret/small"
        validator-arguments = ["10"]
        float-tolerance = 0.5
        """);
    own("Validator.py", "import sys\nexit(42 if int(input())<=int(sys.argv[1]) else 43)");
    store("official/1", "20", "10");
    store("secret/small/1", "20", "10.2");
    Judge judge = judge();
    assertThat(judge.puzzle().cases().stream().map(each -> judge.whyInvalid(each).isPresent()))
        .containsExactly(false, true)
        .inOrder();
    expect(Verdict.PASS, HALF);
    assertThat(expect(Verdict.WRONG_ANSWER, "out.println(10.2);").summary()).contains("official/1");
  }

  @ParameterizedTest
  @CsvSource({
    "0, PASS",
    "1, WRONG_ANSWER",
    "2, WRONG_ANSWER",
    "4, WRONG_ANSWER",
    "8, WRONG_ANSWER",
    "3,",
    "7,",
    "42,"
  })
  void aTestlibCheckerGetsThreeFilesAndHasItsOwnStatuses(int status, Verdict verdict) {
    own("testlib.h", "#include <stdio.h>\n");
    own(
        "Checker.c",
        "#include \"testlib.h\"\nint main(int c,char**a){int s;fscanf(fopen(a[2],\"r\"),\"%d\",&s);return fgetc(fopen(a[3],\"r\"))=='n'?s:3;}");
    String code = "out.println(" + status + ");";
    if (verdict == null) {
      assertThat(faultOn(code)).contains("The course is broken");
    } else {
      expect(verdict, code);
    }
  }

  @Test
  void aCrashIsNotTakenForTestlibsWrongAnswer() {
    own("puzzle.toml", CONTEST + "protocol = 'testlib'");
    own("Checker.py", "1/0");
    assertThat(faultOn(HALF)).contains("ZeroDivisionError");
  }

  @Test
  void norIsAScriptsOwnMistake() {
    own("puzzle.toml", CONTEST + "protocol = 'testlib'");
    own("Checker/run", "#!/bin/sh\nif then");
    assertThat(faultOn(HALF)).contains("The course is broken");
  }

  @Test
  void anEntryMayBeAFolder() throws IOException {
    store("official/1", "8", "4");
    Path main =
        Fixtures.write(
            folder.resolve("entry/A.java"), java("out.println(sums.Half.of(in.nextInt()));"));
    Fixtures.write(folder.resolve("entry/.old/A.java"), Files.readString(main));
    Path half =
        Fixtures.write(
            folder.resolve("entry/sums/Half.java"),
            "package sums;\npublic class Half{public static int of(int n){return n/2;}}");
    Path link = Files.createSymbolicLink(folder.resolve("link"), main.getParent());
    assertThat(Post.of(Fixtures.ENGINE, judge().judge(Entry.read(link)), List.of()))
        .contains("return n / 2;");
    Files.writeString(half, Files.readString(half).replace("n/2", "m"));
    Scorecard card = judge().judge(Entry.read(link));
    assertThat(FailureText.of(card.failure().orElseThrow(), card.text(), Style.PLAIN))
        .startsWith("sums/Half.java, line 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Checker.py", "", "Runtime.version();"})
  void theGolferGetsTheTeamsMessageAndNeverTheJudges(String kind) {
    if (kind.endsWith(".py")) {
      own(
          kind,
          "import sys\nfor f in('team','judge'):open(sys.argv[3]+f+'message.txt','w').write('for '+f)\nexit(42 if input()=='4' else 43)");
    } else {
      own(
          "Checker.java",
          java(
              kind
                  + "for(var f:List.of(\"team\",\"judge\"))Files.writeString(Path.of(a[2],f+\"message.txt\"),\"for \"+f);System.exit(in.nextInt()==4?42:43);"));
    }
    store("secret/1", "10", "");
    for (String code : List.of(HALF, "out.println(0);")) {
      Scorecard card = expect(Verdict.WRONG_ANSWER, code);
      assertThat(card.summary()).contains("for team");
      assertThat(Json.write(ScorecardJson.of(card))).doesNotContain("for judge");
      assertThat(ScorecardText.judgeMessage(card, true)).hasValue("for judge");
      assertThat(ScorecardText.judgeMessage(card, false).isPresent())
          .isEqualTo(card.failedCase().isPresent());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Checker.c, int main( {, error",
    "Checker.py, print 1, SyntaxError",
    "Checker/build, true, no file called run"
  })
  void aProgramThatDoesNotBuildIsTheCoursesFault(String file, String text, String said) {
    own(file, text);
    assertThat(faultOn(HALF)).contains(said);
  }

  @Test
  void aMissingCompilerIsNamed() {
    own("Checker.cpp", CHECKER_IN_C);
    Fixtures.write(folder.resolve("shims/c++"), "#!/bin/sh\n").toFile().setExecutable(true);
    Engine usual = Fixtures.ENGINE;
    Toolchain shims = new Toolchain(List.of(folder.resolve("shims")));
    try (Engine bare =
        new Engine(usual.jdk(), usual.sandbox(), Engine.Trust.NONE, usual.cache(), shims)) {
      assertThat(
              assertThrows(BrokenCourseException.class, () -> judgeOn(bare).examine(entry(HALF))))
          .hasMessageThat()
          .contains("No C++ compiler was found");
    }
  }

  @Test
  void withoutTheKernelsSandboxItTakesTrust() {
    own("Checker.py", CHECKER_IN_PYTHON);
    try (Engine wary = Fixtures.unconfined(Engine.Trust.NONE);
        Engine trusting = Fixtures.unconfined(Engine.Trust.FULL)) {
      assertThat(
              assertThrows(BrokenCourseException.class, () -> judgeOn(wary).examine(entry(HALF))))
          .hasMessageThat()
          .contains("--trust");
      assertThat(judgeOn(trusting).examine(entry(HALF)).passes()).isTrue();
    }
  }
}
