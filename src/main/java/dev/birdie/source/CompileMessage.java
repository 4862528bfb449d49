package dev.birdie.source;

import java.util.Optional;

/**
 * An error at an offset in the entry's own text, or at {@link #NOWHERE}.
 *
 * @param code javac's key for the message, or empty for one of Birdie's own
 */
public record CompileMessage(int offset, String code, String text) {
  public static final int NOWHERE = -1;

  public static CompileMessage general(String text) {
    return new CompileMessage(NOWHERE, "", text);
  }

  /** A place in a text, counted from 1 in lines and code points. */
  public record Position(int line, int column) {
    @Override
    public String toString() {
      return "line " + line + ", column " + column;
    }
  }

  /** The first line of the message and its place, to follow the name of the source. */
  public String summary(String source) {
    String where = positionIn(source).map(position -> " at " + position).orElse("");
    return "does not compile" + where + ": " + text.lines().findFirst().orElse("");
  }

  public Optional<Position> positionIn(String source) {
    if (offset < 0) {
      return Optional.empty();
    }
    String before = source.substring(0, Math.min(offset, source.length()));
    int line = (int) before.chars().filter(c -> c == '\n').count() + 1;
    int column = before.codePointCount(before.lastIndexOf('\n') + 1, before.length()) + 1;
    return Optional.of(new Position(line, column));
  }
}
