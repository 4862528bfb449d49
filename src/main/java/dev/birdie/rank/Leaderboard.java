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

/** One puzzle's ranking of each golfer's best passing entry. */
public record Leaderboard(Metric metric, List<Standing> standings) {
  /** A golfer's place, from 1; a tie of three for first is followed by the fourth. */
  public record Standing(int rank, boolean tied, JudgedEntry judged) {
    public StoredEntry entry() {
      return judged.entry();
    }

    public ShortScorecard card() {
      return judged.card();
    }

    public Golfer golfer() {
      return entry().golfer();
    }
  }

  public static Leaderboard of(List<JudgedEntry> entries) {
    return of(entries, Metric.BYTES, Optional.empty());
  }

  public static Leaderboard of(List<JudgedEntry> entries, Metric metric, Optional<Form> form) {
    List<JudgedEntry> best = new ArrayList<>(entries);
    best.removeIf(each -> !each.canRank(form));
    best.sort(
        Comparator.comparingDouble(metric::of)
            .thenComparing(each -> each.entry().submitted())
            .thenComparing(each -> each.entry().golfer().name()));
    Set<Golfer> placed = new HashSet<>();
    best.removeIf(each -> !placed.add(each.entry().golfer()));
    return new Leaderboard(
        metric, Places.of(best, metric.sharesRanks(), metric::of, metric::errorOf, Standing::new));
  }

  public Optional<Standing> standingOf(Golfer golfer) {
    return standings.stream().filter(each -> each.golfer().equals(golfer)).findFirst();
  }

  /** What a standing counts as: the best of those that it is tied with. */
  double scoreOf(Standing standing) {
    return metric.of(standings.get(standing.rank() - 1).judged());
  }
}
