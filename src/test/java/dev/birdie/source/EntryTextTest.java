package dev.birdie.source;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class EntryTextTest {
  @Test
  void countsBytesInUtf8AndCharsInCodePoints() {
    EntryText text = EntryText.of("é😀 \n");

    assertThat(text.bytes()).isEqualTo(7);
    assertThat(text.chars()).isEqualTo(3);
  }

  @Test
  void refusesWhatIsEmptyOrNotUtf8() {
    for (byte[] bytes :
        List.of("é".getBytes(ISO_8859_1), "s->1".getBytes(UTF_16), " \r\n".getBytes(UTF_8))) {
      assertThat(assertThrows(BadInputException.class, () -> EntryText.decode(bytes, "E.java")))
          .hasMessageThat()
          .startsWith("E.java is");
    }
  }

  @Property(seed = "1", tries = 300)
  void theWayAnEditorSavesItMakesNoDifference(
      @ForAll @Chars({'a', 'é', ' ', '\n', ';'}) String text) {
    EntryText saved = EntryText.of("\uFEFF" + text.replace("\n", "\r\n") + "\r\n");

    assertThat(saved).isEqualTo(EntryText.of(text));
  }

  @Property(seed = "1", tries = 1000)
  void whatIsStoredReadsBackTheSame(@ForAll @Chars({'a', '\r', '\n', '\uFEFF'}) String text) {
    EntryText once = EntryText.of(text);

    assertThat(EntryText.of(once.text())).isEqualTo(once);
  }
}
