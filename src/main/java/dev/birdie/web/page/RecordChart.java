package dev.birdie.web.page;

import com.google.common.collect.Iterables;
import dev.birdie.rank.JudgedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a puzzle's record fell, as points in a box of {@link #WIDTH} by {@link #HEIGHT}. */
public record RecordChart(List<Point> points) {
  public static final int WIDTH = 400;
  public static final int HEIGHT = 180;
  private static final int MARGIN = 24;

  /** An entry that took the record, and still passes. */
  public record Point(long x, long y, JudgedEntry entry) {
    public int bytes() {
      return entry.card().bytes();
    }
  }

  public static RecordChart of(PuzzleView view) {
    List<JudgedEntry> records = new ArrayList<>();
    int best = Integer.MAX_VALUE;
    for (JudgedEntry each : view.inOrder()) {
      if (each.canRank(Optional.empty()) && each.card().bytes() < best) {
        best = each.card().bytes();
        records.add(each);
      }
    }
    List<Point> points = new ArrayList<>();
    for (JudgedEntry each : records) {
      JudgedEntry first = records.get(0);
      double across = share(millis(each), millis(first), millis(Iterables.getLast(records)));
      double down = share(each.card().bytes(), first.card().bytes(), best);
      points.add(new Point(place(across, WIDTH), place(down, HEIGHT), each));
    }
    return new RecordChart(points);
  }

  /** The steps, as an SVG path that runs on to the right edge. */
  public String line() {
    StringBuilder path = new StringBuilder();
    for (Point point : points) {
      path.append(path.isEmpty() ? "M" + point.x + " " : "H" + point.x + "V").append(point.y);
    }
    return path + "H" + WIDTH;
  }

  private static long millis(JudgedEntry each) {
    return each.entry().submitted().toEpochMilli();
  }

  private static double share(long value, long from, long to) {
    return from == to ? 0 : (double) (value - from) / (to - from);
  }

  private static long place(double share, int length) {
    return MARGIN + Math.round(share * (length - 2.5 * MARGIN));
  }
}
