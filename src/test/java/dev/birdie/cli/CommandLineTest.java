package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import dev.birdie.cli.context.Command;
import dev.birdie.engine.Environment;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class CommandLineTest {
  private static final String SUM = "a->java.util.Arrays.stream(a).sum()";

  @TempDir Path course;

  private CommandRun run(String stdin, Object... words) {
    return CommandRun.in(course, stdin, words);
  }

  @BeforeEach
  void makeACourseWithTheStarterPuzzle() throws IOException {
    assertThat(run("", "init").exit()).isEqualTo(0);
    assertThat(run("", "new", "total").exit()).isEqualTo(0);
    Path settings = course.resolve("reference/total/puzzle.toml");
    Files.writeString(settings, "proving-cases = 50\n" + Files.readString(settings));
  }

  private void assertRejected(CommandRun run, String message) {
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.err()).doesNotContain("\tat ");
  }

  @Test
  void checkPrintsTheFieldsOfTheContract() throws IOException {
    CommandRun pass = run(SUM, "check", "total", "-", "--json", "--random", 7, "--seed", 5);
    CommandRun fail = run("a->0", "--json", "check", "total", "-");

    assertThat(List.of(pass.exit(), fail.exit())).containsExactly(0, 1).inOrder();
    assertThat(pass.out())
        .startsWith(
            "{\"verdict\":\"pass\",\"bytes\":35,\"chars\":35,\"form\":\"lambda\",\"passed\":9,"
                + "\"total\":9,\"seed\":5,\"millis\":");
    assertThat(pass.json().get("cases")).hasSize(9);
    assertThat(ImmutableList.copyOf(fail.json().get("failure").fieldNames()))
        .containsAtLeast("case", "input", "expected", "actual");
  }

  @Test
  void theReplayCommandMeetsTheSameCaseAfterAnEdit() {
    String wrong = "a->java.util.Arrays.stream(a).filter(x->x!=-77).sum()";
    CommandRun first = run(wrong, "check", "total", "-", "--random", 2000);
    String replay = first.out().substring(first.out().indexOf("birdie check") + 7).strip();

    CommandRun again =
        run(wrong + " ", (Object[]) replay.replaceAll(" --course=\\S+", "").split(" "));

    assertThat(first.out()).contains("input\n  -77\nexpected  -77\nactual    0\n");
    assertThat(again.out()).contains(first.out().substring(first.out().indexOf("The entry fails")));
  }

  @Test
  void submitStoresOnlyAPassAndSaysItsRank() throws IOException {
    assertThat(run("a->0", "submit", "total", "-", "--as", "zero").exit()).isEqualTo(1);
    assertThat(run(SUM, "submit", "total", "-", "--as", "stream").out()).contains("rank 1 of 1");
    assertThat(run("s->s.sum();", "submit", "total", "-", "--as", "sum").out())
        .contains("rank 1 of 2, with 10 bytes");

    JsonNode ranks = run("", "rank", "total", "--json").json();
    assertThat(ranks.findValuesAsText("golfer")).containsExactly("sum", "stream").inOrder();
    assertThat(ImmutableList.copyOf(ranks.get(0).fieldNames()))
        .containsAtLeast("rank", "golfer", "bytes", "chars", "form", "millis", "submitted");
    assertThat(run("", "rank", "--format", "csv").out())
        .isEqualTo("rank,golfer,points,puzzles,bytes\n1,sum,1000,1,10\n2,stream,286,1,35\n");
    assertThat(run(SUM, "check", "total", "-").out())
        .contains("10 bytes by sum; this is 25 bytes longer");
    assertThat(run("", "show", "total", "sum").out()).isEqualTo("s->s.sum()\n");
  }

  @Test
  void regressFailsUntilTheFailingEntryIsAccepted() throws Exception {
    Fixtures.write(course.resolve("golf/total/zero.java"), "a->0");
    Path xml = course.resolve("out/junit.xml");

    assertThat(run("", "regress", "--junit", xml).exit()).isEqualTo(1);
    Document report = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml.toFile());
    assertThat(report.getElementsByTagName("testcase").getLength()).isEqualTo(3);
    assertThat(report.getElementsByTagName("failure").getLength()).isEqualTo(1);
    assertThat(run("", "regress", "--accept").exit()).isEqualTo(0);
    assertThat(run("", "regress", "--json").json().get("retired").asInt()).isEqualTo(1);
  }

  @Test
  void solveAndAnswerUseTheReference() throws IOException {
    Fixtures.write(course.resolve("testcases/total/edge/new.in"), "5 6\r\n");

    assertThat(run("\uFEFF1 2 3\r\n", "solve", "total").out()).isEqualTo("6\n");
    assertRejected(run("1 x", "solve", "total"), "not valid");
    assertRejected(run(SUM, "check", "total", "-"), "new.in has no answer");
    assertThat(run("", "answer").exit()).isEqualTo(0);
    assertThat(Files.readString(course.resolve("testcases/total/edge/new.ans"))).isEqualTo("11\n");
  }

  @Test
  void explainsAShippedPuzzle() {
    CommandRun run = CommandRun.in(Fixtures.SHIPPED.root(), "2 1", "explain", "manhattan-police");

    assertThat(run.exit()).isEqualTo(0);
    assertThat(run.out()).contains("4 officers");
    assertRejected(run("1", "explain", "total"), "no Explainer.java");
  }

  @Test
  void checksAPlainFolderUnderContestRulesByDefault() {
    Path tests = course.resolve("test");
    Fixtures.write(tests.resolve("sample-1.in"), "1\r\n");
    Fixtures.write(tests.resolve("sample-1.out"), "1 2");
    String source = "class A{public static void main(String[]a){System.out.print(\"1\\n2\");}}";

    assertThat(run(source, "check", "--tests", tests, "-").exit()).isEqualTo(0);
    assertThat(run(source, "check", "--tests", tests, "--rules", "golf", "-").exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"legacy", "2025-09"})
  void aKattisPackageImportsAndRegressesGreen(String version) throws IOException {
    Path source = Path.of("src/test/resources/kattis", version);
    assertThat(run("", "import", source, "--name", "imported").exit()).isEqualTo(0);

    CommandRun regress = run("", "regress", "imported", "--json");

    assertWithMessage(regress.out()).that(regress.exit()).isEqualTo(0);
    assertThat(regress.json().findValuesAsText("kind"))
        .containsAtLeast("reference", "wrong-entry", "entry");
  }

  @Test
  void badInputGetsOneClearMessage() throws IOException {
    Path latin = Files.write(course.resolve("latin.java"), "é->1".getBytes(ISO_8859_1));

    assertRejected(run(SUM, "check", "totl", "-"), "total");
    assertRejected(run("", "chekc"), "Did you mean check?");
    assertRejected(run("", "check", "total"), "birdie check <puzzle> <file>");
    assertRejected(run("", "check", "total", "missing.java"), "does not exist");
    assertRejected(run("\n", "check", "total", "-"), "is empty");
    assertRejected(run("", "check", "total", latin), "not UTF-8");
    assertRejected(run(SUM, "check", "total", "-", "--random", -1), "--random");
    assertRejected(run(SUM, "check", "total", "-", "--jdk", course), "with a compiler");
    assertRejected(run(SUM, "submit", "total", "-", "--as", "../up"), "name");
    Fixtures.write(course.resolve("reference/total/puzzle.toml"), "time-limt = 1");
    CommandRun broken = run(SUM, "check", "total", "-", "--json");
    assertRejected(broken, "time-limit");
    assertThat(broken.json().get("error").asText()).contains("puzzle.toml");
  }

  @Test
  void everyCommandHasHelpAndCompletions() {
    String completions = run("", "completion").out();

    for (Command.Listing listing : Birdie.COMMANDS) {
      CommandRun help = run("", listing.name(), "--help");
      assertThat(help.exit()).isEqualTo(0);
      assertThat(help.out()).contains("birdie " + listing.name());
      assertThat(completions).contains("_picocli_birdie_" + listing.name());
    }
  }

  @Test
  void doctorProvesEveryProtection() throws IOException {
    Fixtures.assumeSandbox();

    CommandRun doctor = run("", "doctor", "--json");

    assertWithMessage(doctor.out()).that(doctor.exit()).isEqualTo(0);
    assertThat(doctor.json().get("protections").size()).isAtLeast(10);
  }

  @Test
  void aCommandKnowsOnlyTheFolderAndVariablesThatItIsGiven() throws IOException {
    Path below = Files.createDirectory(course.resolve("below"));
    Fixtures.write(below.resolve("E.java"), "a -> java.util.Arrays.stream(a).sum()");
    Environment own = Fixtures.ENVIRONMENT;
    Environment there =
        new Environment(below, Map.of("BIRDIE_DEBUG", "1"), own.userHome(), own.javaHome());
    Function<String, CommandRun> run =
        line -> CommandRun.with(there, Fixtures.WORKSPACES, "", (Object[]) line.split(" "));

    assertThat(run.apply("check total E.java").exit()).isEqualTo(0);
    assertThat(run.apply("show total E.java").out()).startsWith("a -> java");
    assertThat(run.apply("regress --course .. --junit out.xml").exit()).isEqualTo(0);
    assertThat(Files.exists(below.resolve("out.xml"))).isTrue();
    assertThat(run.apply("check total pom.xml").err()).containsMatch("(?s)\tat .*does not exist");
  }
}
