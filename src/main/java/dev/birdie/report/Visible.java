package dev.birdie.report;

/** Makes users' text safe to print on a terminal, and shows what would be invisible in it. */
public final class Visible {
  private static final int CONTROL_PICTURES = 0x2400;

  private Visible() {}

  /** Text for one line. */
  public static String line(String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints().forEach(c -> append(c, shown));
    return shown.toString();
  }

  /** Text that keeps its line breaks and tabs. */
  public static String block(String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              if (c == '\n' || c == '\t') {
                shown.append((char) c);
              } else {
                append(c, shown);
              }
            });
    return shown.toString();
  }

  /** Whether some space in the text would be hard to see or to count. */
  public static boolean hasHiddenSpaces(String text) {
    return text.startsWith(" ")
        || text.endsWith(" ")
        || text.contains("  ")
        || text.contains(" \n")
        || text.contains("\n ");
  }

  /** As {@link #line}, with a dot for each space. */
  public static String dotted(String text) {
    return line(text).replace(' ', '·');
  }

  private static void append(int c, StringBuilder shown) {
    if (c < ' ') {
      shown.appendCodePoint(CONTROL_PICTURES + c);
    } else if (isInvisible(c)) {
      shown.append("\\u{").append(Integer.toHexString(c)).append('}');
    } else {
      shown.appendCodePoint(c);
    }
  }

  private static boolean isInvisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      case Character.SPACE_SEPARATOR -> c != ' ';
      default -> false;
    };
  }
}
