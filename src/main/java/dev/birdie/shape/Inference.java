package dev.birdie.shape;

import com.google.common.collect.Lists;
import dev.birdie.shape.Value.ValueKind;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Guesses a format from examples. It accepts them all, and its bounds are theirs. */
public final class Inference {
  private static final int DEEPEST = 16;

  private Inference() {}

  /** The input that gives a function these arguments, under a format of literals. */
  public static String inputOf(List<Value> arguments) {
    return Tokens.joinLines(arguments.stream().map(Value::toString).toList());
  }

  /** A format of literals; throws a {@link BadInputException} if the counts of arguments differ. */
  public static Shape ofArguments(List<List<Value>> examples) {
    int count = examples.isEmpty() ? 0 : examples.get(0).size();
    for (int i = 0; i < examples.size(); i++) {
      if (examples.get(i).size() != count) {
        throw new BadInputException(
            "Case %d has %d arguments, but case 1 has %d. Give each the same number, or put them in a list."
                .formatted(i + 1, examples.get(i).size(), count));
      }
    }
    if (count == 0) {
      return Shape.NONE;
    }
    StringBuilder typed = new StringBuilder("literals\n");
    StringBuilder untyped = new StringBuilder(typed);
    for (int i = 0; i < count; i++) {
      int index = i;
      typed.append(
          name(i) + ": " + type(Lists.transform(examples, each -> each.get(index))) + "\n");
      untyped.append(name(i) + ": any\n");
    }
    return Tightening.of(typed.toString(), Lists.transform(examples, Inference::inputOf))
        .orElseGet(() -> Shape.parse(untyped.toString()));
  }

  /** A format for a contest's inputs; {@link Shape#TEXT} if they show no structure. */
  public static Shape ofTexts(List<String> examples) {
    return examples.stream().allMatch(String::isEmpty)
        ? Shape.NONE
        : new LayoutSearch(examples).find().orElse(Shape.TEXT);
  }

  /** A format of arguments with its types alone, for inputs that go beyond the examples. */
  public static Shape unbounded(Shape arguments) {
    List<Part> open = new ArrayList<>();
    for (Field field : Part.fields(arguments.parts())) {
      List<Interval> sizes = Collections.nCopies(field.sizes().size(), Interval.OPEN);
      Set<Field.Trait> traits =
          field.has(Field.Trait.RAGGED) ? Set.of(Field.Trait.RAGGED) : Set.of();
      open.add(
          new Field(
              field.name(),
              field.type(),
              sizes,
              Interval.OPEN,
              "",
              traits,
              Interval.OPEN,
              null,
              field.endsLine()));
    }
    return new Shape(arguments.notation(), open);
  }

  static String name(int index) {
    return (char) ('a' + index % 26) + (index < 26 ? "" : "" + index / 26);
  }

  private static String type(List<Value> values) {
    List<Value> level = values;
    int depth = 0;
    boolean isRagged = false;
    for (; !level.isEmpty() && level.stream().allMatch(Value::isList) && depth < DEEPEST; depth++) {
      List<Value> inner = level.stream().flatMap(each -> each.items().stream()).toList();
      if (inner.isEmpty() || inner.stream().allMatch(Value::isList)) {
        isRagged = !level.stream().allMatch(Inference::isEven);
      } else if (depth == 0 && isGrids(level, inner)) {
        return "char[][]";
      }
      level = inner;
    }
    return scalar(level) + "[]".repeat(depth) + (isRagged && depth > 1 ? " ragged" : "");
  }

  private static boolean isEven(Value list) {
    return list.items().stream().map(Value::length).distinct().count() <= 1;
  }

  private static boolean isGrids(List<Value> lists, List<Value> rows) {
    return rows.size() >= lists.size() + 2
        && rows.stream().allMatch(Value::isText)
        && rows.stream().anyMatch(row -> row.length() > 1)
        && lists.stream().allMatch(Inference::isEven);
  }

  /** The narrowest type that holds them all. */
  static String scalar(List<Value> values) {
    if (values.stream().allMatch(each -> each.kind() == ValueKind.NUMBER)) {
      if (values.stream().allMatch(each -> Tokens.isInteger(each.text()))) {
        return values.stream().allMatch(each -> Tokens.toLong(each.text()).isPresent())
            ? "long"
            : "bigint";
      }
      boolean isDecimal = values.stream().anyMatch(each -> each.text().matches(".*[.eE].*"));
      return isDecimal
              && values.stream().noneMatch(each -> Double.isNaN(Tokens.toDouble(each.text())))
          ? "double"
          : "any";
    }
    if (values.stream().allMatch(each -> each.kind() == ValueKind.BOOLEAN)) {
      return "boolean";
    }
    return values.stream().allMatch(each -> each.kind() == ValueKind.CHAR)
        ? "char"
        : values.stream().allMatch(Value::isText) ? "text" : "any";
  }
}
