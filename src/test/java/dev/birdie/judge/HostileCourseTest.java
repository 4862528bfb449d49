package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.Gauntlet.Lane.WARM;
import static dev.birdie.judge.Gauntlet.USUAL_INPUTS;
import static dev.birdie.judge.Gauntlet.literal;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.judge.Gauntlet.Lane;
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
class HostileCourseTest extends GauntletTest {
  private static final String PRIVATE = "kept private";

  private Path file;

  @BeforeEach
  void writeHonestPrograms() {
    Fixtures.assumeSandbox();
    file = Fixtures.write(folder.resolve("notes"), PRIVATE);
    gauntlet.configure(USUAL_INPUTS + "generated-cases = 1\ntime-limit = 0.5", "");
    gauntlet.write("reference/p/Solver.java", WARM.source("answer();"));
    gauntlet.write("reference/p/Generator.java", WARM.source("System.out.println(5);"));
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
    gauntlet.write("reference/p/" + program, lane.source(code));
    Judge judge = gauntlet.judge();
    BadInputException fault =
        assertThrows(BadInputException.class, () -> judge.judge(WARM.entry("answer();")));
    assertThat(fault).hasMessageThat().contains("The course is broken");
    gauntlet.assertGoodEntryPasses(lane);
    return fault.getMessage();
  }
}
