package dev.birdie.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;

/** The lines around the first place where an output differs from its answer. */
public record Difference(int firstLine, List<Line> lines) {
  private static final int LINES_BEFORE = 2;
  private static final int LINES_COMPARED = 200;
  private static final int LINES_SHOWN = 16;

  /** Which of the two texts has a line. */
  public enum Place {
    BOTH,
    EXPECTED,
    ACTUAL
  }

  /** A line, without its line end. */
  public record Line(Place place, String text) {}

  public static Difference of(String expected, String actual) {
    int same = Strings.commonPrefix(expected, actual).length();
    int start = expected.lastIndexOf('\n', same - 1) + 1;
    for (int back = 0; back < LINES_BEFORE && start > 0; back++) {
      start = expected.lastIndexOf('\n', start - 2) + 1;
    }
    List<String> left = linesFrom(expected, start);
    List<Line> lines = new ArrayList<>();
    for (AbstractDelta<String> delta :
        DiffUtils.diff(left, linesFrom(actual, start), true).getDeltas()) {
      if (delta.getType() == DeltaType.EQUAL) {
        add(Place.BOTH, delta.getSource().getLines(), lines);
      } else {
        add(Place.EXPECTED, delta.getSource().getLines(), lines);
        add(Place.ACTUAL, delta.getTarget().getLines(), lines);
      }
    }
    int firstLine = 1 + (int) expected.chars().limit(start).filter(c -> c == '\n').count();
    return new Difference(firstLine, lines.subList(0, Math.min(LINES_SHOWN, lines.size())));
  }

  /** The same, with no line much wider than {@code width}. */
  public Difference clipped(int width) {
    int skip = charsToSkip(first(Place.EXPECTED), first(Place.ACTUAL), width);
    return new Difference(
        firstLine,
        lines.stream().map(line -> new Line(line.place, clip(line.text, skip, width))).toList());
  }

  private String first(Place place) {
    return lines.stream()
        .filter(line -> line.place == place)
        .map(Line::text)
        .findFirst()
        .orElse("");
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

  private static void add(Place place, List<String> texts, List<Line> lines) {
    texts.stream().limit(LINES_SHOWN / 3).forEach(text -> lines.add(new Line(place, text)));
    if (texts.size() > LINES_SHOWN / 3) {
      lines.add(new Line(place, "…"));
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
