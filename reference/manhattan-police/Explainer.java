import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws a best placement of officers, built by the steps of the proof in {@link Solver}. */
public final class Explainer {
  /** Indexed by the set of directions that an officer watches, one bit each. */
  private static final String OFFICERS = "·??┓??┏┳?┛?┫┗┻┣╋";

  private static final int BLOCK_WIDTH = 4;
  private static final int BLOCK_HEIGHT = 2;

  private final Solver city;
  private final int fewest;
  private final int corners;
  private final boolean[] manned;
  private final int[] watched;

  private Explainer(Solver city) {
    this.city = city;
    fewest = city.match();
    corners = city.partner.length;
    manned = new boolean[corners];
    watched = new int[corners];
  }

  public static void main(String[] args) throws IOException {
    String text = new Explainer(new Solver(System.in.readAllBytes())).explain();
    System.out.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  private String explain() {
    touchEveryStreet();
    vacateEveryAvenue(Solver.EAST, Solver.NORTH);
    vacateEveryAvenue(Solver.NORTH, Solver.EAST);
    shareOutStreets(Solver.EAST);
    shareOutStreets(Solver.NORTH);
    return map()
        + "\nEach street is an arrow from the officer who watches it.\n"
        + ("No fewer will do: the " + fewest + " double arrows share no corner, ")
        + "so each needs its own officer.\n\n"
        + (officersWatching(2) + " L + " + officersWatching(3) + " T + ")
        + (officersWatching(4) + " cross = " + fewest + " officers\n");
  }

  /** Kőnig's construction. The matching is maximum, so each search only marks what it reaches. */
  private void touchEveryStreet() {
    boolean[] reached = new boolean[corners];
    for (int corner = 0; corner < corners; corner++) {
      if (city.isBlack(corner) && city.partner[corner] == Solver.NONE) {
        city.augment(corner, reached);
      }
    }
    for (int corner = 0; corner < corners; corner++) {
      manned[corner] = city.isBlack(corner) != reached[corner];
    }
  }

  private void vacateEveryAvenue(int along, int aside) {
    List<List<Integer>> avenues = avenues(along);
    boolean moved = true;
    while (moved) {
      moved = false;
      for (List<Integer> avenue : avenues) {
        if (firstVacant(avenue) == avenue.size()) {
          int behind = city.neighbour(avenue.get(0), opposite(aside));
          int officer = avenue.get(behind == Solver.NONE || manned[behind] ? 0 : 1);
          manned[officer] = false;
          manned[city.neighbour(officer, aside)] = true;
          moved = true;
        }
      }
    }
  }

  /** Every officer faces the avenue's first vacant corner, and takes any street left over. */
  private void shareOutStreets(int along) {
    for (List<Integer> avenue : avenues(along)) {
      int vacant = firstVacant(avenue);
      for (int i = 1; i < avenue.size(); i++) {
        if (i > vacant && manned[avenue.get(i)]) {
          watched[avenue.get(i)] |= 1 << opposite(along);
        } else {
          watched[avenue.get(i - 1)] |= 1 << along;
        }
      }
    }
  }

  private List<List<Integer>> avenues(int along) {
    List<List<Integer>> avenues = new ArrayList<>();
    for (int start = 0; start < corners; start++) {
      if (city.neighbour(start, opposite(along)) == Solver.NONE
          && city.neighbour(start, along) != Solver.NONE) {
        List<Integer> avenue = new ArrayList<>();
        for (int corner = start; corner != Solver.NONE; corner = city.neighbour(corner, along)) {
          avenue.add(corner);
        }
        avenues.add(avenue);
      }
    }
    return avenues;
  }

  private int firstVacant(List<Integer> avenue) {
    int index = 0;
    while (index < avenue.size() && manned[avenue.get(index)]) {
      index++;
    }
    return index;
  }

  private String map() {
    int last = corners - 1;
    char[][] canvas = new char[city.y(last) * BLOCK_HEIGHT + 1][city.x(last) * BLOCK_WIDTH + 1];
    for (char[] line : canvas) {
      Arrays.fill(line, ' ');
    }
    for (List<Integer> avenue : avenues(Solver.NORTH)) {
      for (int corner : avenue) {
        draw(canvas, corner);
      }
    }
    StringBuilder map = new StringBuilder();
    for (int row = canvas.length - 1; row >= 0; row--) {
      map.append(new String(canvas[row]).stripTrailing()).append('\n');
    }
    return map.toString();
  }

  private void draw(char[][] canvas, int corner) {
    int row = city.y(corner) * BLOCK_HEIGHT;
    int col = city.x(corner) * BLOCK_WIDTH;
    canvas[row][col] = OFFICERS.charAt(watched[corner]);
    for (int direction = 0; direction < Solver.DIRECTIONS; direction++) {
      if ((watched[corner] & 1 << direction) != 0) {
        boolean matched = city.partner[corner] == city.neighbour(corner, direction);
        switch (direction) {
          case Solver.WEST -> write(matched ? "⇐══" : "←──", canvas[row], col - 3);
          case Solver.EAST -> write(matched ? "══⇒" : "──→", canvas[row], col + 1);
          case Solver.SOUTH -> write(matched ? "⇓" : "↓", canvas[row - 1], col);
          default -> write(matched ? "⇑" : "↑", canvas[row + 1], col);
        }
      }
    }
  }

  private int officersWatching(int streets) {
    int officers = 0;
    for (int directions : watched) {
      if (Integer.bitCount(directions) == streets) {
        officers++;
      }
    }
    return officers;
  }

  private static void write(String arrow, char[] line, int col) {
    arrow.getChars(0, arrow.length(), line, col);
  }

  private static int opposite(int direction) {
    return (direction + 2) % Solver.DIRECTIONS;
  }
}
