package dev.birdie.course.paste;

import com.google.common.collect.Lists;
import dev.birdie.shape.Value;
import java.util.List;

/**
 * The answers of a paste, as they are stored.
 *
 * @param compare the name of the comparison that suits them
 */
record PastedAnswers(List<String> texts, String compare) {
  static PastedAnswers read(List<PastedCase> cases, Doubts doubts) {
    List<Cell> cells = cases.stream().map(PastedCase::answer).toList();
    if (Paste.isVerbatim(cells, doubts)) {
      return new PastedAnswers(Lists.transform(cells, Paste::lines), "golf");
    }
    cells = bracketed(Comments.dropped(cells, doubts), doubts);
    if (cells.stream().allMatch(Cell::isTruth)) {
      return new PastedAnswers(Lists.transform(cells, Paste::lines), "truthy");
    }
    List<Value> values = Column.values(cells, doubts).orElse(null);
    if (values == null) {
      return new PastedAnswers(Lists.transform(cells, Paste::lines), "golf");
    }
    return values.stream().allMatch(Value::isText)
        ? new PastedAnswers(Lists.transform(values, each -> each.text() + "\n"), "exact")
        : new PastedAnswers(Lists.transform(values, each -> each + "\n"), "value");
  }

  /** Makes lists of answers such as {@code 3, 4}. */
  private static List<Cell> bracketed(List<Cell> cells, Doubts doubts) {
    Cell several = cells.stream().filter(cell -> cell.pieces().size() > 1).findFirst().orElse(null);
    if (several == null || !cells.stream().allMatch(Cell::isLiterals)) {
      return cells;
    }
    if (!several.text().contains(", ")) {
      doubts.note(several.line(), "the answer is text, commas and all. For a list, add brackets.");
      return cells;
    }
    doubts.note(several.line(), "each answer is read as a list. If it is text, put it in quotes.");
    return cells.stream().map(cell -> cell.with("[" + cell.text() + "]")).toList();
  }
}
