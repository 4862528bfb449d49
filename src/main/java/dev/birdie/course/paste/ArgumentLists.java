package dev.birdie.course.paste;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Decides where the inputs part into arguments. */
final class ArgumentLists {
  private static final Pattern CALL = Pattern.compile("(?s)([A-Za-z_]\\w*+)\\((.*)\\)");
  private static final Pattern NAMED = Pattern.compile("(?s)[A-Za-z_]\\w*+ ?= ?(.*)");
  private static final Pattern SENTENCE = Pattern.compile("\\p{L}[.!?]$");
  private static final int MOST_ARGUMENTS = 16;

  private ArgumentLists() {}

  /** The arguments of each case, from its columns; empty if the inputs are blocks of text. */
  static Optional<List<List<Cell>>> of(List<List<Cell>> columns, Doubts doubts) {
    List<List<Cell>> rows = columns;
    List<Cell> inputs = rows.stream().map(row -> row.get(0)).toList();
    if (rows.get(0).size() == 1) {
      Optional<List<List<Cell>>> parted = partedWithoutCommas(inputs, doubts);
      if (parted.isEmpty() && Paste.isVerbatim(inputs, doubts)) {
        return Optional.empty();
      }
      rows = parted.orElseGet(() -> atCommas(inputs, doubts));
    }
    if (rows.get(0).size() > MOST_ARGUMENTS) {
      throw doubts.error(
          inputs.get(0).line(),
          "it has over " + MOST_ARGUMENTS + " arguments. Put them in a list.");
    }
    return Optional.of(rows);
  }

  /** Literals with line ends, semicolons or spaces between them, or the items of a tuple. */
  private static Optional<List<List<Cell>>> partedWithoutCommas(List<Cell> inputs, Doubts doubts) {
    boolean hasBlocks = inputs.stream().anyMatch(Cell::isBlock);
    List<List<List<Cell>>> ways = new ArrayList<>();
    for (char separator : (hasBlocks ? "\n" : "; ").toCharArray()) {
      List<List<Cell>> rows =
          inputs.stream()
              .map(
                  cell ->
                      cell.pieces(separator).stream()
                          .filter(each -> separator != ' ' || !each.text().isEmpty())
                          .toList())
              .toList();
      // Numbers alone, on lines or between spaces, are a contest's input.
      if (separator == ';' || rows.stream().flatMap(List::stream).anyMatch(Cell::isMarked)) {
        ways.add(rows);
      }
    }
    if (!hasBlocks && inputs.stream().allMatch(cell -> cell.text().matches("\\(.*\\)"))) {
      ways.add(
          inputs.stream()
              .map(cell -> cell.with(cell.text().substring(1, cell.text().length() - 1)).pieces())
              .toList());
    }
    Optional<List<List<Cell>>> found = ways.stream().filter(ArgumentLists::areCalls).findFirst();
    found.ifPresent(
        rows ->
            doubts.note(
                inputs.get(0).line(),
                "read as "
                    + rows.get(0).size()
                    + " arguments. For one, write a list with [ and ], or a string in quotes."));
    return found;
  }

  static boolean areCalls(List<List<Cell>> rows) {
    int count = rows.get(0).size();
    return count > 1
        && count <= MOST_ARGUMENTS
        && rows.stream().allMatch(row -> row.size() == count)
        && rows.stream().flatMap(List::stream).allMatch(cell -> cell.literal().isPresent());
  }

  /**
   * Whether the commas are those of sentences: no column has only literals, and one row is prose.
   */
  private static boolean areSentences(List<List<Cell>> rows) {
    return IntStream.range(0, rows.get(0).size())
            .noneMatch(i -> rows.stream().allMatch(row -> row.get(i).literal().isPresent()))
        && rows.stream()
            .anyMatch(
                row ->
                    SENTENCE.matcher(Iterables.getLast(row).text()).find()
                        || row.stream().allMatch(cell -> cell.text().contains(" ")));
  }

  private static List<List<Cell>> atCommas(List<Cell> inputs, Doubts doubts) {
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
    if (other < 0
        && (bare < 0
            || cells.stream().allMatch(cell -> cell.text().contains(", "))
                && !areSentences(rows))) {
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
        Iterables.indexOf(rows, row -> row.size() > 1 && row.stream().anyMatch(Cell::isMarked));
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

  private static Cell unnamed(Cell cell) {
    Matcher named = NAMED.matcher(cell.text());
    return named.matches() ? cell.with(named.group(1)) : cell;
  }
}
