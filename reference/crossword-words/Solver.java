import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Counts a crossword's words by counting the squares where one starts. */
public final class Solver {
  private final String[] rows;

  Solver(byte[] input) {
    rows = new String(input, StandardCharsets.US_ASCII).replace("\r", "").split("\n");
  }

  public static void main(String[] args) throws IOException {
    System.out.println(new Solver(System.in.readAllBytes()).words());
  }

  int words() {
    int words = 0;
    for (int row = 0; row < height(); row++) {
      for (int col = 0; col < width(); col++) {
        if (startsAcross(row, col)) {
          words++;
        }
        if (startsDown(row, col)) {
          words++;
        }
      }
    }
    return words;
  }

  boolean startsAcross(int row, int col) {
    return isOpen(row, col) && !isOpen(row, col - 1) && isOpen(row, col + 1);
  }

  boolean startsDown(int row, int col) {
    return isOpen(row, col) && !isOpen(row - 1, col) && isOpen(row + 1, col);
  }

  /** Squares beyond the edge count as blocks. */
  boolean isOpen(int row, int col) {
    return row >= 0 && row < height() && col >= 0 && col < width() && rows[row].charAt(col) == ' ';
  }

  int height() {
    return rows.length;
  }

  int width() {
    return rows[0].length();
  }
}
