package dev.birdie.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Rows of numbers and of text, in a format for people or for a spreadsheet. */
public final class TextTable {
  private static final String MARKDOWN_SYNTAX = "\\`*_[]<>|&~!#$@";
  private static final String FORMULA_STARTS = "=+-@";

  private final List<List<Object>> rows = new ArrayList<>();

  public TextTable(String... headings) {
    rows.add(List.of((Object[]) headings));
  }

  /** Numbers are set to the right; anything else is text. */
  public TextTable add(Object... cells) {
    rows.add(List.of(cells));
    return this;
  }

  public String asText() {
    int[] widths = new int[rows.get(0).size()];
    for (List<Object> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(plain(row.get(column))));
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<Object> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = plain(row.get(column));
        String padding = " ".repeat(widths[column] - width(cell));
        line.append(isNumeric(column) ? padding + cell : cell + padding).append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  public String asMarkdown() {
    StringBuilder rule = new StringBuilder("|");
    for (int column = 0; column < rows.get(0).size(); column++) {
      rule.append(isNumeric(column) ? "--:|" : "---|");
    }
    List<String> lines = new ArrayList<>();
    rows.forEach(row -> lines.add("| " + join(row, TextTable::escapeMarkdown, " | ") + " |"));
    lines.add(1, rule.toString());
    return String.join("\n", lines) + "\n";
  }

  public String asCsv() {
    return rows.stream()
        .map(row -> join(row, TextTable::csv, ",") + "\n")
        .collect(Collectors.joining());
  }

  private boolean isNumeric(int column) {
    return rows.get(rows.size() - 1).get(column) instanceof Number;
  }

  private static String join(List<Object> row, Function<Object, String> cell, String between) {
    return row.stream().map(cell).collect(Collectors.joining(between));
  }

  private static String plain(Object cell) {
    return Visible.line(cell.toString());
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }

  static String escapeMarkdown(Object cell) {
    StringBuilder escaped = new StringBuilder();
    for (char c : plain(cell).toCharArray()) {
      escaped.append(MARKDOWN_SYNTAX.indexOf(c) < 0 ? "" : "\\").append(c);
    }
    return escaped.toString();
  }

  private static String csv(Object cell) {
    String text = plain(cell);
    if (cell instanceof Number) {
      return text;
    }
    if (!text.isBlank() && FORMULA_STARTS.indexOf(text.strip().charAt(0)) >= 0) {
      text = "'" + text;
    }
    boolean quoted = text.contains(",") || text.contains("\"") || text.contains(";");
    return quoted ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
