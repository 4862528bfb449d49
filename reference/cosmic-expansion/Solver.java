import java.io.IOException;
import java.util.Arrays;

/**
 * Sums the distances between galaxies one axis at a time, in time linear in the size of the image.
 *
 * <p>A step out of a row or column is taken once by every pair that has one galaxy in or before
 * that line and the other after it.
 */
public final class Solver {
  /** How many rows or columns an empty one becomes. */
  static final long EXPANSION = 2;

  /** The number of galaxies in each row. */
  final int[] rows;

  /** The number of galaxies in each column. */
  final int[] cols;

  final int galaxies;

  Solver(byte[] image) {
    int width = 0;
    while (width < image.length && image[width] > ' ') {
      width++;
    }
    cols = new int[width];
    int[] perRow = new int[image.length / (width + 1) + 1];
    int row = 0;
    int col = 0;
    int found = 0;
    for (byte pixel : image) {
      if (pixel == '#') {
        perRow[row]++;
        cols[col]++;
        found++;
      }
      if (pixel > ' ' && ++col == width) {
        row++;
        col = 0;
      }
    }
    rows = Arrays.copyOf(perRow, row);
    galaxies = found;
  }

  public static void main(String[] args) throws IOException {
    System.out.println(new Solver(System.in.readAllBytes()).sum());
  }

  long sum() {
    return distance(rows, EXPANSION) + distance(cols, EXPANSION);
  }

  /** The distance over all pairs along one axis, where an empty line is {@code emptySize} wide. */
  long distance(int[] lines, long emptySize) {
    long distance = 0;
    long passed = 0;
    for (int inLine : lines) {
      passed += inLine;
      distance += passed * (galaxies - passed) * (inLine == 0 ? emptySize : 1);
    }
    return distance;
  }
}
