package dev.birdie.shape;

import com.google.common.collect.Iterables;
import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Matrices and grids: lists of rows that all have one length. */
record TableDomain(Range rows, ListDomain row) implements Domain {
  private ListDomain ofWidth(long width) {
    return new ListDomain(rows, row.withCount(width), false, Set.of());
  }

  private long width(Value table) {
    return row.count().clamp(table.length() == 0 ? 0 : table.items().get(0).length());
  }

  /** The alphabet, if this is a grid that always has a cell; else empty. */
  private String chars() {
    return row.element() instanceof ScalarDomain cell && rows.min() > 0 && row.count().min() > 0
        ? cell.chars()
        : "";
  }

  private GridPainter painter(Dice dice) {
    return new GridPainter(chars(), rows, row.count(), dice);
  }

  @Override
  public Optional<String> problem(Value value) {
    if (!value.isList()) {
      return Tokens.isNot(value, "a list of rows");
    }
    for (int i = 0; i < value.length(); i++) {
      Value line = value.items().get(i);
      Optional<String> stray = row.withCount(line.length()).problem(line);
      if (stray.isPresent()) {
        return Optional.of("in row " + (i + 1) + ", " + stray.get());
      }
      int first = value.items().get(0).length();
      if (line.length() != first) {
        String hint = chars().contains(" ") ? "; an editor may have trimmed trailing spaces" : "";
        return Optional.of(
            "row " + (i + 1) + " is " + line.length() + " wide, but row 1 is " + first + hint);
      }
    }
    Optional<String> height = Tokens.countProblem("rows", value.length(), rows);
    return height.isPresent() || value.length() == 0
        ? height
        : Tokens.countProblem("columns", value.items().get(0).length(), row.count());
  }

  @Override
  public Value generate(Dice dice, int index) {
    if (!chars().isEmpty()) {
      return painter(dice).generate(index).toValue();
    }
    boolean isCorner = index < Sequences.CORNERS;
    Range cols = row.count();
    int width =
        (int)
            (!isCorner
                ? dice.length(cols, dice.scale())
                : index == 0 || index == 3 ? cols.min() : cols.max());
    int height =
        (int)
            (!isCorner
                ? dice.length(rows, dice.scale())
                : index == 0 || index == 2 ? rows.min() : rows.max());
    if (!isCorner && dice.oneIn(3)) {
      return ofWidth(width).withCount(height).generate(dice, index);
    }
    List<Value> cells = row.withCount((long) width * height).generate(dice, index).elements();
    List<Value> lines = new ArrayList<>();
    for (int i = 0; i < height; i++) {
      lines.add(row.pack(cells.subList(i * width, (i + 1) * width)));
    }
    return Value.of(lines);
  }

  @Override
  public Value ofSize(int size, Dice dice) {
    return ofWidth(row.count().clamp(size)).ofSize(size, dice);
  }

  @Override
  public Value fit(Value value, Dice dice) {
    return ofWidth(width(value)).fit(value, dice);
  }

  @Override
  public Value mutate(Value value, Dice dice) {
    if (!chars().isEmpty()) {
      return painter(dice).mutate(Cells.of(value)).toValue();
    }
    return dice.oneIn(6)
        ? ofWidth(row.count().add(width(value), dice.oneIn(2) ? 1 : -1)).fit(value, dice)
        : ofWidth(width(value)).mutate(value, dice);
  }

  @Override
  public Iterable<Value> shrink(Value value) {
    int height = value.length();
    int width = (int) width(value);
    return Iterables.concat(
        Iterables.transform(Steps.spans(height, height - rows.min()), value::without),
        Iterables.transform(
            Steps.spans(width, width - row.count().min()),
            span -> value.map(line -> line.without(span))),
        chars().isEmpty() ? ofWidth(width).withCount(height).shrink(value) : fewerMarks(value));
  }

  /** Paints with the commonest character, which only adds to it. */
  private static Iterable<Value> fewerMarks(Value grid) {
    Cells cells = Cells.of(grid);
    char background = cells.commonest();
    int[] marks = cells.placesOtherThan(background);
    return Iterables.transform(
        Steps.spans(marks.length, marks.length),
        span ->
            cells.with(Arrays.copyOfRange(marks, span.from(), span.to()), background).toValue());
  }

  /** A table comes with the smallest square that holds it, and a grid with all its alphabet. */
  @Override
  public Space space(Budget budget) {
    Range cols = row.count();
    return Space.union(
        rows,
        budget,
        height ->
            Space.union(
                height == 0 ? cols.simplest(1) : cols,
                budget,
                width -> {
                  long side =
                      Math.max(height > rows.min() ? height : 0, width > cols.min() ? width : 0);
                  Budget each = budget.split(height == 0 ? 0 : cost(side));
                  Space cell = row.element().space(chars().isEmpty() ? each : each.unlimited());
                  return cell.power(width, each)
                      .map(line -> row.pack(line.items()))
                      .power(height, each);
                }));
  }

  private long cost(long side) {
    int bits = IntMath.log2(Math.max(2, chars().length()), RoundingMode.CEILING);
    return LongMath.saturatedMultiply(
        Math.max(1, rows.clamp(side)) * Math.max(1, row.count().clamp(side)), bits);
  }

  @Override
  public Optional<String> covers(Budget budget) {
    int side = 0;
    while (side < Long.SIZE && cost(side + 1) <= budget.now()) {
      side++;
    }
    return chars().isEmpty()
        ? Optional.empty()
        : Optional.of("every grid up to " + rows.clamp(side) + "×" + row.count().clamp(side));
  }
}
