package dev.birdie.puzzles;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** SampleInputs for the reference programs, each without a final newline. */
final class SampleInputs {
  private SampleInputs() {}

  /** The stored inputs of a puzzle, with their answers. */
  static Map<String, Long> stored(String puzzle) throws IOException {
    Map<String, Long> cases = new LinkedHashMap<>();
    try (Stream<Path> files = Files.walk(Path.of("testcases", puzzle))) {
      for (Path in : files.filter(file -> file.toString().endsWith(".in")).sorted().toList()) {
        String answer = Files.readString(Path.of(in.toString().replaceAll("in$", "ans")));
        cases.put(String.join("\n", Files.readAllLines(in)), Long.parseLong(answer.strip()));
      }
    }
    assertThat(cases).isNotEmpty();
    return cases;
  }

  static List<String> everyGrid(String chars, int maxCells) {
    List<String> grids = new ArrayList<>();
    for (int rows = 1; rows <= maxCells; rows++) {
      for (int cols = 1; rows * cols <= maxCells; cols++) {
        for (int bits = 0; bits < 1 << rows * cols; bits++) {
          int pattern = bits;
          grids.add(grid(chars, rows, cols, cell -> (pattern >> cell & 1) == 1));
        }
      }
    }
    return grids;
  }

  /** Seeded grids, in most of which the second character is rare. */
  static List<String> randomGrids(String chars, int maxSide, int count) {
    Random random = new Random(maxSide);
    List<String> grids = new ArrayList<>();
    while (grids.size() < count) {
      double density = Math.pow(random.nextDouble(), 3);
      int rows = 1 + random.nextInt(maxSide);
      int cols = 1 + random.nextInt(maxSide);
      grids.add(grid(chars, rows, cols, cell -> random.nextDouble() < density));
    }
    return grids;
  }

  /** Swaps a grid's rows and columns. */
  static List<String> transpose(List<String> rows) {
    List<String> cols = new ArrayList<>();
    for (int col = 0; col < rows.get(0).length(); col++) {
      StringBuilder line = new StringBuilder();
      for (String row : rows) {
        line.append(row.charAt(col));
      }
      cols.add(line.toString());
    }
    return cols;
  }

  private static String grid(String chars, int rows, int cols, IntPredicate isSecondChar) {
    StringBuilder grid = new StringBuilder();
    for (int cell = 0; cell < rows * cols; cell++) {
      if (cell > 0 && cell % cols == 0) {
        grid.append('\n');
      }
      grid.append(chars.charAt(isSecondChar.test(cell) ? 1 : 0));
    }
    return grid.toString();
  }
}
