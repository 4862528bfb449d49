package dev.birdie.trim;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.MoreFiles;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.Lexer;
import dev.birdie.worker.javac.FormFinder;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.javac.Outline;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Trims ten readable solutions, and runs each result with plain javac and java. */
@Tag("soak")
class TrimStudyTest {
  private static final Path SOLUTIONS = Path.of("src/test/resources/dev/birdie/trim/readable");
  private static final int NEW_CASES = 20;
  private static final Map<String, String> ARGUMENTS =
      Map.of(
          "char[][]", "in.lines().map(String::toCharArray).toArray(char[][]::new)",
          "java.lang.String[]", "in.lines().toArray(String[]::new)",
          "java.util.List<java.lang.String>", "in.lines().toList()",
          "int[]",
              "java.util.Arrays.stream(in.strip().split(\" \")).mapToInt(Integer::parseInt).toArray()");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> readableSolutionsShrinkToTwoFifths() throws IOException {
    try (Stream<Path> files = Files.walk(SOLUTIONS)) {
      return files.filter(Files::isRegularFile).sorted().toList().stream()
          .map(file -> dynamicTest(file.toString(), () -> study(file)));
    }
  }

  private void study(Path file) throws IOException, InterruptedException {
    long start = System.nanoTime();
    // New workers, as the command has.
    try (Engine engine = Engine.start()) {
      Judge judge =
          new Judge(engine, Fixtures.SHIPPED.puzzle(file.getParent().getFileName().toString()));
      Trimmed.Offer offer =
          (Trimmed.Offer)
              new Trim(engine, judge, new Trim.Aim(false, false))
                  .run(Entry.read(file), Duration.ofSeconds(20), event -> {});
      double seconds = (System.nanoTime() - start) / 1e9;
      double share = (double) offer.after().bytes() / offer.before().bytes();
      Scorecard card = judge.judge(Entry.of(offer.after().text()));
      System.out.printf(
          "| %s | %s | %d | %d | %d | %.0f%% | %.1f |%n%s%n",
          SOLUTIONS.relativize(file),
          card.form().orElseThrow(),
          offer.before().bytes(),
          EntryText.of(Lexer.squeeze(offer.before().text())).bytes(),
          offer.after().bytes(),
          100 * share,
          seconds,
          offer.after());
      assertThat(card.passes()).isTrue();
      runPlainly(judge, card, MoreFiles.getNameWithoutExtension(file));
      assertThat(share).isAtMost(0.4);
    }
  }

  private void runPlainly(Judge judge, Scorecard card, String name)
      throws IOException, InterruptedException {
    Path bin = Fixtures.ENGINE.jdk().home().resolve("bin");
    Path work = Files.createTempDirectory(folder, "plain");
    Path source = Files.writeString(work.resolve(name + ".java"), program(card));
    List<TestCase> cases = new ArrayList<>(judge.puzzle().cases());
    List<String> inputs = judge.generate(new SplittableRandom(1), 500, NEW_CASES);
    cases.addAll(judge.answer(inputs, index -> "new #" + index));
    // The first case goes through the source launcher; the rest are spared the compile.
    List<String> command = List.of(bin.resolve("java").toString(), source.toString());
    run(
        List.of(bin.resolve("javac").toString(), "-d", work + "/classes", source.toString()),
        new byte[0]);
    String main =
        card.form().orElseThrow() == Form.PROGRAM
            ? card.convention()
                .orElseThrow()
                .call()
                .entryPoint()
                .className()
                .replace(EntryPoint.WRAPPER, name)
            : "Main";
    for (TestCase each : cases) {
      assertWithMessage(each.label())
          .that(run(command, each.input()).strip())
          .isEqualTo(new String(each.expected(), UTF_8).strip());
      command = List.of(command.get(0), "-cp", work + "/classes", main);
    }
  }

  /** A program as it is, or a function with a main that hands it stdin. */
  private static String program(Scorecard card) {
    String text = card.text().text();
    if (card.form().orElseThrow() == Form.PROGRAM) {
      return text;
    }
    Call call = card.convention().orElseThrow().call();
    String type = call.signature().types().get(0).javaName();
    Outline outline = FormFinder.outline(new Javac(), text, Javac.FEATURE);
    String name = call.entryPoint().member();
    int importsEnd;
    String members;
    if (outline instanceof Outline.Lambda lambda) {
      importsEnd = lambda.importsEnd();
      members =
          "java.util.function.Function<"
              + type
              + ",Object> entry="
              + text.substring(importsEnd)
              + ";";
      name = "entry.apply";
    } else {
      importsEnd = ((Outline.Members) outline).importsEnd();
      members = text.substring(importsEnd);
      name = name.substring(0, name.indexOf('('));
    }
    return """
        %s class Main { %s
          public static void main(String[] arguments) throws Exception {
            String in = new String(System.in.readAllBytes());
            System.out.println(new Main().%s(%s));
          }
        }
        """
        .formatted(text.substring(0, importsEnd), members, name, ARGUMENTS.get(type));
  }

  private String run(List<String> command, byte[] stdin) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command)
            .redirectInput(Files.write(folder.resolve("stdin"), stdin).toFile())
            .redirectError(folder.resolve("stderr").toFile())
            .start();
    String stdout = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.waitFor();
    assertWithMessage(Files.readString(folder.resolve("stderr"))).that(status).isEqualTo(0);
    return stdout;
  }
}
