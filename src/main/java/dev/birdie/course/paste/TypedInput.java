package dev.birdie.course.paste;

import dev.birdie.shape.Value;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One reading of an input that is typed as in a paste, with no other case to settle its types. */
public final class TypedInput {
  private final List<Cell> cells;
  private final List<Value> values;

  private TypedInput(List<Cell> cells, List<Value> values) {
    this.cells = cells;
    this.values = values;
  }

  /**
   * As a paste would read it alone, and then as it might beside other cases; none for plain text.
   */
  public static List<TypedInput> readings(String typed) {
    Cell whole = new Cell(1, typed.strip(), typed.strip().contains("\n"));
    Doubts doubts = new Doubts("The input");
    List<TypedInput> readings = new ArrayList<>();
    try {
      List<List<Cell>> rows = ArgumentLists.of(List.of(List.of(whole)), doubts).orElse(List.of());
      for (List<Cell> row : rows) {
        for (List<Value> values : PastedInputs.values(List.of(row), doubts).orElse(List.of())) {
          readings.add(new TypedInput(row, values));
          if (row.stream().allMatch(cell -> cell.literal().isPresent())) {
            readings.add(new TypedInput(List.of(whole), List.of(Value.of(values))));
          }
        }
      }
    } catch (BadInputException refused) {
      // What a paste would refuse may still be the text that the entry wants.
    }
    return readings;
  }

  public List<Value> values() {
    return values;
  }

  /** The values, with those at some indexes as strings that keep their spelling. */
  public List<Value> values(IntPredicate isString) {
    return IntStream.range(0, values.size())
        .mapToObj(
            i ->
                isString.test(i) && !values.get(i).isText()
                    ? Value.of(cells.get(i).text())
                    : values.get(i))
        .toList();
  }

  /** The calls that a paste might have made of it, likeliest first. */
  public static List<List<Value>> calls(String typed) {
    List<List<Value>> calls = new ArrayList<>();
    for (TypedInput reading : readings(typed)) {
      calls.add(reading.values);
      IntStream.range(0, reading.values.size())
          .forEach(only -> calls.add(reading.values(i -> i == only)));
      calls.add(reading.values(i -> true));
    }
    calls.add(List.of(Value.of(typed.strip())));
    return calls;
  }
}
