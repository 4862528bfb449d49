package dev.birdie.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The lines around the first place where an output differs from its answer. */
public record Difference(int firstLine, List<Piece> lines) {
  private static final int LINES_BEFORE = 2;
  private static final int LINES_COMPARED = 200;
  private static final int LINES_SHOWN = 16;

  /** What became of a piece of the first text, here the answer, in the second. */
  public enum Fate {
    KEPT,
    REMOVED,
    ADDED
  }

  /** A stretch of one of the two texts, or of both; here a line, without its line end. */
  public record Piece(Fate fate, String text) {}

  /** Hands over each stretch of the two lists in order, and what became of it; some are empty. */
  public static void walk(
      List<String> before, List<String> after, BiConsumer<Fate, List<String>> each) {
    for (AbstractDelta<String> delta : DiffUtils.diff(before, after, true).getDeltas()) {
      if (delta.getType() == DeltaType.EQUAL) {
        each.accept(Fate.KEPT, delta.getSource().getLines());
      } else {
        each.accept(Fate.REMOVED, delta.getSource().getLines());
        each.accept(Fate.ADDED, delta.getTarget().getLines());
      }
    }
  }

  public static Difference of(String expected, String actual) {
    int same = Strings.commonPrefix(expected, actual).length();
    int start = expected.lastIndexOf('\n', same - 1) + 1;
    for (int back = 0; back < LINES_BEFORE && start > 0; back++) {
      start = expected.lastIndexOf('\n', start - 2) + 1;
    }
    List<Piece> lines = new ArrayList<>();
    walk(
        linesFrom(expected, start),
        linesFrom(actual, start),
        (fate, texts) -> add(fate, texts, lines));
    int firstLine = 1 + (int) expected.chars().limit(start).filter(c -> c == '\n').count();
    return new Difference(firstLine, lines.subList(0, Math.min(LINES_SHOWN, lines.size())));
  }

  /** The same, with no line much wider than {@code width}. */
  public Difference clipped(int width) {
    int skip = charsToSkip(first(Fate.REMOVED), first(Fate.ADDED), width);
    return new Difference(
        firstLine,
        lines.stream().map(line -> new Piece(line.fate, clip(line.text, skip, width))).toList());
  }

  private String first(Fate fate) {
    return lines.stream().filter(line -> line.fate == fate).map(Piece::text).findFirst().orElse("");
  }

  /** A long line is shown from a little before the difference. */
  static int charsToSkip(String expected, String actual, int width) {
    int same = Strings.commonPrefix(expected, actual).length();
    return same < width / 2 ? 0 : same - width / 4;
  }

  static String clip(String text, int skip, int length) {
    int from = Math.min(skip, text.length());
    int to = Math.min(from + length, text.length());
    return (from > 0 ? "…" : "") + text.substring(from, to) + (to < text.length() ? "…" : "");
  }

  private static void add(Fate fate, List<String> texts, List<Piece> lines) {
    texts.stream().limit(LINES_SHOWN / 3).forEach(text -> lines.add(new Piece(fate, text)));
    if (texts.size() > LINES_SHOWN / 3) {
      lines.add(new Piece(fate, "…"));
    }
  }

  /** Splits at LF alone, so that a stray CR is seen. */
  private static List<String> linesFrom(String text, int start) {
    String rest =
        text.substring(
            start, text.length() - (text.endsWith("\n") && text.length() > start ? 1 : 0));
    return start == text.length()
        ? List.of()
        : Splitter.on('\n').splitToStream(rest).limit(LINES_COMPARED).toList();
  }
}
