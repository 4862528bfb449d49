package dev.birdie.course.settings;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RoundTest {
  private static final Instant END = Instant.parse("2030-05-17T16:00:00Z");

  @TempDir Path root;

  private Round read(String toml) throws IOException {
    Files.writeString(root.resolve(Round.FILE), toml);
    return Round.read(root);
  }

  @Test
  void aCourseWithNoSettingsIsAlwaysInPlayAndHidesSource() {
    Round round = Round.read(root);

    assertThat(round.hasStarted(Instant.EPOCH)).isTrue();
    assertThat(round.hasEnded(Instant.MAX)).isFalse();
    assertThat(round.showsSource(Instant.MAX)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "end = 2030-05-17T18:00:00+02:00",
        "end = 2030-05-17 16:00:00Z",
        "\uFEFFend = \"2030-05-17T16:00Z\"\r\n"
      })
  void sourceIsShownFromTheMomentThatEntriesAreLate(String toml) throws IOException {
    Round round = read(toml);

    assertThat(round.hasEnded(END.minusMillis(1))).isFalse();
    assertThat(round.showsSource(END.minusMillis(1))).isFalse();
    assertThat(round.hasEnded(END)).isTrue();
    assertThat(round.showsSource(END)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "end = 2030-05-17T18:00:00, an offset",
    "ends = 2030-05-17T18:00:00Z, Did you mean end?",
    "start = 2031-01-01T00:00:00Z;end = 2030-01-01T00:00:00Z, not after the start",
    "open-source = true;end = 2030-01-01T00:00:00Z, before the end"
  })
  void aMistakeIsNamed(String toml, String message) {
    assertThat(assertThrows(BadInputException.class, () -> read(toml.replace(';', '\n'))))
        .hasMessageThat()
        .contains(message);
  }
}
