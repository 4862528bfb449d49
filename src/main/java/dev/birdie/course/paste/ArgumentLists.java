package dev.birdie.course.paste;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides which commas of the inputs part arguments. */
final class ArgumentLists {
  private static final Pattern CALL = Pattern.compile("(?s)([A-Za-z_]\\w*+)\\((.*)\\)");
  private static final Pattern NAMED = Pattern.compile("(?s)[A-Za-z_]\\w*+ ?= ?(.*)");

  private ArgumentLists() {}

  /** Cuts each input into its arguments. */
  static List<List<Cell>> split(List<Cell> inputs, Doubts doubts) {
    int line = inputs.get(0).line();
    List<Cell> cells = inputs;
    List<Matcher> calls = cells.stream().map(cell -> CALL.matcher(cell.text())).toList();
    if (calls.stream()
        .allMatch(call -> call.matches() && call.group(1).equals(calls.get(0).group(1)))) {
      doubts.note(line, "read as a call. If it is a string, put it in quotes.");
      cells =
          Streams.zip(cells.stream(), calls.stream(), (cell, call) -> cell.with(call.group(2)))
              .toList();
    }
    List<List<Cell>> rows = cells.stream().map(Cell::pieces).toList();
    if (rows.stream()
        .flatMap(List::stream)
        .allMatch(each -> unnamed(each).literal().isPresent() && each.literal().isEmpty())) {
      doubts.note(line, "the names before = are dropped. If it is a string, put it in quotes.");
      rows = rows.stream().map(row -> row.stream().map(ArgumentLists::unnamed).toList()).toList();
    }
    int count = rows.get(0).size();
    int other = Iterables.indexOf(rows, row -> row.size() != count);
    int bare =
        Iterables.indexOf(rows, row -> row.stream().anyMatch(each -> each.literal().isEmpty()));
    if (other < 0 && (bare < 0 || cells.stream().allMatch(cell -> cell.text().contains(", ")))) {
      if (count > 1
          && cells.stream().allMatch(cell -> cell.text().matches("-?\\d{1,3}(,\\d{3})++"))) {
        doubts.note(line, "read as " + count + " arguments. If it is one number, drop its commas.");
      } else if (bare >= 0 && count > 1) {
        doubts.note(
            cells.get(bare).line(),
            "read as " + count + " arguments. If it is one string, put it in quotes.");
      } else if (count == 1
          && cells.stream().allMatch(cell -> cell.text().matches("\\(.*\\)"))
          && bare < 0) {
        doubts.note(line, "a tuple is read as one list. For several arguments, drop its brackets.");
      }
      return rows;
    }
    int marked =
        Iterables.indexOf(
            rows, row -> row.size() > 1 && row.stream().anyMatch(ArgumentLists::isMarked));
    if (marked >= 0) {
      int odd = other >= 0 ? other : bare;
      throw doubts.error(
          cells.get(odd).line(),
          other >= 0
              ? "it has %d arguments, but line %d has %d. Give each case the same number, and put strings in quotes."
                  .formatted(rows.get(odd).size(), line, count)
              : cells.get(odd).excerpt() + " is not a row of literals. Put its strings in quotes.");
    }
    if (bare < 0) {
      doubts.note(
          cells.get(other).line(),
          "has another number of values than line "
              + line
              + ", so each input is read as one list.");
      return cells.stream().map(cell -> List.of(cell.with("[" + cell.text() + "]"))).toList();
    }
    int commas = Iterables.indexOf(rows, row -> row.size() > 1);
    if (commas >= 0) {
      doubts.note(
          cells.get(commas).line(),
          "read as one string, commas and all. For several arguments, put strings in quotes.");
    }
    return cells.stream().map(List::of).toList();
  }

  /** Whether it is a list or a quoted string, which no bare text is likely to hold. */
  private static boolean isMarked(Cell cell) {
    return cell.literal().filter(value -> value.isList() || value.isText()).isPresent();
  }

  private static Cell unnamed(Cell cell) {
    Matcher named = NAMED.matcher(cell.text());
    return named.matches() ? cell.with(named.group(1)) : cell;
  }
}
