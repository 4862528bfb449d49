package dev.birdie.course.paste;

import com.google.common.collect.Lists;
import dev.birdie.shape.Inference;
import dev.birdie.shape.Shape;
import dev.birdie.shape.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The inputs of a paste, as they are stored.
 *
 * @param shape {@link Shape#TEXT} unless they are arguments
 */
public record PastedInputs(List<String> texts, Shape shape) {
  /**
   * Scalars go on lines without their quotes, so that a program reads them as it would anywhere.
   */
  public static PastedInputs of(List<List<Value>> calls) {
    Shape literals = Inference.ofArguments(calls);
    if (!literals.isNone()
        && literals.generates()
        && calls.stream().flatMap(List::stream).allMatch(PastedInputs::fitsALine)) {
      Shape plain = Shape.parse(literals.toString().replaceFirst("literals", "arguments"));
      List<String> texts = calls.stream().map(PastedInputs::onLines).toList();
      if (texts.stream().allMatch(text -> plain.problem(text).isEmpty())) {
        return new PastedInputs(texts, plain);
      }
    }
    return new PastedInputs(calls.stream().map(Inference::inputOf).toList(), literals);
  }

  /**
   * The inputs that a typed line may stand for under a shape, likeliest first. They need not be
   * valid.
   */
  public static List<String> under(Shape shape, String typed) {
    return TypedInput.calls(typed).stream().flatMap(call -> under(shape, call).stream()).toList();
  }

  private static Optional<String> under(Shape shape, List<Value> arguments) {
    String format = shape.toString();
    return format.startsWith("literals")
        ? Optional.of(Inference.inputOf(arguments))
        : Optional.of(onLines(arguments))
            .filter(
                text ->
                    format.startsWith("arguments")
                        && arguments.stream().allMatch(PastedInputs::fitsALine));
  }

  private static boolean fitsALine(Value value) {
    return !value.isList()
        && value
            .text()
            .chars()
            .noneMatch(c -> c < ' ' || c == 0xFEFF || Character.isSurrogate((char) c));
  }

  private static String onLines(List<Value> scalars) {
    return scalars.stream().map(each -> each.text() + "\n").collect(Collectors.joining());
  }

  static PastedInputs read(List<PastedCase> cases, Doubts doubts) {
    List<List<Cell>> whole = cases.stream().map(PastedCase::inputs).toList();
    List<Cell> texts = whole.stream().map(row -> row.get(0)).toList();
    List<List<Cell>> rows = ArgumentLists.of(whole, doubts).orElse(null);
    if (rows == null) {
      texts.forEach(cell -> Column.doubtList(cell, doubts));
      return verbatim(texts);
    }
    return values(rows, doubts)
        .map(PastedInputs::of)
        .orElseGet(() -> verbatim(rows.stream().map(row -> row.get(0)).toList()));
  }

  /** The values of each row; empty if each is one bare text. */
  static Optional<List<List<Value>>> values(List<List<Cell>> rows, Doubts doubts) {
    List<List<Value>> columns = new ArrayList<>();
    for (int i = 0; i < rows.get(0).size(); i++) {
      int index = i;
      List<Cell> cells = rows.stream().map(row -> row.get(index)).toList();
      Optional<List<Value>> values = Column.values(cells, doubts);
      if (values.isEmpty() && rows.get(0).size() == 1) {
        return Optional.empty();
      }
      columns.add(values.orElseGet(() -> Lists.transform(cells, cell -> Value.of(cell.text()))));
    }
    return Optional.of(
        IntStream.range(0, rows.size())
            .mapToObj(row -> columns.stream().map(column -> column.get(row)).toList())
            .toList());
  }

  private static PastedInputs verbatim(List<Cell> cells) {
    return new PastedInputs(cells.stream().map(Paste::lines).toList(), Shape.TEXT);
  }
}
