package dev.birdie.web.page;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.report.Difference.Fate;
import dev.birdie.report.Difference.Piece;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

final class SourceDiffTest {
  @Property(seed = "1", tries = 200)
  void bothVersionsCanBeReadFromThePieces(
      @ForAll @Chars({'a', 'b', '+', '\n'}) @StringLength(max = 3000) String before,
      @ForAll @Chars({'a', 'b', '+', '\n'}) @StringLength(max = 3000) String after) {
    List<Piece> pieces = SourceDiff.of(before, after);

    assertThat(without(Fate.ADDED, pieces)).isEqualTo(before);
    assertThat(without(Fate.REMOVED, pieces)).isEqualTo(after);
  }

  @Test
  void marksWholeWordsAndCharacters() {
    assertThat(SourceDiff.of("sum+😀", "s+😁"))
        .containsExactly(
            new Piece(Fate.REMOVED, "sum"),
            new Piece(Fate.ADDED, "s"),
            new Piece(Fate.KEPT, "+"),
            new Piece(Fate.REMOVED, "😀"),
            new Piece(Fate.ADDED, "😁"))
        .inOrder();
  }

  private static String without(Fate fate, List<Piece> pieces) {
    return pieces.stream()
        .filter(each -> each.fate() != fate)
        .map(Piece::text)
        .collect(Collectors.joining());
  }
}
