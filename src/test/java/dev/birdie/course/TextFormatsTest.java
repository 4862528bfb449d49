package dev.birdie.course;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Iterables;
import dev.birdie.files.NaturalOrder;
import dev.birdie.files.TextFile;
import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Case files as editors save them, and the order of their names. */
class TextFormatsTest {
  private static String normalise(byte[] bytes) {
    return new String(TextFile.normalise(bytes, "a.in"), UTF_8);
  }

  @Property(seed = "1", tries = 300)
  void everyWayOfSavingGivesTheCleanText(
      @ForAll("lines") List<String> lines,
      @ForAll boolean mark,
      @ForAll boolean crlf,
      @ForAll boolean ended) {
    String end = crlf ? "\r\n" : "\n";
    boolean needsEnd = ended || Iterables.getLast(lines).isEmpty();
    String saved = (mark ? "\uFEFF" : "") + String.join(end, lines) + (needsEnd ? end : "");
    assertThat(normalise(saved.getBytes(UTF_8))).isEqualTo(String.join("\n", lines) + "\n");
  }

  @Provide
  Arbitrary<List<String>> lines() {
    return Arbitraries.strings().withChars("a é\t").ofMaxLength(3).list().ofMinSize(1).ofMaxSize(4);
  }

  @Test
  void anEmptyFileStaysEmpty() {
    assertThat(normalise(new byte[0])).isEmpty();
    assertThat(normalise("\uFEFF".getBytes(UTF_8))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "ISO-8859-1"})
  void otherEncodingsAreRefused(String charset) throws IOException {
    byte[] bytes = (charset.startsWith("ISO") ? "é\n" : "1 2\n").getBytes(charset);
    assertThat(assertThrows(BadInputException.class, () -> normalise(bytes)))
        .hasMessageThat()
        .contains("Save it as UTF-8");
  }

  @Test
  void carriageReturnsAloneAreRefused() {
    assertThat(assertThrows(BadInputException.class, () -> normalise("1\r2\r".getBytes(UTF_8))))
        .hasMessageThat()
        .contains("CR alone");
  }

  @Property(seed = "1", tries = 500)
  void naturalOrderIsThatOfNumbersPaddedWithZeros(
      @ForAll("names") String one, @ForAll("names") String other) {
    Function<String, String> padded =
        name ->
            Pattern.compile("\\d+")
                .matcher(name)
                .replaceAll(digits -> "0".repeat(9 - digits.group().length()) + digits.group());
    int expected =
        Comparator.comparing(padded).thenComparing(Comparator.naturalOrder()).compare(one, other);
    assertThat(Integer.signum(NaturalOrder.INSTANCE.compare(one, other)))
        .isEqualTo(Integer.signum(expected));
  }

  @Provide
  Arbitrary<String> names() {
    return Arbitraries.strings().withChars("019a-").ofMaxLength(5);
  }
}
