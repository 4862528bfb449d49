package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.birdie.judge.Fixtures;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasteCommandTest {
  private static final String SUM =
      "class S{public static void main(String[]a){var s=new java.util.Scanner(System.in);"
          + "System.out.println(s.next%1$s()+s.next%1$s());}}";

  @TempDir Path folder;

  private CommandRun run(String stdin, Object... words) {
    return CommandRun.in(folder, stdin, words);
  }

  private Path file(String name, String content) {
    return Fixtures.write(folder.resolve(name), content);
  }

  static Stream<String[]> challenges() throws IOException {
    String all =
        Resources.toString(Resources.getResource(PasteCommandTest.class, "challenges.txt"), UTF_8);
    return Stream.of(all.split("(?m)^==== "))
        .skip(1)
        .map(each -> each.replaceFirst("\n", "\n---- cases\n").split("\n---- \\w+\n"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("challenges")
  void aPasteGoesToAVerdictInOneCommand(String style, String cases, String right, String wrong)
      throws IOException {
    Path windows = file("cases.txt", "\uFEFF" + cases.replace("\n", "\r\n"));

    CommandRun pass = run(cases + "\n", "check", "--tests", "-", file("R.java", right));
    CommandRun fail = run(wrong, "check", "--tests", windows, "-", "--json");

    assertWithMessage(style + "\n" + pass).that(pass.exit()).isEqualTo(0);
    assertWithMessage(style + "\n" + fail)
        .that(fail.json().path("verdict").asText())
        .isEqualTo("wrong-answer");
    assertThat(fail.err().replace(windows.toString(), "stdin")).isEqualTo(pass.err());
  }

  @Test
  void aLastDigitSuggestsAToleranceThatTheReplayKeeps() {
    Path cases = file("c.txt", "1 -> 0.333333\n3 -> 1");

    assertThat(run("n->n/3.", "check", "--tests", cases, "-").out()).contains("--tolerance 1e-6");
    assertThat(run("n->n/3.", "check", "--tests", cases, "--tolerance=1e-6", "-").exit())
        .isEqualTo(0);
    CommandRun far =
        run("n->n/2.", "check", "--tests", cases, "--tolerance=1e-6", "--time-limit=2", "-");
    assertThat(far.out()).contains("--tests=" + cases + " --tolerance=1.0E-6 --time-limit=2.0");
    assertThat(far.out()).doesNotContain("last digits");
  }

  @Test
  void aCheckerDecides() {
    Path cases = file("c.txt", "4 -> 2");
    Path even =
        file(
            "Even.java",
            "class C{public static void main(String[]a){var s=new java.util.Scanner(System.in);System.exit(s.hasNextInt()&&s.nextInt()%2<1?42:43);}}");

    assertThat(run("n->8", "check", "--tests", cases, "--checker", even, "-").exit()).isEqualTo(0);
    assertThat(run("n->7", "check", "--tests", cases, "--checker", even, "-").exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "m.in, o.println(n);o.close();System.exit(0);, pass",
    "m.in, o.println(n);o.close();System.out.print(9);, pass",
    "m.in, o.println(n);, wrong-answer",
    "m.in, System.out.println(n);, wrong-answer",
    "m.in, o.println(n);o.close();n/=0;, runtime-error",
    "other.in, o.println(n);o.close();, runtime-error"
  })
  void namedFilesTakeThePlaceOfTheStreams(String read, String ending, String verdict)
      throws IOException {
    Fixtures.assumeSandbox();
    file("t/I.1", "4");
    file("t/O.1", "8");
    String source =
        "import java.io.*;public class M{public static void main(String[]a)throws Exception{"
            + "int n=2*new java.util.Scanner(new File(\"%s\")).nextInt();var o=new PrintWriter(\"m.out\");%s}}"
                .formatted(read, ending);

    CommandRun run =
        run(
            source,
            "check",
            "--tests",
            folder.resolve("t"),
            "--input-file=m.in",
            "--output-file=m.out",
            "-",
            "--json");

    assertWithMessage("" + run).that(run.json().path("verdict").asText()).isEqualTo(verdict);
  }

  @Test
  void aStressTestNeedsNoPuzzleAndNoCase() {
    Path brute = file("Brute.java", SUM.formatted("Long"));
    Path generator =
        file(
            "Gen.java",
            "class G{public static void main(String[]a){System.out.println(a[0]+\" \"+a[0]);}}");

    CommandRun found =
        run(SUM.formatted("Int"), "hunt", "-", "--reference", brute, "--generator", generator);

    assertWithMessage("" + found).that(found.out()).startsWith("found: wrong-answer");
    assertThat(found.out()).doesNotContain("like the examples");
    assertThat(run("", "check", brute, "--reference", brute, "--generator", generator).out())
        .contains("200 of 200 passed");
    assertThat(
            run("", "check", brute, "--reference", brute, "--generator", generator, "--random=0")
                .exit())
        .isEqualTo(2);
    assertThat(run("", "check", brute, "--reference", brute).err()).contains("--generator");
  }

  @Test
  void withNoGeneratorAFindSaysThatItsInputIsAGuess() {
    Path cases = file("c.txt", "[1,9] -> 9\n[0,2,5] -> 5");
    Path max = file("Max.java", "a->java.util.Arrays.stream(a).max()");
    Path generator =
        file(
            "Gen.java",
            "class G{public static void main(String[]a){System.out.println(\"[70,1,1,1]\");}}");

    assertThat(run("a->a[a.length-1]", "hunt", "--tests", cases, "--reference", max, "-").out())
        .contains("made like the examples");
    assertThat(
            run(
                    "a->a[a.length-1]",
                    "check",
                    "--tests",
                    cases,
                    "--reference",
                    max,
                    "--generator",
                    generator,
                    "-")
                .out())
        .contains("expected  70");
  }

  @Test
  void runShowsWhatAnEntryDoes() {
    Path scale = file("f.java", "(a,k)->java.util.Arrays.stream(a).map(x->x*k)");
    Path echo =
        file(
            "E.java",
            "class E{public static void main(String[]a){System.out.print(new java.util.Scanner(System.in).nextLine());System.err.print(1);System.exit(3);}}");

    assertThat(run("[1,2,3], 4", "run", scale)).isEqualTo(new CommandRun(0, "[4,8,12]\n", ""));
    assertThat(run("\"a\", 4", "run", echo))
        .isEqualTo(new CommandRun(1, "\"a\", 4", "1\nIt ended with exit status 3.\n"));
    assertThat(run("[2,1]", "run", file("s.java", "a->java.util.Arrays.sort(a)")).out())
        .isEqualTo("[1,2]\n");
    assertThat(run("a b", "run", file("l.java", "s->{System.out.print(7);return s.length();}")))
        .isEqualTo(new CommandRun(0, "3\n", "It printed:\n7\n"));
    assertThat(run("1", "run", file("b.java", "n->n+")).out()).startsWith("compile-error");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
      hello, 2 ¦ (s,n)->s.repeat(n) ¦ hellohello
      [1 2 3] ¦ a->a.length ¦ 3
      [a, b] ¦ a->a.length ¦ 2
      1, 2, 3 ¦ a->a.length ¦ 3
      0x10 ¦ n->n+1 ¦ 17
      0x10 ¦ s->s.length() ¦ 4
      True ¦ s->+s.charAt(0) ¦ 84
      +5, 0x2 ¦ (String s,int n)->s.length()*n ¦ 4
      3 ¦ int g(int n){return n*2;}int f(int n){return g(n)+1;} ¦ 7
      """)
  void runReadsItsInputAsAPasteWould(String typed, String entry, String result) {
    assertThat(run(typed, "run", file("f.java", entry)).out()).isEqualTo(result + "\n");
  }

  @Test
  void runSaysWhatItHadToGuess() {
    assertThat(run("\"ab\"", "run", file("q.java", "(int[]a)->a.length")).err())
        .contains("character codes");
    assertThat(run("[1,2,3", "run", file("a.java", "a->a.length")).err())
        .contains("character codes");
    assertThat(
            run("1", "run", file("m.java", "int g(int n){return 1;}int f(int n){return g(n);}"))
                .err())
        .contains("f is called");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
      ab, 2 -> abab ¦ ab, 2 ¦ (s,n)->s.repeat(n)
      1, 2, 3 -> 3⏎4 -> 1 ¦ 1, 2, 3 ¦ a->a.length
      1e3, 2 -> 6⏎ab, 1 -> 2 ¦ 1e3, 2 ¦ (s,n)->s.length()*n
      """)
  void runFindsTheCaseThatIsTyped(String cases, String typed, String entry) {
    Path tests = file("c.txt", cases.replace('⏎', '\n'));

    assertThat(run(typed, "run", "--tests", tests, file("f.java", entry)).err())
        .endsWith("\npass\n");
  }

  @Test
  void runGivesAProgramItsBytesAsTheyAre() {
    Path count =
        file(
            "C.java",
            "class C{public static void main(String[]a)throws Exception{System.out.print(System.in.readAllBytes().length);}}");

    assertThat(run("1 2", "run", count).out()).isEqualTo("3");
    assertThat(run("1 2\r\n", "run", count).out()).isEqualTo("5");
  }

  @Test
  void runAsksAReferenceThatHasNoTests() {
    Path brute = file("Brute.java", SUM.formatted("Long"));
    Path sum = file("Sol.java", SUM.formatted("Int"));

    assertThat(run("1 2", "run", sum, "--reference", brute))
        .isEqualTo(new CommandRun(0, "3\n", "pass\n"));
    assertThat(run("2000000000 2000000000", "run", sum, "--reference", brute).err())
        .contains("wrong-answer");
    assertThat(run("x", "run", sum, "--reference", brute).err()).startsWith("There is no verdict");
  }

  @Test
  void aBadInputIsNotTheFaultOfTheReference() {
    Path length = file("L.java", "a->a.length");

    CommandRun bad =
        run("x y", "run", "--tests", file("c.txt", "[1,2] -> 2"), "--reference", length, length);

    assertThat(bad.err()).contains("The input does not fit");
    assertThat(bad.err()).doesNotContain("dev.birdie");
  }

  @Test
  void aProgramOnFilesIsToldOfTheOptionsThatNameThem() {
    Fixtures.assumeSandbox();
    file("t/I.1", "4");
    file("t/O.1", "4");
    String source =
        "class M{public static void main(String[]a)throws Exception{System.out.print(new java.util.Scanner(new java.io.File(\"m.in\")).next());}}";

    assertThat(run(source, "check", "--tests", folder.resolve("t"), "-").out())
        .contains("add --input-file NAME and --output-file NAME");
  }

  @Test
  void listsInBlocksStillPassOnceTheyAreAPuzzle() {
    Path cases = file("c.txt", "Input:\n[1,2,3]\n2\nOutput:\n6\n\nInput:\n[]\n5\nOutput:\n0");
    run("", "init");
    run("", "new", "p", "--from", cases);

    assertThat(run("(a,k)->a.length*k", "check", "p", "-").exit()).isEqualTo(0);
    assertThat(run("(a,k)->6", "check", "p", "-").exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Thread.yield();", "Runtime.version();"})
  void runShowsAllOfStderrInEveryLane(String ticket) {
    Fixtures.assumeSandbox();
    Path noisy = file("n.java", "n->{" + ticket + "System.err.print(\"x\".repeat(n));return 1;}");

    assertThat(run("300000", "run", noisy))
        .isEqualTo(new CommandRun(0, "1\n", "x".repeat(300_000) + "\n"));
  }

  @Test
  void aPasteBecomesAPuzzleOnWhichRunGivesAVerdict() throws IOException {
    Path cases = file("c.txt", "[1,2], 2 -> 6\n[5], 1 -> 5");
    Path right = file("R.java", "(a,k)->java.util.Arrays.stream(a).sum()*k");
    Path wrong = file("W.java", "(a,k)->a.length>1?6:5");
    run("", "init");

    assertThat(run("", "new", "p", "--from", cases, "--reference", right).exit()).isEqualTo(0);

    assertThat(Files.readString(folder.resolve("reference/p/puzzle.toml")))
        .contains("a: int[1..2] 1..5");
    assertThat(run("[2,2], 2", "run", "p", right)).isEqualTo(new CommandRun(0, "8\n", "pass\n"));
    assertThat(run("[2,2], 2", "run", "p", wrong))
        .isEqualTo(new CommandRun(1, "6\n", "wrong-answer: expected\n8\n"));
    assertThat(run("[9], 9", "run", "--tests", cases, right).err()).contains("There is no verdict");
    assertThat(run("", "check", "p", right, "--tolerance=1").exit()).isEqualTo(2);
  }

  @Test
  void trimAndPostTakeAPaste() throws IOException {
    Path cases = file("c.txt", "1, 2 -> 3\n2, 2 -> 4");

    assertThat(run("(a, b) -> a + b", "trim", "--tests", cases, "--seconds=600", "-").out())
        .doesNotContain(" ");
    String post = run("a->b->a+b", "post", "--tests", cases, "-").out();

    assertThat(post).contains("System.out.print(\"1, 2 -> \")");
    assertThat(post).contains("## Ungolfed");
    List<String> fields = linked(post);
    assertThat(fields.get(0)).isEqualTo("java");
    assertThat(fields.get(4)).isEqualTo("a->b->a+b");
    assertThat(post).contains(fields.get(6));
  }

  @Test
  void aProgramWithNoMainIsNotPostedUnderAJavaThatCannotRunIt() throws IOException {
    String post =
        run("enum A{A;{System.out.print(1);}}", "post", "--tests", file("c.txt", "0 -> 1"), "-")
            .out();

    assertThat(post).startsWith("# Java 6, 32 bytes");
    assertThat(linked(post).get(2)).contains("Class.forName(\"A\")");
  }

  private static List<String> linked(String post) throws IOException {
    byte[] packed =
        Base64.getUrlDecoder().decode(post.replaceAll("(?s).*run\\?1=([\\w-]+)\\).*", "$1"));
    DataInputStream in =
        new DataInputStream(
            new InflaterInputStream(new ByteArrayInputStream(packed), new Inflater(true)));
    assertThat(in.read()).isEqualTo(0x9b);
    List<String> fields = new ArrayList<>();
    while (in.read() == 0xdb) {
      fields.add(new String(in.readNBytes(in.readInt()), UTF_8));
    }
    assertThat(fields).hasSize(11);
    return fields;
  }
}
