package dev.birdie.rank;

import com.google.common.collect.Comparators;
import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.Leaderboard.Standing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A golfer's place over all puzzles, at 1000 × best ÷ score points a puzzle.
 *
 * @param size the sum of the scores of the golfer's ranked entries
 */
public record Total(int rank, boolean tied, Golfer golfer, double points, int puzzles, long size) {
  private static final int POINTS_FOR_THE_BEST = 1000;

  private record Sum(Golfer golfer, double points, int puzzles, double size, Instant reached) {
    /** Equal sums can differ in their last bits, with the order of their terms. */
    double order() {
      return -Math.round(points * 1e9);
    }

    Sum plus(Sum other) {
      return new Sum(
          golfer,
          points + other.points,
          puzzles + other.puzzles,
          size + other.size,
          Comparators.max(reached, other.reached));
    }
  }

  /** Best first. Equal points share a rank by time; by size, whoever reached them first wins. */
  public static List<Total> of(List<Leaderboard> boards) {
    boolean shared = boards.stream().anyMatch(board -> board.metric().sharesRanks());
    Map<Golfer, Sum> sums = new HashMap<>();
    for (Leaderboard board : boards) {
      for (Standing standing : board.standings()) {
        double score = board.scoreOf(standing);
        double points = POINTS_FOR_THE_BEST * board.scoreOf(board.standings().get(0)) / score;
        Instant reached = shared ? Instant.EPOCH : standing.entry().submitted();
        sums.merge(
            standing.golfer(), new Sum(standing.golfer(), points, 1, score, reached), Sum::plus);
      }
    }
    List<Sum> sorted = new ArrayList<>(sums.values());
    sorted.sort(
        Comparator.comparingDouble(Sum::order)
            .thenComparing(Sum::reached)
            .thenComparing(sum -> sum.golfer().name()));
    return Places.of(sorted, shared, Sum::order, sum -> 0, Total::of);
  }

  private static Total of(int rank, boolean tied, Sum sum) {
    return new Total(rank, tied, sum.golfer, sum.points, sum.puzzles, Math.round(sum.size));
  }
}
