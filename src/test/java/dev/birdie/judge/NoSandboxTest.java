package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.birdie.judge.DoublingPuzzle.Lane.FRESH;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.DoublingPuzzle.literal;
import static dev.birdie.judge.Verdict.REFUSED;
import static dev.birdie.judge.Verdict.WRONG_ANSWER;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.Course;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Engine.Trust;
import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What is left where the kernel offers no sandbox. */
class NoSandboxTest extends WithDoublingPuzzle {

  private static Engine wary;

  @BeforeAll
  static void startEngine() {
    wary = Fixtures.unconfined(Trust.NONE);
  }

  @AfterAll
  static void closeEngine() {
    wary.close();
  }

  @Test
  void theShippedEntriesPass() throws IOException {
    for (String puzzle : Fixtures.SHIPPED.puzzleNames()) {
      Judge judge = new Judge(wary, Fixtures.SHIPPED.puzzle(puzzle));
      List<Entry> entries;
      try (Stream<Path> files = Files.walk(Path.of("golf", puzzle))) {
        entries =
            files
                .filter(file -> file.toString().endsWith(".java"))
                .map(Entry::read)
                .filter(entry -> entry.declarations().java().orElse(0) <= wary.jdk().release())
                .toList();
      }
      assertThat(entries).isNotEmpty();
      for (Entry entry : entries) {
        Scorecard card = judge.examine(entry, new Sampling(5, 1), List.of());
        assertWithMessage(entry.text().text()).that(card.failure()).isEmpty();
      }
    }
  }

  @Test
  void freshLaneCodeIsRefusedUntilItIsTrusted() {
    Path planted = folder.resolve("planted");
    Entry entry = FRESH.entry("new File(" + literal(planted) + ").createNewFile(); answer();");
    Scorecard refused = on(wary).judge(entry);
    assertThat(refused.verdict()).isEqualTo(REFUSED);
    assertThat(refused.summary()).containsMatch("Runtime.version.*this kernel has none.*--trust");
    assertThat(Files.exists(planted)).isFalse();
    try (Engine trusting = Fixtures.unconfined(Trust.FULL)) {
      assertThat(on(trusting).judge(entry).failure()).isEmpty();
    }
    assertThat(Files.exists(planted)).isTrue();
  }

  @Test
  void theWarmLaneAloneKeepsFilesOutOfReach() throws IOException {
    Path file = Fixtures.write(folder.resolve("notes"), "42");
    String code =
        """
        try { System.out.print(Files.readString(Path.of(FILE))); } catch (IOException e) {}
        try (var out = new PrintWriter(FILE)) { out.print(1); } catch (IOException e) {}
        new File(FILE).delete();
        """;
    Scorecard card = on(wary).judge(WARM.entry(code.replace("FILE", literal(file))));
    assertThat(card.verdict()).isEqualTo(WRONG_ANSWER);
    assertThat(Files.readString(file)).isEqualTo("42");
  }

  @Test
  void aCoursesOwnFreshLaneCodeIsRefusedToo() {
    doubling.write("reference/p/Checker.java", FRESH.source("System.exit(42);"));
    BadInputException fault =
        assertThrows(BadInputException.class, () -> on(wary).judge(WARM.entry("answer();")));
    assertThat(fault).hasMessageThat().contains("--trust");
  }

  private Judge on(Engine engine) {
    return new Judge(engine, Course.at(doubling.course()).puzzle("p"));
  }
}
