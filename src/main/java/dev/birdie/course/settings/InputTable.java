package dev.birdie.course.settings;

import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.course.settings.Document.Only;
import dev.birdie.shape.Range;
import dev.birdie.shape.Shape;
import dev.birdie.shape.Value;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The {@code [input]} table of {@code puzzle.toml}. */
record InputTable(
    Optional<String> shape,
    Optional<String> format,
    Optional<Settings.FinalNewline> finalNewline,
    @Only({"grid", "format"}) Optional<Boolean> ownChars,
    @Only("grid") Optional<String> chars,
    @Only("grid") @Bounds(min = 1, max = MOST_ITEMS) Optional<Range> rows,
    @Only("grid") @Bounds(min = 1, max = MOST_ITEMS) Optional<Range> cols,
    @Only("ints") @Bounds(min = 0, max = MOST_ITEMS) Optional<Range> count,
    @Only("ints") Optional<Range> range,
    @Only("arguments") Optional<List<ArgumentTable>> argument) {
  /** Hundreds of inputs are generated for each entry, so one must stay small. */
  private static final int MOST_ITEMS = 1_000_000;

  private static final int MOST_ARGUMENTS = 16;
  private static final long LARGEST_DOUBLE = 1_000_000_000_000L;
  private static final List<String> SHAPES = List.of("text", "grid", "ints", "arguments", "none");

  enum ArgumentType {
    INT,
    LONG,
    BIGINT,
    DOUBLE,
    BOOLEAN,
    STRING,
    INTS,
    STRINGS;

    /** The name in TOML. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  record ArgumentTable(
      Optional<String> name,
      Optional<ArgumentType> type,
      @Only({"int", "long", "double", "ints"}) Optional<Range> range,
      @Only("bigint") @Bounds(min = 1, max = 10_000) Optional<Range> digits,
      @Only({"ints", "strings"}) @Bounds(min = 0, max = MOST_ITEMS) Optional<Range> count,
      @Only({"string", "strings"}) @Bounds(min = 0, max = MOST_ITEMS) Optional<Range> length,
      @Only({"string", "strings"}) Optional<String> chars) {
    String toField(Document toml, int number) {
      String at = "input.argument[" + number + "].";
      ArgumentType kind = required(toml, at + "type", type, "\"int\"");
      toml.refuseForeignKeys(at, this, kind.toString(), meaningless("type", kind));
      checkChars(toml, at, chars);
      if (kind == ArgumentType.INT) {
        checkWithin(toml, at + "range", range, Integer.MIN_VALUE, Integer.MAX_VALUE);
      } else if (kind == ArgumentType.DOUBLE) {
        checkWithin(toml, at + "range", range, -LARGEST_DOUBLE, LARGEST_DOUBLE);
      } else if (kind == ArgumentType.STRINGS) {
        checkWithin(toml, at + "length", length, 1, MOST_ITEMS);
        checkSize(toml, at + "count", count, length);
        if (chars.orElse("").contains(" ")) {
          throw toml.error(
              at + "chars", "holds a space, which is what separates the strings. Remove it.");
        }
      }
      String field =
          switch (kind) {
            case STRING -> "text";
            case STRINGS -> "word[" + bounds(count) + "]";
            case INTS -> numbers(count, range);
            default -> kind.toString();
          };
      String own = kind == ArgumentType.INTS ? "" : bounds(range) + bounds(length) + bounds(digits);
      String alphabet = chars.isPresent() ? " " + Value.of(chars.get()) : "";
      return Value.of(name.orElse("argument " + number)) + ": " + field + " " + own + alphabet;
    }
  }

  Shape toShape(Document toml) {
    if (format.isPresent()) {
      return fromFormat(toml, format.get());
    }
    String name = shape.orElse("text");
    if (!SHAPES.contains(name)) {
      throw toml.error("input.shape", ValueReader.choiceRule(name, SHAPES));
    }
    toml.refuseForeignKeys("input.", this, name, meaningless("shape", name));
    checkChars(toml, "input.", chars);
    checkSize(toml, "input.rows", rows, cols);
    return switch (name) {
      case "grid" -> {
        Value alphabet = Value.of(required(toml, "input.chars", chars, "\".#\""));
        required(toml, "input.rows", rows, "[1, 20]");
        required(toml, "input.cols", cols, "[1, 20]");
        yield Shape.ofShorthand(
            "grid: char[" + bounds(rows) + "][" + bounds(cols) + "] " + alphabet);
      }
      case "ints" -> {
        required(toml, "input.count", count, "[1, 20]");
        required(toml, "input.range", range, "[0, 100]");
        yield Shape.ofShorthand("numbers: " + numbers(count, range));
      }
      case "arguments" -> arguments(toml);
      case "none" -> Shape.NONE;
      default -> Shape.TEXT;
    };
  }

  private Shape fromFormat(Document toml, String text) {
    if (shape.isPresent()) {
      throw toml.error("input.shape", "clashes with format. Remove one of the two.");
    }
    toml.refuseForeignKeys(
        "input.", this, "format", "has no meaning beside format. Put the bound there.");
    Shape parsed;
    try {
      parsed = Shape.parse(text);
    } catch (BadInputException e) {
      throw toml.error("input.format", "has a fault at its " + e.getMessage());
    }
    if (ownChars.isPresent() && parsed.gridChars().isEmpty()) {
      throw toml.error("input.own-chars", "needs a format that is one grid. Remove it.");
    }
    return parsed;
  }

  private Shape arguments(Document toml) {
    List<String> fields = new ArrayList<>();
    for (ArgumentTable table : argument.orElse(List.of())) {
      fields.add(table.toField(toml, fields.size() + 1));
    }
    if (fields.isEmpty() || fields.size() > MOST_ARGUMENTS) {
      throw toml.error(
          "input.argument",
          "must be 1 to " + MOST_ARGUMENTS + " tables, each under an [[input.argument]] line.");
    }
    return Shape.ofShorthand("arguments\n" + String.join("\n", fields));
  }

  private static String numbers(Optional<Range> count, Optional<Range> range) {
    boolean fitsInt = range.isEmpty() || range.get().fitsInt();
    return (fitsInt ? "int[" : "long[") + bounds(count) + "] " + bounds(range);
  }

  private static String bounds(Optional<Range> range) {
    return range.isPresent() ? range.get().min() + ".." + range.get().max() : "";
  }

  private static String meaningless(String key, Object value) {
    return "has no meaning for %s = \"%s\". Remove it or change the %s.".formatted(key, value, key);
  }

  private static void checkWithin(
      Document toml, String key, Optional<Range> ends, long min, long max) {
    if (ends.isPresent() && (ends.get().min() < min || ends.get().max() > max)) {
      throw toml.error(key, ValueReader.rangeRule(min, max));
    }
  }

  private static void checkChars(Document toml, String at, Optional<String> value) {
    String chars = value.orElse("?");
    IntStream printable =
        chars.chars().filter(c -> !Character.isISOControl(c) && !Character.isSurrogate((char) c));
    if (chars.isEmpty() || printable.distinct().count() < chars.length()) {
      throw toml.error(
          at + "chars", "must list printable characters below U+10000, each once, as in \".#\".");
    }
  }

  private static void checkSize(
      Document toml, String key, Optional<Range> one, Optional<Range> other) {
    if (one.isPresent() && other.isPresent() && one.get().max() * other.get().max() > MOST_ITEMS) {
      String advice = "Lower it, or use shape = \"text\" and a Generator.java.";
      throw toml.error(key, "allows inputs of over " + MOST_ITEMS + " characters. " + advice);
    }
  }

  private static <T> T required(Document toml, String path, Optional<T> value, String example) {
    String line = path.substring(path.lastIndexOf('.') + 1) + " = " + example;
    return value.orElseThrow(
        () -> toml.error(path, "is missing. Add a line such as " + line + "."));
  }
}
