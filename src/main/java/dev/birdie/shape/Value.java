package dev.birdie.shape;

import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/**
 * A number, boolean, character, string or null, or a list of values.
 *
 * @param text a scalar without its quotes or escapes
 */
public record Value(ValueKind kind, String text, List<Value> items) {
  /** What a value is. */
  public enum ValueKind {
    NUMBER,
    BOOLEAN,
    CHAR,
    STRING,
    NULL,
    LIST
  }

  /** Reads one JSON, Python or Java literal, or throws a {@link BadInputException}. */
  public static Value parse(String literal) {
    return new LiteralParser(literal, false).one();
  }

  /**
   * The literal, if it is one. With {@code bareWords}, as for an entry's output, whatever is not a
   * plain number is a string: {@code [a, 007]} holds two.
   */
  public static Optional<Value> tryParse(String literal, boolean bareWords) {
    try {
      return Optional.of(new LiteralParser(literal, bareWords).one());
    } catch (BadInputException notALiteral) {
      return Optional.empty();
    }
  }

  public static Value of(long number) {
    return of(ValueKind.NUMBER, Long.toString(number));
  }

  public static Value of(String text) {
    return of(ValueKind.STRING, text);
  }

  public static Value of(List<Value> items) {
    return new Value(ValueKind.LIST, "", items);
  }

  static Value of(ValueKind kind, String text) {
    return new Value(kind, text, List.of());
  }

  public boolean isList() {
    return kind == ValueKind.LIST;
  }

  /** Python has no characters, so one counts as a string. */
  public boolean isText() {
    return kind == ValueKind.STRING || kind == ValueKind.CHAR;
  }

  long asLong() {
    return Long.parseLong(text);
  }

  int length() {
    return isList() ? items.size() : text.length();
  }

  /** A list's items, or a string's characters. */
  List<Value> elements() {
    if (isList()) {
      return items;
    }
    List<Value> characters = new ArrayList<>(text.length());
    for (int i = 0; i < text.length(); i++) {
      characters.add(of(ValueKind.CHAR, text.substring(i, i + 1)));
    }
    return characters;
  }

  Value with(int index, Value item) {
    List<Value> copy = new ArrayList<>(items);
    copy.set(index, item);
    return of(copy);
  }

  Value map(UnaryOperator<Value> change) {
    List<Value> changed = new ArrayList<>(items);
    changed.replaceAll(change);
    return of(changed);
  }

  /** A list or string without as much of the span as it has. */
  Value without(Steps.Span span) {
    int from = Math.min(span.from(), length());
    int to = Math.min(span.to(), length());
    if (!isList()) {
      return of(text.substring(0, from) + text.substring(to));
    }
    List<Value> rest = new ArrayList<>(items);
    rest.subList(from, to).clear();
    return of(rest);
  }

  /** The literal on one line: JSON with no spaces, but for a character's single quotes. */
  @Override
  public String toString() {
    if (isList()) {
      StringJoiner list = new StringJoiner(",", "[", "]");
      for (Value item : items) {
        list.add(item.toString());
      }
      return list.toString();
    }
    return isText() ? quoted(kind == ValueKind.CHAR ? '\'' : '"') : text;
  }

  private String quoted(char quote) {
    StringBuilder out = new StringBuilder().append(quote);
    for (int c : text.codePoints().toArray()) {
      int escape = "\n\t\r\\".indexOf(c);
      if (c == quote || escape >= 0) {
        out.append('\\').append(c == quote ? quote : "ntr\\".charAt(escape));
      } else if (c < ' ' || c == 0xFEFF || Character.getType(c) == Character.SURROGATE) {
        out.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
      } else {
        out.appendCodePoint(c);
      }
    }
    return out.append(quote).toString();
  }
}
