package dev.birdie.course.paste;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.TestCase;
import dev.birdie.source.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasteTest {
  private static Paste read(String text) throws IOException {
    return Paste.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "cases");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      1 -> 2⏎3 4⏎5 -> 6 ¦ line 2: it has no arrow
      1 -> 2⏎3 -> 4 -> 5 ¦ line 2: it has 2 arrows
      [1,2] -> 3⏎[1,2 -> 3 ¦ line 2: `[1,2` is no literal
      [1,2] -> 3⏎[1 2,3] -> 3 ¦ line 2: `[1 2,3]` is no literal
      [1], 2 -> 3⏎[1] -> 3 ¦ line 2: it has 1 arguments
      "a" -> 1⏎"b -> 2 ¦ line 2: `"b` is not one string
      “a” -> 1 ¦ line 1: it has a curly quote
      Input⏎1⏎Output⏎2⏎Input⏎3 ¦ line 6: this input has no Output
      7⏎Truthy⏎1 ¦ line 1: it is under neither
      a|b⏎--|--⏎1|2|3 ¦ line 3: it does not have the 2 columns
      [1,2,3 -> 3 ¦ line 1: `[1,2,3` is no list
      Input:⏎1⏎Output:⏎Dear Bob⏎Note: pay⏎Bye ¦ line 5: it may be a heading or a line
      Truthy⏎ab⏎Note: it is⏎short⏎Falsy⏎abc ¦ line 4: it may be an input or more of the note
      1 -> ..#⏎...⏎2 -> #.. ¦ line 2: it has no arrow
      some prose ¦ has no cases
      """)
  void aLineThatCannotBeReadIsNamed(String paste, String message) {
    assertThat(assertThrows(BadInputException.class, () -> read(paste.replace('⏎', '\n'))))
        .hasMessageThat()
        .contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '§',
      textBlock =
          """
      007 -> 1⏎1 -> 2 ¦ 007 ¦ line 1: `007` is read as text
      1 -> 2⏎2 -> 3 or 4 ¦ 1 ¦ line 2: `3 or 4` is read as text
      3[a] -> aaa ¦ 3[a] ¦ line 1: it has a [ but is read as text
      Truthy⏎abc⏎Note: odd⏎Falsy⏎ab ¦ abc ¦ line 3: skipped
      # a b #⏎#     #⏎-> 4 ¦ # a b #⏎#     # ¦ line 1: read as the input's first row
      1 ->   *⏎2 ->  ** ¦ 1 ¦ lines 1, 2: the spaces before the answer are dropped
      (1,2) -> 3 ¦ 1⏎2 ¦ line 1: read as 2 arguments
      0x1F -> 1 ¦ 31 ¦ line 1: read as a number
      1 -> 1.50 ¦ 1 ¦ line 1: read as a number
      ab, 2 -> x ¦ ab⏎2 ¦ line 1: read as 2 arguments
      1,2 -> 3⏎4 -> 4 ¦ [1,2] ¦ line 2: has another number of values
      1,234 -> 3 ¦ 1⏎234 ¦ line 1: read as 2 arguments
          1 -> {1,2} ¦ 1 ¦ line 1: braces are read as a list
          Examples⏎Input⏎1⏎Output⏎2⏎Note⏎Easy. ¦ 1 ¦ lines 1, 6, 7: skipped
          (1,2) -> 3⏎(1,2,3) -> 6 ¦ [1,2] ¦ line 1: a tuple is read as one list
      a->b -> 1 ¦ a->b ¦ line 1: split at the arrow
      Cases:⏎1 -> 2 ¦ 1 ¦ line 1: skipped
      1 -> 2⏎1 -> 3 ¦ 1 ¦ line 2: has the input of line 1
      """)
  void aDecisionIsToldWithItsLine(String text, String firstInput, String note) throws IOException {
    Paste paste = read(text.replace('⏎', '\n'));

    assertThat(paste.cases().get(0).inputText()).isEqualTo(firstInput.replace('⏎', '\n') + "\n");
    assertThat(String.join("\n", paste.reading())).contains(note);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
      1 -> 1 (odd)⏎2 -> 2 (even) ¦ 1 ¦ 1 (odd)
      7 -> 3 (1)⏎6 -> 3 ¦ 7 ¦ 3 (1)
      4 -> 8 // 2⏎1 -> 1 ¦ 4 ¦ 8 // 2
      3 -> 3 ###⏎0 -> 0 ¦ 3 ¦ 3 ###
      1 -> 1,⏎2 -> 2, ¦ 1 ¦ 1,
      1  2  # one⏎2  4 ¦ 1 ¦ 2
      + 1 2 -> 3⏎* 2 3 -> 6 ¦ + 1 2 ¦ 3
      3. a -> 1⏎7. b -> 2 ¦ 3. a ¦ 1
      Case|n|Output⏎-|--|-⏎up|1|A⏎low|1|a ¦ up⏎1 ¦ A
      kitten, sitting -> 3 ¦ kitten⏎sitting ¦ 3
      Input:⏎1⏎Output:⏎a⏎---⏎Input:⏎2⏎Output:⏎b⏎--- ¦ 1 ¦ a⏎---
      Truthy⏎10⏎01⏎⏎111⏎111⏎111⏎Falsy⏎11⏎00 ¦ 10⏎01 ¦ true
      """)
  void onlyWhatIsNoDataIsDropped(String text, String input, String answer) throws IOException {
    TestCase first = read(text.replace('⏎', '\n')).cases().get(0);

    assertThat(first.inputText()).isEqualTo(input.replace('⏎', '\n') + "\n");
    assertThat(first.expectedText()).isEqualTo(answer.replace('⏎', '\n') + "\n");
  }

  @Test
  void anyTextGivesAPuzzleOrAMessage() throws IOException {
    String[] pieces =
        ("\n¦\n¦\n¦\n\n¦ -> ¦ -> ¦ -> ¦=>¦→¦[¦]¦[1,2]¦[[1],[]]¦(¦)¦{¦\"¦'¦\"a\"¦'''¦\\¦,¦, ¦ ¦  ¦\t¦|¦--|--\n¦1¦2¦-3¦007¦1e999¦.5¦"
                + "99999999999999999999¦true¦None¦x¦x = ¦f(¦# ¦`¦```\n¦Input:¦Output:¦Input\n¦Output\n¦Truthy\n¦Falsy:¦Note: ¦---\n¦- ¦1. ¦;¦ (a)¦True\n¦False\n¦é¦😀¦\"\\ud800\"¦\1¦\r")
            .split("¦");
    Random random = new Random(14);
    int puzzles = 0;
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(14), 0, pieces.length).forEach(at -> text.append(pieces[at]));
      try {
        Paste paste = read(text.toString());
        for (TestCase each : paste.cases()) {
          assertWithMessage(text.toString())
              .that(paste.shape().problem(each.inputText()))
              .isEmpty();
        }
        puzzles++;
      } catch (BadInputException e) {
        assertWithMessage(text.toString()).that(e.getMessage()).startsWith("cases");
      } catch (RuntimeException e) {
        throw new AssertionError(text.toString(), e);
      }
    }
    assertThat(puzzles).isGreaterThan(1000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[", "\"\\", " ", "1,", "->", "a\n", "|"})
  void aLongRunGivesAPuzzleOrAMessage(String piece) throws IOException {
    try {
      assertThat(read("x" + piece.repeat(100_000) + " -> 1").cases()).hasSize(1);
    } catch (BadInputException e) {
      assertThat(e).hasMessageThat().startsWith("cases, line");
    }
  }
}
