package dev.birdie.course.paste;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What may follow a case's last value: a comment, an aside in parentheses, or a comma. */
final class Comments {
  private static final Pattern MARKED = Pattern.compile("\\s(?:#|//)");
  private static final Pattern ASIDE = Pattern.compile("(?<=[^,\\s])\\s++\\(");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]");

  private Comments() {}

  /** Only after literals is a comment likely to be no part of the value. */
  static List<Cell> dropped(List<Cell> cells, Doubts doubts) {
    List<Cell> bare = cells.stream().map(Comments::without).toList();
    // Parentheses or a comma after every number are more likely a way to write the value.
    boolean areComments =
        bare.stream().allMatch(cell -> cell.isLiterals() || cell.isTruth())
            && (bare.stream().allMatch(cell -> cell.isMarked() || cell.isTruth())
                || cells.stream().anyMatch(cell -> withoutMarked(cell).equals(without(cell))));
    for (int i = 0; i < cells.size(); i++) {
      if (!bare.get(i).equals(cells.get(i))
          && (areComments || bare.get(i).isLiterals() || isCommented(cells.get(i)))) {
        doubts.note(
            cells.get(i).line(),
            areComments
                ? "the comment or comma after the value is dropped."
                : "what looks like a comment is part of the value.");
      }
    }
    return areComments ? bare : cells;
  }

  /** The cell up to what may be a comment. */
  static Cell without(Cell cell) {
    Cell bare = withoutMarked(cell);
    if (bare.text().endsWith(")")) {
      bare = cut(bare, ASIDE, 1);
    }
    return bare.text().endsWith(",")
        ? bare.with(bare.text().substring(0, bare.text().length() - 1))
        : bare;
  }

  /** The cell up to a comment that starts with {@code #} or {@code //}. */
  static Cell withoutMarked(Cell cell) {
    return cut(cell, MARKED, 0);
  }

  private static boolean isCommented(Cell cell) {
    return !withoutMarked(cell).equals(cell);
  }

  private static Cell cut(Cell cell, Pattern opening, int closingLength) {
    String text = cell.text();
    Matcher start = opening.matcher(Cell.masked(text));
    if (!start.find()) {
      return cell;
    }
    Cell comment = cell.with(text.substring(start.end(), text.length() - closingLength).strip());
    // In `8 // 2` and `3 (1)` it is one more value, and in `1 ###` a picture.
    return comment.isLiterals()
            || !WORD.matcher(comment.text()).find()
            || comment.text().contains("\n")
        ? cell
        : cell.with(text.substring(0, start.start()).strip());
  }
}
