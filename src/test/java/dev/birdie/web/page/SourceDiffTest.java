package dev.birdie.web.page;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.web.page.SourceDiff.Edit;
import dev.birdie.web.page.SourceDiff.Piece;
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

    assertThat(without(Edit.ADDED, pieces)).isEqualTo(before);
    assertThat(without(Edit.REMOVED, pieces)).isEqualTo(after);
  }

  @Test
  void marksWholeWordsAndCharacters() {
    assertThat(SourceDiff.of("sum+😀", "s+😁"))
        .containsExactly(
            new Piece(Edit.REMOVED, "sum"),
            new Piece(Edit.ADDED, "s"),
            new Piece(Edit.KEPT, "+"),
            new Piece(Edit.REMOVED, "😀"),
            new Piece(Edit.ADDED, "😁"))
        .inOrder();
  }

  private static String without(Edit edit, List<Piece> pieces) {
    return pieces.stream()
        .filter(each -> each.edit() != edit)
        .map(Piece::text)
        .collect(Collectors.joining());
  }
}
