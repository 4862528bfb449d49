import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Draws the crossword numbered as a newspaper would print it, and lists its words. */
public final class Explainer {
  private static final int WORDS_PER_LINE = 9;

  private final Solver grid;
  private final List<String> across = new ArrayList<>();
  private final List<String> down = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private int lastNumber;

  private Explainer(Solver grid) {
    this.grid = grid;
  }

  public static void main(String[] args) throws IOException {
    String text = new Explainer(new Solver(System.in.readAllBytes())).explain();
    System.out.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  private String explain() {
    for (int row = 0; row < grid.height(); row++) {
      text.append(row == 0 ? rule("┌", "┬", "┐") : rule("├", "┼", "┤"));
      for (int col = 0; col < grid.width(); col++) {
        text.append('│').append(square(row, col));
      }
      text.append("│\n");
    }
    text.append(rule("└", "┴", "┘"));
    list("Across", across);
    list("Down", down);
    int words = grid.words();
    text.append("\n" + across.size() + " across + " + down.size() + " down = " + words);
    return text + (words == 1 ? " word\n" : " words\n");
  }

  private String rule(String left, String middle, String right) {
    return left + ("───" + middle).repeat(grid.width() - 1) + "───" + right + "\n";
  }

  /** Draws a square, and notes the words that start there. */
  private String square(int row, int col) {
    if (!grid.startsAcross(row, col) && !grid.startsDown(row, col)) {
      return grid.isOpen(row, col) ? "   " : "███";
    }
    lastNumber++;
    if (grid.startsAcross(row, col)) {
      across.add(word(row, col, 0, 1));
    }
    if (grid.startsDown(row, col)) {
      down.add(word(row, col, 1, 0));
    }
    return (lastNumber + "  ").substring(0, 3);
  }

  private String word(int row, int col, int rowStep, int colStep) {
    int length = 0;
    while (grid.isOpen(row + length * rowStep, col + length * colStep)) {
      length++;
    }
    return lastNumber + " (" + length + ")";
  }

  private void list(String heading, List<String> words) {
    if (!words.isEmpty()) {
      text.append("\n" + heading + ", with lengths:\n");
    }
    for (int from = 0; from < words.size(); from += WORDS_PER_LINE) {
      List<String> line = words.subList(from, Math.min(from + WORDS_PER_LINE, words.size()));
      text.append("  " + String.join("  ", line) + "\n");
    }
  }
}
