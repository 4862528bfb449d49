package dev.birdie.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A grid's characters while it is being painted or cut. */
final class Cells {
  private final char[][] lines;

  Cells(int rows, int cols) {
    this(new char[rows][cols]);
  }

  private Cells(char[][] lines) {
    this.lines = lines;
  }

  static Cells of(Value grid) {
    return ofRows(grid.length(), row -> grid.items().get(row).text().toCharArray());
  }

  int rows() {
    return lines.length;
  }

  int cols() {
    return lines[0].length;
  }

  char get(int row, int col) {
    return lines[row][col];
  }

  void set(int row, int col, char value) {
    lines[row][col] = value;
  }

  /** Paints the part of the rectangle that lies inside the grid. */
  Cells fill(int top, int left, int height, int width, char value) {
    for (int row = top; row < Math.min(rows(), top + height); row++) {
      Arrays.fill(lines[row], left, Math.min(cols(), left + width), value);
    }
    return this;
  }

  Cells transposed() {
    Cells turned = new Cells(cols(), rows());
    for (int row = 0; row < rows(); row++) {
      for (int col = 0; col < cols(); col++) {
        turned.lines[col][row] = lines[row][col];
      }
    }
    return turned;
  }

  Cells withoutRows(Steps.Span span) {
    return ofRows(rows() - span.size(), row -> lines[row < span.from() ? row : row + span.size()]);
  }

  Cells withRowTwice(int twice) {
    return ofRows(rows() + 1, row -> lines[row <= twice ? row : row - 1]);
  }

  Cells upsideDown() {
    return ofRows(rows(), row -> lines[rows() - 1 - row]);
  }

  /** A copy with the value at the places, which are numbered in reading order. */
  Cells with(int[] places, char value) {
    Cells copy = ofRows(rows(), row -> lines[row]);
    for (int place : places) {
      copy.set(place / cols(), place % cols(), value);
    }
    return copy;
  }

  private static Cells ofRows(int count, IntFunction<char[]> source) {
    char[][] copy = new char[count][];
    Arrays.setAll(copy, row -> source.apply(row).clone());
    return new Cells(copy);
  }

  int[] placesOtherThan(char value) {
    return IntStream.range(0, rows() * cols())
        .filter(place -> get(place / cols(), place % cols()) != value)
        .toArray();
  }

  char commonest() {
    Map<Character, Integer> counts = new TreeMap<>();
    for (char[] line : lines) {
      for (char cell : line) {
        counts.merge(cell, 1, Integer::sum);
      }
    }
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  Value toValue() {
    List<Value> rows = new ArrayList<>(lines.length);
    for (char[] line : lines) {
      rows.add(Value.of(new String(line)));
    }
    return Value.of(rows);
  }
}
