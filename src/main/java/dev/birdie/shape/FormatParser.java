package dev.birdie.shape;

import dev.birdie.shape.Field.FieldType;
import dev.birdie.shape.Field.Trait;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the text of a format. */
final class FormatParser {
  private static final int MOST_FIELDS = 64;
  private static final int DEEPEST = 8;

  private final List<String> lines;
  private Notation notation = Notation.LINES;
  private int next;
  private int fields;
  private boolean isClosed;

  private FormatParser(String text) {
    lines = Tokens.lines(text);
  }

  static Shape parse(String text) {
    FormatParser parser = new FormatParser(text);
    try {
      return parser.shape();
    } catch (BadInputException e) {
      throw new BadInputException("line " + Math.max(1, parser.next) + ", " + e.getMessage(), e);
    }
  }

  private Shape shape() {
    Scan first = new Scan(indent() < 0 ? "" : lines.get(next));
    Notation named = named(Notation.values(), first.word());
    if (named != null && named != Notation.LINES && isDone(first)) {
      notation = named;
      next++;
    }
    boolean hasFields = notation != Notation.ANYTHING && notation != Notation.NOTHING;
    List<Part> parts = hasFields && indent() >= 0 ? block(new ArrayList<>(), 0) : List.of();
    if (indent() >= 0) {
      next++;
      throw new BadInputException(
          hasFields
              ? "the line is indented less than the first. Line them up."
              : "no field can follow " + word(notation) + ". Remove one of the two.");
    }
    if (hasFields && parts.isEmpty()) {
      throw new BadInputException("there is no field. Add one such as n: int 1..100.");
    }
    return new Shape(notation, parts);
  }

  /** That of the next line that says something; -1 at the end. */
  private int indent() {
    for (; next < lines.size(); next++) {
      Scan scan = new Scan(lines.get(next));
      if (!isDone(scan)) {
        return scan.at;
      }
    }
    return -1;
  }

  private static boolean isDone(Scan scan) {
    return scan.isAtEnd() || scan.peek() == '#';
  }

  private List<Part> block(List<String> known, int depth) {
    List<Part> parts = new ArrayList<>();
    int indent = indent();
    while (indent() >= indent) {
      boolean isAligned = indent() == indent;
      Scan scan = new Scan(lines.get(next++));
      require(scan, isAligned, "the line is indented, but not under a repeat. Line it up.");
      require(scan, !isClosed, "the lines above run to the end of the input. Give them a count.");
      if (scan.take("repeat")) {
        parts.add(repeat(scan, known, indent, depth));
        continue;
      }
      for (boolean isFirst = true, more = true; more; isFirst = false) {
        Field field = new FieldParser(scan, known).field();
        require(scan, ++fields <= MOST_FIELDS, "there are over 64 fields. Use a list.");
        place(scan, field, isFirst, depth);
        parts.add(field);
        more = !field.endsLine();
      }
      if (!isDone(scan)) {
        throw scan.unexpected("Put a comma between two fields.");
      }
    }
    return parts;
  }

  private Part repeat(Scan scan, List<String> known, int indent, int depth) {
    require(scan, notation == Notation.LINES, "an argument cannot repeat. Make it a list.");
    require(scan, depth < DEEPEST, "the repeats are nested too deeply. Make them flatter.");
    Interval count = new FieldParser(scan, known).interval();
    if (!isDone(scan)) {
      throw scan.unexpected("Put the fields on the next lines, indented.");
    }
    int line = next;
    boolean hasBody = indent() > indent;
    next = line;
    require(scan, hasBody, "nothing is repeated. Indent the lines that are.");
    require(scan, count.isFixed() || depth == 0, "an inner repeat needs one count. Name it.");
    List<Part> body = block(new ArrayList<>(known), depth + 1);
    if (!count.isFixed() && !(body.get(0) instanceof Field first && first.extent() < 2)) {
      next = line;
      throw scan.error("the rounds could not be told apart. Give the repeat one count.");
    }
    isClosed = !count.isFixed();
    return new Part.Repeat(count, body);
  }

  /** Refuses a field whose end could not be found in an input. */
  private void place(Scan scan, Field field, boolean isFirst, int depth) {
    boolean isAlone = isFirst && field.endsLine();
    require(scan, isAlone || notation == Notation.LINES, "give each argument its own line.");
    if (notation == Notation.LITERALS) {
      return;
    }
    boolean isFixed = field.sizes().isEmpty() || field.sizes().get(0).isFixed();
    require(
        scan,
        field.type() != FieldType.ANY && field.extent() <= (notation == Notation.LINES ? 2 : 1),
        "this cannot be laid out here. Use repeat, or start the format with the line literals.");
    if (field.extent() == 2) {
      require(scan, isAlone, "this takes several lines. Give it a line of its own.");
      require(scan, isFixed || depth == 0, "in a repeat, its rows need one count. Name it.");
      isClosed = !isFixed;
    } else if (field.type() == FieldType.TEXT
        || field.chars().contains(" ")
        || field.extent() == 1 && !isFixed) {
      require(scan, field.endsLine(), "this runs to the end of its line. Put it last.");
    }
  }

  static void require(Scan scan, boolean holds, String problem) {
    if (!holds) {
      throw scan.error(problem);
    }
  }

  /** The name of a {@link Notation}, {@link FieldType} or {@link Trait} in a format. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static <T extends Enum<T>> @Nullable T named(T[] constants, String word) {
    for (T constant : constants) {
      if (word(constant).equals(word)) {
        return constant;
      }
    }
    return null;
  }
}
