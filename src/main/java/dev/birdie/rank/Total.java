package dev.birdie.rank;

import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.Leaderboard.Standing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A golfer's place over all puzzles, at 1000 × best ÷ size points a puzzle.
 *
 * @param size the sum of the sizes of the golfer's ranked entries
 */
public record Total(int rank, Golfer golfer, double points, int puzzles, long size) {
  public static final int POINTS_FOR_THE_BEST = 1000;

  private record Tally(double points, int puzzles, long size, Instant reached) {
    /** Equal sums can differ in their last bits, with the order of their terms. */
    long billionths() {
      return Math.round(points * 1e9);
    }

    Tally plus(Tally other) {
      Instant later = reached.isAfter(other.reached) ? reached : other.reached;
      return new Tally(points + other.points, puzzles + other.puzzles, size + other.size, later);
    }
  }

  /** Best first; whoever reached their points first wins a tie. */
  public static List<Total> of(List<Leaderboard> boards) {
    Map<Golfer, Tally> tallies = new HashMap<>();
    for (Leaderboard board : boards) {
      for (Standing standing : board.standings()) {
        double best = board.metric().of(board.standings().get(0).assessment());
        int size = board.metric().of(standing.assessment());
        Tally tally =
            new Tally(POINTS_FOR_THE_BEST * best / size, 1, size, standing.entry().submitted());
        tallies.merge(standing.golfer(), tally, Tally::plus);
      }
    }
    List<Map.Entry<Golfer, Tally>> sorted = new ArrayList<>(tallies.entrySet());
    sorted.sort(
        Comparator.comparingLong((Map.Entry<Golfer, Tally> each) -> -each.getValue().billionths())
            .thenComparing(each -> each.getValue().reached())
            .thenComparing(each -> each.getKey().name()));
    List<Total> totals = new ArrayList<>();
    for (Map.Entry<Golfer, Tally> each : sorted) {
      Tally tally = each.getValue();
      totals.add(
          new Total(
              totals.size() + 1, each.getKey(), tally.points(), tally.puzzles(), tally.size()));
    }
    return totals;
  }
}
