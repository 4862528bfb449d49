package dev.birdie.shape;

import java.util.List;

/** Writes a format as text that parses to the same format. */
final class FormatPrinter {
  private static final int SHORTEST_RANGE = 5;

  private FormatPrinter() {}

  static String print(Notation notation, List<Part> parts) {
    return (notation == Notation.LINES ? "" : FormatParser.word(notation) + "\n")
        + block(parts, "");
  }

  private static String block(List<Part> parts, String indent) {
    StringBuilder out = new StringBuilder();
    String before = indent;
    for (Part part : parts) {
      if (part instanceof Part.Repeat repeat) {
        out.append(
            indent + "repeat " + repeat.count() + "\n" + block(repeat.body(), indent + "  "));
      } else if (part instanceof Field field) {
        out.append(before).append(field(field)).append(field.endsLine() ? "\n" : "");
        before = field.endsLine() ? indent : ", ";
      }
    }
    return out.toString();
  }

  private static String field(Field field) {
    StringBuilder out = new StringBuilder(field.name() + ": " + FormatParser.word(field.type()));
    field.sizes().forEach(size -> out.append("[" + size + "]"));
    out.append(field.bounds().isOpen() ? "" : " " + field.bounds()).append(chars(field.chars()));
    field.traits().forEach(trait -> out.append(" " + FormatParser.word(trait)));
    out.append(field.weights().isOpen() ? "" : " weights " + field.weights());
    Quota quota = field.quota();
    if (quota != null) {
      out.append(quota.marks().isEmpty() ? " sum" : " count" + chars(quota.marks()));
      out.append(" <= " + quota.most());
    }
    return out.toString();
  }

  /** An alphabet, with a space before each string or range. */
  static String chars(String chars) {
    StringBuilder out = new StringBuilder();
    int written = 0;
    for (int start = 0, end = 1; start < chars.length(); start = end++) {
      while (end < chars.length() && chars.charAt(end) == chars.charAt(end - 1) + 1) {
        end++;
      }
      if (end - start >= SHORTEST_RANGE) {
        out.append(written < start ? " " + Value.of(chars.substring(written, start)) : "");
        out.append(" " + Value.of(chars.substring(start, start + 1)));
        out.append(".." + Value.of(chars.substring(end - 1, end)));
        written = end;
      }
    }
    return out + (written < chars.length() ? " " + Value.of(chars.substring(written)) : "");
  }
}
