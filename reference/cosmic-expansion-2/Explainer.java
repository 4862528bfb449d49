import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Draws the expanded universe and its distances where they fit, then breaks down the sum. */
public final class Explainer {
  private static final int MAX_DRAWN_LINES = 24;
  private static final int MAX_TABULATED_GALAXIES = 10;
  private static final int MAX_LISTED_GAPS = 12;

  /** A line that grows any further than this is drawn once. */
  private static final int MAX_DRAWN_EXPANSION = 2;

  private record Galaxy(int row, int col) {}

  private final Solver universe;
  private final List<Galaxy> galaxies = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  private Explainer(byte[] image) {
    universe = new Solver(image);
    String[] rows = new String(image, StandardCharsets.US_ASCII).split("\n");
    for (int row = 0; row < rows.length; row++) {
      for (int col = 0; col < rows[row].length(); col++) {
        if (rows[row].charAt(col) == '#') {
          galaxies.add(new Galaxy(row, col));
        }
      }
    }
  }

  public static void main(String[] args) throws IOException {
    String text = new Explainer(System.in.readAllBytes()).explain();
    System.out.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  private String explain() {
    long count = galaxies.size();
    print(
        "%s, %s. Expansion takes the image from %d×%d to %,d×%,d (rows × columns).\n",
        counted(count, "galaxy", "galaxies"),
        counted(count * (count - 1) / 2, "pair", "pairs"),
        universe.rows.length,
        universe.cols.length,
        expanded(universe.rows, universe.rows.length),
        expanded(universe.cols, universe.cols.length));
    if (Math.max(universe.rows.length, universe.cols.length) <= MAX_DRAWN_LINES) {
      drawUniverse();
    }
    if (count > 1 && count <= MAX_TABULATED_GALAXIES) {
      tabulateDistances();
    }
    breakDownSum();
    return text.toString();
  }

  private void drawUniverse() {
    int width = Integer.toString(galaxies.size()).length() + 1;
    text.append('\n');
    for (int row = 0; row < universe.rows.length; row++) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < universe.cols.length; col++) {
        String cell = cell(row, col);
        String padding = (universe.rows[row] == 0 ? "─" : " ").repeat(width - cell.length());
        line.append((padding + cell).repeat(copies(universe.cols[col])));
      }
      text.append((line + "\n").repeat(copies(universe.rows[row])));
    }
    if (text.indexOf("─") >= 0 || text.indexOf("│") >= 0) {
      print("\nRuled rows and columns are empty%s.\n", scaleNote());
    }
  }

  private String cell(int row, int col) {
    if (universe.rows[row] == 0) {
      return universe.cols[col] == 0 ? "┼" : "─";
    }
    if (universe.cols[col] == 0) {
      return "│";
    }
    int index = galaxies.indexOf(new Galaxy(row, col));
    return index < 0 ? "·" : Integer.toString(index + 1);
  }

  private void tabulateDistances() {
    long longest = 0;
    for (Galaxy from : galaxies) {
      for (Galaxy to : galaxies) {
        longest = Math.max(longest, distance(from, to));
      }
    }
    String cell = "%" + (Long.toString(longest).length() + 2) + "s";
    text.append("\nDistances, with the galaxies numbered in reading order:\n    ");
    for (int to = 1; to < galaxies.size(); to++) {
      print(cell, to);
    }
    for (int from = 1; from < galaxies.size(); from++) {
      print("\n%3d:", from + 1);
      for (int to = 0; to < from; to++) {
        print(cell, distance(galaxies.get(from), galaxies.get(to)));
      }
    }
    text.append('\n');
  }

  private void breakDownSum() {
    text.append('\n');
    term("Steps down, before expansion", universe.distance(universe.rows, 1));
    term("Steps across, before expansion", universe.distance(universe.cols, 1));
    listGaps("row", universe.rows);
    listGaps("column", universe.cols);
    term("Sum of the distances", universe.sum());
  }

  /** Lists what each run of empty lines adds to the pairs that it separates. */
  private void listGaps(String noun, int[] lines) {
    int gaps = 0;
    long unlisted = 0;
    long passed = 0;
    int first = 0;
    for (int line = 0; line < lines.length; line++) {
      if (lines[line] == 0) {
        continue;
      }
      long pairs = passed * (galaxies.size() - passed);
      long growth = (line - first) * (Solver.EXPANSION - 1);
      if (pairs * growth > 0 && ++gaps <= MAX_LISTED_GAPS) {
        String name =
            line - first == 1 ? noun + " " + line : noun + "s " + (first + 1) + "–" + line;
        String each = String.format(Locale.ROOT, " × %,d more", growth);
        term("Empty " + name + ": " + counted(pairs, "pair", "pairs") + each, pairs * growth);
      } else {
        unlisted += pairs * growth;
      }
      passed += lines[line];
      first = line + 1;
    }
    if (unlisted > 0) {
      term("The other empty " + noun + "s", unlisted);
    }
  }

  private long distance(Galaxy from, Galaxy to) {
    return Math.abs(expanded(universe.rows, from.row()) - expanded(universe.rows, to.row()))
        + Math.abs(expanded(universe.cols, from.col()) - expanded(universe.cols, to.col()));
  }

  private void term(String label, long value) {
    print("%-58s %,21d\n", label, value);
  }

  private void print(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values));
  }

  /** The size of the first {@code count} lines after expansion. */
  private static long expanded(int[] lines, int count) {
    long size = 0;
    for (int line = 0; line < count; line++) {
      size += lines[line] == 0 ? Solver.EXPANSION : 1;
    }
    return size;
  }

  private static int copies(int galaxiesInLine) {
    boolean toScale = Solver.EXPANSION <= MAX_DRAWN_EXPANSION;
    return galaxiesInLine == 0 && toScale ? (int) Solver.EXPANSION : 1;
  }

  private static String scaleNote() {
    return copies(0) == 1
        ? ", and each stands for " + counted(Solver.EXPANSION, "line", "lines")
        : "";
  }

  private static String counted(long count, String one, String many) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
  }
}
