package dev.birdie.report;

/** Makes users' text safe to print on a terminal, and shows what would be invisible in it. */
public final class Visible {
  private static final int CONTROL_PICTURES = 0x2400;

  private Visible() {}

  /** Text for one line. */
  public static String line(String text) {
    return show(text, "");
  }

  /** Text that keeps its line breaks and tabs. */
  public static String block(String text) {
    return show(text, "\n\t");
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

  private static String show(String text, String kept) {
    StringBuilder shown = new StringBuilder();
    text.codePoints().forEach(c -> append(c, kept, shown));
    return shown.toString();
  }

  private static void append(int c, String kept, StringBuilder shown) {
    if (c < ' ') {
      shown.appendCodePoint(kept.indexOf(c) < 0 ? CONTROL_PICTURES + c : c);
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
