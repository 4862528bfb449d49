package dev.birdie.bench;

import dev.birdie.bench.TimeBoard.Standing;
import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.Total;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A golfer's place over all puzzles, at 1000 × best ÷ time points a puzzle. */
public record TimeTotal(int rank, boolean tied, Golfer golfer, double points, int puzzles) {
  private record Tally(Golfer golfer, double points, int puzzles) {
    Tally plus(Tally other) {
      return new Tally(golfer, points + other.points, puzzles + other.puzzles);
    }
  }

  /** Best first. A tie on a puzzle earns equal points, and equal points share a rank. */
  public static List<TimeTotal> of(List<TimeBoard> boards) {
    Map<Golfer, Tally> tallies = new HashMap<>();
    for (TimeBoard board : boards) {
      for (Standing standing : board.standings()) {
        double share = board.countedNanos(board.standings().get(0)) / board.countedNanos(standing);
        Golfer golfer = standing.timed().golfer();
        tallies.merge(golfer, new Tally(golfer, Total.POINTS_FOR_THE_BEST * share, 1), Tally::plus);
      }
    }
    List<Tally> sorted = new ArrayList<>(tallies.values());
    sorted.sort(
        Comparator.comparingDouble(Tally::points)
            .reversed()
            .thenComparing(each -> each.golfer().name()));
    List<TimeTotal> totals = new ArrayList<>();
    for (int i = 0; i < sorted.size(); i++) {
      Tally tally = sorted.get(i);
      boolean withAbove = i > 0 && sorted.get(i - 1).points() == tally.points();
      boolean withBelow = i + 1 < sorted.size() && sorted.get(i + 1).points() == tally.points();
      int rank = withAbove ? totals.get(i - 1).rank() : i + 1;
      totals.add(
          new TimeTotal(
              rank, withAbove || withBelow, tally.golfer(), tally.points(), tally.puzzles()));
    }
    return totals;
  }
}
