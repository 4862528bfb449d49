package dev.birdie.web.page;

import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.rank.Total;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A puzzle and its entries at one moment.
 *
 * @param isRanking whether entries are being judged, so that the leaderboard may be out of date
 */
public record PuzzleView(
    Brief brief, List<JudgedEntry> entries, Leaderboard board, boolean isRanking) {
  public PuzzleView(Brief brief, List<JudgedEntry> entries, boolean isRanking) {
    this(brief, entries, Leaderboard.of(entries), isRanking);
  }

  public static List<Total> totals(List<PuzzleView> views) {
    return Total.of(views.stream().map(PuzzleView::board).toList());
  }

  public static Set<Golfer> golfersIn(List<PuzzleView> views) {
    return views.stream()
        .flatMap(view -> view.entries.stream())
        .map(each -> each.entry().golfer())
        .collect(Collectors.toSet());
  }

  public Optional<Standing> leader() {
    return board.standings().stream().findFirst();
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
