package dev.birdie.web.page;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.birdie.shape.Shape;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** An input as squares: a grid of two characters, or small numbers as columns of blocks. */
public record Drawing(int columns, int rows, String openPath, String filledPath) {
  private static final int LARGEST_SIDE = 64;
  private static final String BLANKS = " .0_-";

  static Optional<Drawing> of(Shape shape, String input) {
    String chars = shape.gridChars().orElse("");
    if ((chars.isEmpty() ? input.isBlank() : input.isEmpty()) || shape.problem(input).isPresent()) {
      return Optional.empty();
    }
    Optional<Drawing> drawing = Optional.empty();
    if (!chars.isEmpty() && chars.length() <= 2) {
      int blank = Math.max(0, CharMatcher.anyOf(BLANKS).indexIn(chars));
      drawing = Optional.of(ofGrid(input.lines().toList(), chars.charAt(blank)));
    } else if (shape
        .listRange()
        .filter(all -> all.min() >= 0 && all.max() <= LARGEST_SIDE)
        .isPresent()) {
      List<String> numbers = Splitter.on(' ').omitEmptyStrings().splitToList(input.strip());
      drawing = Optional.of(ofHeights(numbers.stream().map(Integer::valueOf).toList()));
    }
    return drawing.filter(
        each -> each.rows > 0 && Math.max(each.rows, each.columns) <= LARGEST_SIDE);
  }

  private static Drawing ofGrid(List<String> lines, char blank) {
    StringBuilder open = new StringBuilder();
    StringBuilder filled = new StringBuilder();
    for (int y = 0; y < lines.size(); y++) {
      for (int x = 0; x < lines.get(y).length(); x++) {
        (lines.get(y).charAt(x) == blank ? open : filled).append(square(x, y));
      }
    }
    return new Drawing(lines.get(0).length(), lines.size(), open.toString(), filled.toString());
  }

  private static Drawing ofHeights(List<Integer> heights) {
    int rows = Collections.max(heights);
    StringBuilder filled = new StringBuilder();
    for (int x = 0; x < heights.size(); x++) {
      for (int y = rows - heights.get(x); y < rows; y++) {
        filled.append(square(x, y));
      }
    }
    return new Drawing(heights.size(), rows, "", filled.toString());
  }

  private static String square(int x, int y) {
    return "M" + x + " " + y + "h1v1h-1z";
  }

  /** The side of a square in pixels, so that a large drawing stays within {@code side}. */
  public int scale(int side) {
    return Math.max(2, Math.min(side / 6, side / Math.max(rows, columns)));
  }
}
