package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Mapping;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Chooses the rows that a search starts with. */
final class RowSample {
  /** Sets of rows are held in the bits of a {@code long}. */
  static final int MOST_ROWS = Long.SIZE;

  /** Few expressions are right by chance on rows that take this many bits to guess. */
  private static final int TELLING_BITS = 36;

  private static final int LEAST_ROWS = 10;

  private RowSample() {}

  /**
   * Each answer gets its turn. Terms are looked up by the first row, so that is one with a rare
   * answer and large arguments, on which few of them agree.
   */
  static List<Mapping> of(List<Mapping> rows) {
    List<Mapping> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, new Random(0));
    Map<Long, List<Mapping>> byAnswer = new LinkedHashMap<>();
    for (Mapping row : shuffled) {
      byAnswer.computeIfAbsent(row.allowed().simplest(), answer -> new ArrayList<>()).add(row);
    }
    List<List<Mapping>> groups = new ArrayList<>(byAnswer.values());
    groups.sort(
        Comparator.<List<Mapping>>comparingInt(List::size)
            .thenComparingDouble(group -> -weight(group.get(0))));
    int bitsOfARow = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(groups.size() - 1));
    int size = Math.min(rows.size(), Math.max(LEAST_ROWS, TELLING_BITS / bitsOfARow));
    // With more answers than rows to fill, the common ones would never get a turn.
    if (groups.size() > size) {
      Collections.shuffle(groups.subList(1, groups.size()), new Random(0));
    }
    List<Mapping> sample = new ArrayList<>();
    for (int turn = 0; sample.size() < size; turn++) {
      for (List<Mapping> group : groups) {
        if (turn < group.size() && sample.size() < size) {
          sample.add(group.get(turn));
        }
      }
    }
    return sample;
  }

  private static double weight(Mapping row) {
    double weight = Math.log1p(Math.abs((double) row.allowed().simplest()));
    for (long argument : row.arguments()) {
      weight += Math.log1p(Math.abs((double) argument));
    }
    return weight - 4 * Math.log1p((double) row.allowed().most() - row.allowed().least());
  }
}
