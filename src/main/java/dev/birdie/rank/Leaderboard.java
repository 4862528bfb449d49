package dev.birdie.rank;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.source.Form;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One puzzle's ranking: each golfer's shortest passing entry, where the older wins a tie.
 *
 * @param undecided the entries that this machine cannot judge
 */
public record Leaderboard(Metric metric, List<Standing> standings, List<Assessed> undecided) {
  /** A golfer's place, from 1, and the entry that earned it. */
  public record Standing(int rank, StoredEntry entry, Assessment assessment) {
    public Golfer golfer() {
      return entry.golfer();
    }
  }

  public static Leaderboard of(List<Assessed> entries) {
    return of(entries, Metric.BYTES, Optional.empty());
  }

  public static Leaderboard of(List<Assessed> entries, Metric metric, Optional<Form> form) {
    List<Assessed> passing =
        entries.stream()
            .filter(Assessed::canRank)
            .filter(each -> form.isEmpty() || form.equals(each.assessment().form()))
            .sorted(
                Comparator.comparingInt((Assessed each) -> metric.of(each.assessment()))
                    .thenComparing(each -> each.entry().submitted())
                    .thenComparing(each -> each.entry().golfer().name()))
            .toList();
    Set<Golfer> placed = new HashSet<>();
    List<Standing> standings = new ArrayList<>();
    for (Assessed each : passing) {
      if (placed.add(each.entry().golfer())) {
        standings.add(new Standing(standings.size() + 1, each.entry(), each.assessment()));
      }
    }
    return new Leaderboard(
        metric, standings, entries.stream().filter(each -> each.assessment().undecided()).toList());
  }

  public Optional<Standing> standingOf(Golfer golfer) {
    return standings.stream().filter(each -> each.golfer().equals(golfer)).findFirst();
  }
}
