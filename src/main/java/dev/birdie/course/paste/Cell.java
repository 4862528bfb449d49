package dev.birdie.course.paste;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.birdie.shape.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The text of an argument, of several, or of an answer.
 *
 * @param isBlock whether it had lines of its own, so that its white space counts
 */
record Cell(int line, String text, boolean isBlock) {
  private static final Pattern LEADING_ZERO = Pattern.compile("(?<![\\w.+-])-?0\\d");
  private static final Pattern BETWEEN_ITEMS = Pattern.compile("(?<=[\\d\\]]) ++(?=[-\\d\\[])");
  private static final CharMatcher OF_NUMBERS = CharMatcher.anyOf("0123456789[]-. ");

  static Cell block(List<PasteLine> lines) {
    return new Cell(lines.get(0).number(), PasteLine.join(lines), true);
  }

  Cell with(String other) {
    return new Cell(line, other, isBlock);
  }

  /** Its value, unless it is no literal, or has a number such as 007 that a value would change. */
  Optional<Value> literal() {
    return LEADING_ZERO.matcher(masked(text)).find()
        ? Optional.empty()
        : Value.tryParse(respelled(), false);
  }

  /** With commas in a list such as {@code [1 2 3]}, and a plain sign for a typeset minus. */
  String respelled() {
    String plain = CharMatcher.anyOf("\"'").matchesAnyOf(text) ? text : text.replace('−', '-');
    return plain.startsWith("[") && OF_NUMBERS.matchesAllOf(plain)
        ? BETWEEN_ITEMS.matcher(plain).replaceAll(",")
        : plain;
  }

  /** Whether it is a list or a quoted string, which no bare text is likely to hold. */
  boolean isMarked() {
    return literal().filter(value -> value.isList() || value.isText()).isPresent();
  }

  boolean isTruth() {
    return text.matches("true|True|false|False|(?i:truthy|false?y)");
  }

  List<Cell> pieces() {
    return pieces(',');
  }

  /** The parts between the separators that are outside all quotes and brackets. */
  List<Cell> pieces(char separator) {
    List<Cell> pieces = new ArrayList<>();
    String masked = masked(text);
    int start = 0;
    int depth = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || (masked.charAt(i) == separator && depth == 0)) {
        pieces.add(with(text.substring(start, i).strip()));
        start = i + 1;
      } else {
        depth += depth(masked.charAt(i));
      }
    }
    return pieces;
  }

  /** Whether it is one literal, or several with commas between them. */
  boolean isLiterals() {
    return pieces().stream().allMatch(piece -> piece.literal().isPresent());
  }

  /** How many more brackets a text opens than it closes. */
  static int depth(String text) {
    return masked(text).chars().map(Cell::depth).sum();
  }

  private static int depth(int c) {
    return "[({".indexOf(c) >= 0 ? 1 : "])}".indexOf(c) >= 0 ? -1 : 0;
  }

  /** The text with an underscore for all that is in quotes; an apostrophe opens none. */
  static String masked(String text) {
    char[] masked = text.toCharArray();
    String quotes = "\"'";
    for (int i = 0; i < masked.length; i++) {
      char quote = masked[i];
      if (quotes.indexOf(quote) >= 0 && (i == 0 || !Character.isLetterOrDigit(masked[i - 1]))) {
        int end = i + 1;
        while (end < masked.length && masked[end] != quote) {
          end += masked[end] == '\\' ? 2 : 1;
        }
        if (end < masked.length) {
          Arrays.fill(masked, i + 1, end, '_');
          i = end;
        } else {
          quotes = quotes.replace(String.valueOf(quote), "");
        }
      }
    }
    return new String(masked);
  }

  /** The start of the text, for a message. */
  String excerpt() {
    return "`" + Ascii.truncate(text.replace("\n", " ⏎ "), 40, "…") + "`";
  }
}
