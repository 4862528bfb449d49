package dev.birdie.course.paste;

import dev.birdie.shape.Value;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A pasted case as its arguments, and its answer as it was typed, less any comment. */
public record PastedRow(int line, List<Value> arguments, String answer) {
  /** As {@link Paste#read}; {@code notes} is told of each line on which that took a decision. */
  public static List<PastedRow> read(InputStream in, String name, Consumer<String> notes)
      throws IOException {
    Paste.Found found = Paste.find(in, name);
    Doubts doubts = found.doubts();
    List<PastedCase> cases = found.cases();
    List<List<Cell>> whole = cases.stream().map(PastedCase::inputs).toList();
    List<List<Cell>> cells = ArgumentLists.of(atSpaces(whole), doubts).orElse(whole);
    List<List<Value>> arguments =
        PastedInputs.values(cells, doubts)
            .orElseGet(() -> cells.stream().map(row -> List.of(word(row.get(0)))).toList());
    doubts.notes().forEach(notes);
    return IntStream.range(0, cases.size())
        .mapToObj(
            i ->
                new PastedRow(
                    cases.get(i).line(),
                    arguments.get(i),
                    Comments.withoutMarked(cases.get(i).answer()).text()))
        .toList();
  }

  /** Elsewhere {@code 7 2} is a line of a contest's input, which no expression could take. */
  private static List<List<Cell>> atSpaces(List<List<Cell>> rows) {
    List<List<Cell>> parted =
        rows.stream()
            .map(
                row ->
                    row.stream()
                        .flatMap(cell -> cell.pieces(' ').stream())
                        .filter(cell -> !cell.text().isEmpty())
                        .toList())
            .toList();
    return ArgumentLists.areCalls(parted) ? parted : rows;
  }

  private static Value word(Cell cell) {
    return Value.of(cell.text());
  }
}
