package dev.birdie.report;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.TestCase;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Verdict;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.EntryText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class TextSafetyTest {
  private static String failure(String input, String expected, String actual) {
    Failure problem =
        new Failure.FailedCase(
            Verdict.WRONG_ANSWER,
            TestCase.generated(input, input.getBytes(UTF_8), expected.getBytes(UTF_8)),
            actual,
            actual,
            0,
            actual,
            List.of(),
            Optional.of(input),
            Optional.empty());
    return FailureText.of(problem, EntryText.of("x"), Style.PLAIN);
  }

  @Property(seed = "1", tries = 500)
  void noControlCharacterReachesTheTerminal(
      @ForAll @Chars({'a', ' ', '\n', '\r', '\033', '\u009b', '\u202e', '\b'}) String one,
      @ForAll @Chars({'a', ' ', '\n', '\r', '\033', '\u009b', '\u202e', '\b'}) String other) {
    String all =
        failure(one, one, other)
            + new TextTable("name").add(one).asText()
            + Json.write(Map.of("text", other));

    assertThat(all).doesNotContainMatch("[\r\033\u009b\u202e\b]");
  }

  @Test
  void showsSpacesThatWouldBeInvisible() {
    assertThat(failure("# \n", "4\n", " 4\r\n")).contains("expected  4\nactual    ·4␍\n");
  }

  @Test
  void showsALongOutputWhereItFirstDiffers() {
    String same = "line\n".repeat(5000);

    String shown = failure("x", same + "right\n", same + "wrong\n");

    assertThat(shown).contains("from line 4999\n  line\n  line\n- right\n+ wrong\n");
  }

  @Test
  void pointsAtAnErrorInAWindowOfALongLine() {
    String source = "a".repeat(100) + "X" + "b".repeat(100);
    Failure problem = new Failure.CompileErrors(List.of(new CompileMessage(100, "", "bad")));

    List<String> lines =
        FailureText.of(problem, EntryText.of(source), Style.PLAIN).lines().toList();

    assertThat(lines.get(0)).isEqualTo("line 1, column 101: bad");
    assertThat(lines.get(1).length()).isLessThan(80);
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('X'));
  }

  @Test
  void cellsStayTextInSpreadsheetsAndMarkdown() {
    TextTable table =
        new TextTable("golfer", "bytes").add("=1+1", 1).add("a,\"b\"", 2).add("<b>|*", 3);

    assertThat(table.asCsv()).isEqualTo("golfer,bytes\n'=1+1,1\n\"a,\"\"b\"\"\",2\n<b>|*,3\n");
    assertThat(table.asMarkdown()).contains("| \\<b\\>\\|\\* | 3 |");
  }
}
