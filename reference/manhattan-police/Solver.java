import java.io.IOException;
import java.util.Arrays;

/**
 * Finds the fewest officers as the size of a maximum matching of the streets.
 *
 * <p>No officer watches two streets of a matching, so its size is a lower bound. The bound is met:
 *
 * <ol>
 *   <li>L, T and cross are exactly the ways to watch at least one horizontal and at least one
 *       vertical street. Call a maximal straight run of streets an <i>avenue</i>. If every street
 *       has an officer at one end or both, and every avenue has a vacant corner, then each officer
 *       takes the street towards that corner on both avenues, and the other streets go to any
 *       officer beside them.
 *   <li>Corners colour like a chessboard, so by Kőnig's theorem some set of corners as large as the
 *       matching touches every street, and no smaller set does. Put the officers there.
 *   <li>Suppose that a horizontal avenue has no vacant corner, and take two neighbours on it. The
 *       corners below them, if any, are joined by a street, so one of the two has no vacant corner
 *       below. That officer cannot be spared, so the corner above is vacant: move the officer up.
 *       Every street is still touched, each vertical avenue keeps its number of vacant corners, and
 *       only a higher avenue can have filled up. So one sweep upwards mends all horizontal avenues,
 *       and one sweep to the right mends the vertical ones in the same way.
 * </ol>
 */
public final class Solver {
  static final int NONE = -1;
  static final int WEST = 0;
  static final int SOUTH = 1;
  static final int EAST = 2;
  static final int NORTH = 3;
  static final int DIRECTIONS = 4;

  private final int[] heights;
  private final int stride;

  /** For each corner, the other end of its street in the matching, or {@link #NONE}. */
  final int[] partner;

  Solver(byte[] input) {
    heights = parse(input);
    int tallest = 0;
    for (int height : heights) {
      tallest = Math.max(tallest, height);
    }
    stride = tallest + 1;
    partner = new int[(heights.length + 1) * stride];
    Arrays.fill(partner, NONE);
  }

  public static void main(String[] args) throws IOException {
    System.out.println(new Solver(System.in.readAllBytes()).match());
  }

  /** Fills in {@link #partner} and returns the number of matched streets. */
  int match() {
    int streets = 0;
    for (int corner = 0; corner < partner.length; corner++) {
      int above = neighbour(corner, NORTH);
      if (y(corner) % 2 == 0 && above != NONE) {
        pair(corner, above);
        streets++;
      }
    }
    // That leaves at most one corner of each vertical avenue to search from.
    for (int corner = 0; corner < partner.length; corner++) {
      if (isBlack(corner)
          && partner[corner] == NONE
          && neighbour(corner, SOUTH) != NONE
          && augment(corner, new boolean[partner.length])) {
        streets++;
      }
    }
    return streets;
  }

  /** Matches a black corner along an alternating path, marking the corners that it reaches. */
  boolean augment(int black, boolean[] reached) {
    reached[black] = true;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int white = neighbour(black, direction);
      if (white != NONE && !reached[white]) {
        reached[white] = true;
        if (partner[white] == NONE || augment(partner[white], reached)) {
          pair(black, white);
          return true;
        }
      }
    }
    return false;
  }

  /** The corner one street away, or {@link #NONE} where there is no street. */
  int neighbour(int corner, int direction) {
    int x = x(corner);
    int y = y(corner);
    return switch (direction) {
      case WEST -> x > 0 && y <= height(x - 1) ? corner - stride : NONE;
      case EAST -> x < heights.length && y <= height(x) ? corner + stride : NONE;
      case SOUTH -> y > 0 && y <= top(x) ? corner - 1 : NONE;
      default -> y < top(x) ? corner + 1 : NONE;
    };
  }

  boolean isBlack(int corner) {
    return (x(corner) + y(corner)) % 2 == 0;
  }

  int x(int corner) {
    return corner / stride;
  }

  int y(int corner) {
    return corner % stride;
  }

  private int top(int x) {
    return Math.max(height(x - 1), height(x));
  }

  private int height(int column) {
    return column >= 0 && column < heights.length ? heights[column] : 0;
  }

  private void pair(int one, int other) {
    partner[one] = other;
    partner[other] = one;
  }

  private static int[] parse(byte[] input) {
    int[] numbers = new int[input.length + 1];
    int count = 0;
    for (byte next : input) {
      if (next >= '0' && next <= '9') {
        numbers[count] = numbers[count] * 10 + next - '0';
      } else if (numbers[count] > 0) {
        count++;
      }
    }
    return Arrays.copyOf(numbers, numbers[count] > 0 ? count + 1 : count);
  }
}
