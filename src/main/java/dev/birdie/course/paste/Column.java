package dev.birdie.course.paste;

import com.google.common.base.CharMatcher;
import dev.birdie.shape.Value;
import dev.birdie.shape.Value.ValueKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gives one argument, or the answer, a type that suits it in every case. */
final class Column {
  private static final Pattern PLAIN_NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?");
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("[](){}");

  /** A missing comma or an ellipsis, which would else turn a list of numbers into strings. */
  private static final Pattern MISTYPED = Pattern.compile("\\d\\s++-?\\d|\\.\\.|…");

  private static final Pattern BROKEN_LIST = Pattern.compile("\\[[-\\d\\[\\].,;… ]*+");

  private Column() {}

  /** The cells' values; empty if they are all bare text. */
  static Optional<List<Value>> values(List<Cell> cells, Doubts doubts) {
    cells.forEach(cell -> refuseTypography(cell, doubts));
    List<Optional<Value>> literals = cells.stream().map(Cell::literal).toList();
    if (cells.stream().allMatch(cell -> BRACKETS.matchesAllOf(cell.text()))
        && cells.stream().anyMatch(cell -> CharMatcher.anyOf("(){}").matchesAnyOf(cell.text()))) {
      doubts.note(
          cells.get(0).line(), "brackets alone are read as text. Write lists with [ and ].");
      return Optional.empty();
    }
    int bare = literals.indexOf(Optional.<Value>empty());
    if (bare < 0) {
      List<Value> values = literals.stream().map(Optional::orElseThrow).toList();
      for (int i = 0; i < cells.size(); i++) {
        String text = cells.get(i).text();
        if (values.get(i).isList() && !cells.get(i).respelled().equals(text)) {
          doubts.note(cells.get(i).line(), "read as a list. If it is a string, put it in quotes.");
        }
        if (text.startsWith("{")) {
          doubts.note(cells.get(i).line(), "braces are read as a list, whose order counts.");
        }
        if (values.get(i).kind() == ValueKind.NUMBER
            && (!PLAIN_NUMBER.matcher(text).matches() || text.matches("[^.]*+\\.\\d{2,}+(?<=0)"))) {
          doubts.note(
              cells.get(i).line(), "read as a number. If its spelling counts, put it in quotes.");
        }
      }
      return Optional.of(values);
    }
    List<Value> words = listsOfWords(cells);
    if (words.size() == cells.size()) {
      doubts.note(
          cells.get(bare).line(),
          "read as a list of strings. If it is one string, put it in quotes.");
      return Optional.of(words);
    }
    return strings(cells, literals, cells.get(bare), doubts);
  }

  /** A column with bare text holds strings, unless that text may be a mistyped literal. */
  private static Optional<List<Value>> strings(
      List<Cell> cells, List<Optional<Value>> literals, Cell bare, Doubts doubts) {
    List<Value> strings = new ArrayList<>();
    boolean hasQuotes = literals.stream().flatMap(Optional::stream).anyMatch(Value::isText);
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get(i);
      Value literal = literals.get(i).orElse(null);
      if (literal != null && literal.isList() && literal.items().size() > 1) {
        throw doubts.error(
            bare.line(),
            bare.excerpt()
                + " is no literal, but line "
                + cell.line()
                + " has a list. Mend it, or put each string in quotes.");
      }
      if (literal == null && cell.text().matches("(?s)[\"'].*")) {
        if (hasQuotes) {
          throw doubts.error(
              cell.line(),
              cell.excerpt() + " is not one string in quotes. Mend its quotes and backslashes.");
        }
        doubts.note(cell.line(), "read as bare text, so its quotes are part of it.");
      }
      if (cell.text().isEmpty()) {
        doubts.note(cell.line(), "nothing is read as the empty text.");
      }
      boolean isQuoted = literal != null && literal.isText();
      if (isQuoted) {
        doubts.note(cell.line(), "its quotes are dropped, though other cases have none.");
      } else if (!bare.text().isEmpty()
          && (literal != null || Value.tryParse(cell.text(), false).isPresent())) {
        doubts.note(
            bare.line(), bare.excerpt() + " is read as text, and so is its column in every case.");
      }
      strings.add(Value.of(literal != null && isQuoted ? literal.text() : cell.text()));
    }
    cells.stream()
        .filter(cell -> cell.literal().isEmpty())
        .forEach(cell -> doubtList(cell, doubts));
    return hasQuotes ? Optional.of(strings) : Optional.empty();
  }

  /** Text that was meant as a list would reach an {@code int[]} as character codes. */
  static void doubtList(Cell text, Doubts doubts) {
    if (!text.text().contains("[") || CharMatcher.inRange('0', '9').matchesNoneOf(text.text())) {
      return;
    }
    if (!text.isBlock() && BROKEN_LIST.matcher(text.text()).matches()) {
      throw doubts.error(
          text.line(),
          text.excerpt() + " is no list. Mend it, or put it in quotes if it is a string.");
    }
    doubts.note(
        text.line(), "it has a [ but is read as text, which an int[] gets as character codes.");
  }

  /** The cells such as {@code [a, 007]}, if at least one has a comma; all items are strings. */
  private static List<Value> listsOfWords(List<Cell> cells) {
    boolean hasComma = cells.stream().anyMatch(cell -> cell.text().contains(","));
    return cells.stream()
        .filter(cell -> hasComma && cell.text().startsWith("["))
        .filter(cell -> !MISTYPED.matcher(Cell.masked(cell.text())).find())
        .flatMap(cell -> Value.tryParse(cell.text(), true).stream())
        .map(Column::asStrings)
        .toList();
  }

  private static Value asStrings(Value value) {
    return value.isList()
        ? Value.of(value.items().stream().map(Column::asStrings).toList())
        : Value.of(value.text());
  }

  private static void refuseTypography(Cell cell, Doubts doubts) {
    String text = cell.text();
    if (!text.isEmpty()
        && (CharMatcher.anyOf("“‘\u00a0").matches(text.charAt(0)) || text.endsWith("\u00a0"))) {
      throw doubts.error(
          cell.line(),
          "it has a curly quote or a no-break space, which a web page may have put there. Use plain ones, or put the text in \" quotes.");
    }
  }
}
