package dev.birdie.bench;

import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.Assessed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One puzzle's ranking by each golfer's fastest entry. Any two entries whose errors overlap share a
 * rank, so an entry that overlaps two others joins them in one tie.
 */
public record TimeBoard(List<Standing> standings) {
  /** A passing entry and its score. */
  public record Timed(Assessed assessed, Timing timing) {
    public Golfer golfer() {
      return assessed.entry().golfer();
    }
  }

  /** A place, from 1; a tie of three for first is followed by the fourth. */
  public record Standing(int rank, boolean tied, Timed timed) {}

  public static TimeBoard of(List<Timed> entries) {
    Set<Golfer> placed = new HashSet<>();
    List<Timed> fastest = new ArrayList<>(entries);
    fastest.sort(
        Comparator.comparingDouble((Timed each) -> each.timing().nanos())
            .thenComparing(each -> each.assessed().entry().submitted())
            .thenComparing(each -> each.golfer().name()));
    fastest.removeIf(each -> !placed.add(each.golfer()));
    List<Standing> standings = new ArrayList<>();
    for (List<Timed> tie : ties(fastest)) {
      int rank = standings.size() + 1;
      tie.forEach(each -> standings.add(new Standing(rank, tie.size() > 1, each)));
    }
    return new TimeBoard(standings);
  }

  /** Cuts a sorted list wherever every interval before the cut lies below every one after it. */
  private static List<List<Timed>> ties(List<Timed> sorted) {
    double[] lowestFrom = new double[sorted.size() + 1];
    lowestFrom[sorted.size()] = Double.POSITIVE_INFINITY;
    for (int i = sorted.size() - 1; i >= 0; i--) {
      lowestFrom[i] = Math.min(lowestFrom[i + 1], sorted.get(i).timing().lowest());
    }
    List<List<Timed>> ties = new ArrayList<>();
    double highest = Double.NEGATIVE_INFINITY;
    int start = 0;
    for (int i = 0; i < sorted.size(); i++) {
      highest = Math.max(highest, sorted.get(i).timing().highest());
      if (highest < lowestFrom[i + 1]) {
        ties.add(sorted.subList(start, i + 1));
        start = i + 1;
      }
    }
    return ties;
  }

  /** The time that a standing counts as: the best of those that it is tied with. */
  double countedNanos(Standing standing) {
    return standings.get(standing.rank() - 1).timed().timing().nanos();
  }
}
