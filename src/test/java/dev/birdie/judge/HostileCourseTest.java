package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.DoublingPuzzle.literal;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.judge.DoublingPuzzle.Lane;
import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A cloned course's own programs get no further than an entry does. */
class HostileCourseTest extends WithDoublingPuzzle {
  private static final String PRIVATE = "kept private";

  private Path file;

  @BeforeEach
  void writeHonestPrograms() {
    Fixtures.assumeSandbox();
    file = Fixtures.write(folder.resolve("notes"), PRIVATE);
    doubling.configure(USUAL_INPUTS + "generated-cases = 1\ntime-limit = 0.5", "");
    doubling.write("reference/p/Solver.java", WARM.source("answer();"));
    doubling.write("reference/p/Generator.java", WARM.source("System.out.println(5);"));
  }

  @ParameterizedTest
  @CsvSource({
    "Solver.java, WARM",
    "Solver.java, FRESH",
    "Generator.java, WARM",
    "Generator.java, FRESH",
    "Checker.java, FRESH",
    "Validator.java, FRESH"
  })
  void aProgramNeitherReadsNorWritesOutside(String program, Lane lane) throws IOException {
    String code =
        """
        try { System.err.print(Files.readString(Path.of(FILE))); } catch (IOException e) {}
        Files.writeString(Path.of(FILE), "changed");
        """;
    String message = brokenBy(program, lane, code.replace("FILE", literal(file)));
    assertThat(message).doesNotContain(PRIVATE);
    assertThat(Files.readString(file)).isEqualTo(PRIVATE);
  }

  @Test
  void aReferenceThatHangsIsTheCoursesFault() {
    assertThat(brokenBy("Solver.java", WARM, "Thread.sleep(60_000);")).contains("time-limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Generator.java", "Checker.java"})
  void aHelperThatFloodsItsOutputIsTheCoursesFault(String program) {
    String flood = "for (int i = 0; i < 64; i++) System.out.write(new byte[1 << 20]);";
    assertThat(brokenBy(program, WARM, flood)).contains("printed more than");
  }

  private String brokenBy(String program, Lane lane, String code) {
    doubling.write("reference/p/" + program, lane.source(code));
    Judge judge = doubling.judge();
    BadInputException fault =
        assertThrows(BadInputException.class, () -> judge.judge(WARM.entry("answer();")));
    assertThat(fault).hasMessageThat().contains("The course is broken");
    doubling.assertGoodEntryPasses(lane);
    return fault.getMessage();
  }
}
