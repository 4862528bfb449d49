package dev.birdie.web.page;

import com.google.common.collect.Comparators;
import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.Drops;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.rank.Total;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A puzzle and its entries at one moment. */
public record PuzzleView(
    Brief brief, List<JudgedEntry> entries, Leaderboard board, Drops drops, Freshness freshness) {
  /**
   * Whether the leaderboard may be out of date: entries are being judged, or the puzzle is broken.
   */
  public enum Freshness {
    CURRENT,
    PAUSED,
    RANKING;

    /** As the API says it. */
    @Override
    public String toString() {
      return this == RANKING ? "pending" : name().toLowerCase(Locale.ROOT);
    }
  }

  public PuzzleView(Brief brief, List<JudgedEntry> entries, Drops drops, Freshness freshness) {
    this(brief, entries, Leaderboard.of(entries), drops, freshness);
  }

  public static Freshness freshnessOf(List<PuzzleView> views) {
    return views.stream().map(PuzzleView::freshness).reduce(Freshness.CURRENT, Comparators::max);
  }

  public static List<Total> totals(List<PuzzleView> views) {
    return Total.of(views.stream().map(PuzzleView::board).toList());
  }

  public static Set<Golfer> golfersIn(List<PuzzleView> views, Frame frame) {
    return views.stream()
        .flatMap(view -> view.entries.stream())
        .filter(frame::shows)
        .map(each -> each.entry().golfer())
        .collect(Collectors.toSet());
  }

  public Optional<Standing> leader() {
    return board.standings().stream().findFirst();
  }

  /** The golfer's shortest entry that has dropped, unless one as short is ranked. */
  public Optional<JudgedEntry> lossOf(Golfer golfer) {
    int ranked =
        board.standingOf(golfer).map(standing -> standing.card().bytes()).orElse(Integer.MAX_VALUE);
    return entries.stream()
        .filter(
            each ->
                each.entry().golfer().equals(golfer)
                    && each.exclusion().isEmpty()
                    && each.card().bytes() < ranked
                    && drops.of(each).isPresent())
        .min(
            Comparator.comparing((JudgedEntry each) -> each.card().bytes())
                .thenComparing(each -> each.entry().submitted()));
  }

  /** Every entry, the oldest first. */
  List<JudgedEntry> inOrder() {
    return entries.stream()
        .sorted(
            Comparator.comparing((JudgedEntry each) -> each.entry().submitted())
                .thenComparing(each -> each.card().bytes())
                .thenComparing(each -> each.entry().file()))
        .toList();
  }
}
