import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Sorted {
  private static final long EXPANSION_FACTOR = 1_000_000L;
  private static final char GALAXY = '#';

  public static void main(String[] args) throws IOException {
    String text = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    String[] lines = text.split("\n");

    List<Integer> xs = new ArrayList<>();
    List<Integer> ys = new ArrayList<>();
    for (int y = 0; y < lines.length; y++) {
      for (int x = 0; x < lines[y].length(); x++) {
        if (lines[y].charAt(x) == GALAXY) {
          xs.add(x);
          ys.add(y);
        }
      }
    }
    System.out.println(axisDistance(xs) + axisDistance(ys));
  }

  /** Sums the distances between all pairs along one axis. */
  private static long axisDistance(List<Integer> coordinates) {
    Collections.sort(coordinates);
    int size = coordinates.size();
    long result = 0;
    for (int i = 1; i < size; i++) {
      int gap = coordinates.get(i) - coordinates.get(i - 1);
      if (gap > 0) {
        long expandedGap = (gap - 1) * EXPANSION_FACTOR + 1;
        result += expandedGap * i * (size - i);
      }
    }
    return result;
  }
}
