package dev.birdie.course.settings;

import dev.birdie.shape.Argument;
import dev.birdie.shape.Arguments;
import dev.birdie.shape.Grid;
import dev.birdie.shape.Ints;
import dev.birdie.shape.NoInput;
import dev.birdie.shape.Range;
import dev.birdie.shape.Shape;
import dev.birdie.shape.Text;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the {@code [input]} table of {@code puzzle.toml}. */
final class ShapeTable {
  static final List<String> KEYS =
      List.of(
          "shape",
          "final-newline",
          "own-chars",
          "chars",
          "rows",
          "cols",
          "count",
          "range",
          "argument");

  /** Hundreds of inputs are generated for each entry, so one must stay small. */
  private static final int MOST_ITEMS = 1_000_000;

  private static final int MOST_ARGUMENTS = 16;
  private static final long LARGEST_DOUBLE = 1_000_000_000_000L;

  private ShapeTable() {}

  static Shape read(Table input) {
    input.allowOnly(KEYS);
    String name =
        input.choice("shape", List.of("text", "grid", "ints", "arguments", "none")).orElse("text");
    List<String> foreign = new ArrayList<>(KEYS.subList(2, KEYS.size()));
    foreign.removeAll(
        switch (name) {
          case "grid" -> List.of("own-chars", "chars", "rows", "cols");
          case "ints" -> List.of("count", "range");
          case "arguments" -> List.of("argument");
          default -> List.of();
        });
    input.refuse(
        foreign, "has no meaning for shape = \"" + name + "\". Remove it or change the shape.");
    return switch (name) {
      case "grid" -> grid(input);
      case "ints" ->
          new Ints(
              required(input, "count", input.range("count", 0, MOST_ITEMS), "[1, 20]"),
              required(
                  input,
                  "range",
                  input.range("range", Long.MIN_VALUE, Long.MAX_VALUE),
                  "[0, 100]"));
      case "arguments" -> arguments(input);
      case "none" -> new NoInput();
      default -> new Text();
    };
  }

  private static Grid grid(Table input) {
    String chars = required(input, "chars", chars(input), "\".#\"");
    Range rows = required(input, "rows", input.range("rows", 1, MOST_ITEMS), "[1, 20]");
    Range cols = required(input, "cols", input.range("cols", 1, MOST_ITEMS), "[1, 20]");
    if (rows.max() * cols.max() > MOST_ITEMS) {
      throw tooLarge(input, "rows");
    }
    return new Grid(chars, rows, cols);
  }

  private static Arguments arguments(Table input) {
    List<Argument> arguments = new ArrayList<>();
    for (Table table : input.tables("argument")) {
      arguments.add(argument(table, arguments.size() + 1));
    }
    if (arguments.isEmpty() || arguments.size() > MOST_ARGUMENTS) {
      throw input.error(
          "argument",
          "must be 1 to " + MOST_ARGUMENTS + " tables, each under an [[input.argument]] line.");
    }
    return new Arguments(arguments);
  }

  private static Argument argument(Table table, int number) {
    Argument.Type type =
        required(table, "type", table.choice("type", List.of(Argument.Type.values())), "\"int\"");
    List<String> keys = new ArrayList<>(List.of("name", "type"));
    keys.addAll(
        switch (type) {
          case INT, LONG, DOUBLE -> List.of("range");
          case BIGINT -> List.of("digits");
          case BOOLEAN -> List.of();
          case STRING -> List.of("length", "chars");
          case INTS -> List.of("count", "range");
          case STRINGS -> List.of("count", "length", "chars");
        });
    table.allowOnly(keys);
    long largest =
        switch (type) {
          case INT -> Integer.MAX_VALUE;
          case DOUBLE -> LARGEST_DOUBLE;
          default -> Long.MAX_VALUE;
        };
    Optional<Range> count = table.range("count", 0, MOST_ITEMS);
    Optional<Range> length =
        type == Argument.Type.BIGINT
            ? table.range("digits", 1, 10_000)
            : table.range("length", type == Argument.Type.STRINGS ? 1 : 0, MOST_ITEMS);
    if (count.isPresent()
        && length.isPresent()
        && count.get().max() * length.get().max() > MOST_ITEMS) {
      throw tooLarge(table, "count");
    }
    Optional<String> chars = chars(table);
    if (type == Argument.Type.STRINGS && chars.orElse("").contains(" ")) {
      throw table.error("chars", "holds a space, which is what separates the strings. Remove it.");
    }
    return new Argument(
        table.string("name").orElse("argument " + number),
        type,
        table.range("range", type == Argument.Type.DOUBLE ? -largest : -largest - 1, largest),
        count,
        length,
        chars);
  }

  private static Optional<String> chars(Table table) {
    Optional<String> value = table.string("chars");
    String chars = value.orElse("?");
    boolean valid = !chars.isEmpty();
    for (int i = 0; valid && i < chars.length(); i++) {
      char c = chars.charAt(i);
      valid = chars.indexOf(c) == i && !Character.isISOControl(c) && !Character.isSurrogate(c);
    }
    if (!valid) {
      throw table.error(
          "chars", "must list printable characters below U+10000, each once, as in \".#\".");
    }
    return value;
  }

  private static <T> T required(Table table, String key, Optional<T> value, String example) {
    if (value.isEmpty()) {
      throw table.error(key, "is missing. Add a line such as " + key + " = " + example + ".");
    }
    return value.get();
  }

  private static BadInputException tooLarge(Table table, String key) {
    return table.error(
        key,
        "allows inputs of over "
            + MOST_ITEMS
            + " characters. Lower it, or use shape = \"text\" and a Generator.java.");
  }
}
