package dev.birdie.web.page;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.judge.Entry;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.report.Difference;
import dev.birdie.report.Visible;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A golfer's entries to one puzzle, the newest first.
 *
 * @param omitted how many earlier ones are left out; the ranked one never is
 */
public record History(PuzzleView view, List<Version> versions, int omitted) {
  private static final int MOST_VERSIONS = 50;

  /** Escaping can make source several times longer, and the page is built in memory. */
  private static final int MOST_BYTES = 128 << 10;

  /** An entry, the bytes that it gained, and its edits if the visitor may see them. */
  public record Version(JudgedEntry judged, int change, Optional<List<Difference.Piece>> source) {}

  static History of(PuzzleView view, Golfer golfer, Frame frame) {
    List<JudgedEntry> own =
        view.inOrder().stream()
            .filter(each -> each.entry().golfer().equals(golfer) && frame.shows(each))
            .toList();
    Optional<StoredEntry> ranked = view.board().standingOf(golfer).map(Standing::entry);
    List<Version> versions = new ArrayList<>();
    long bytes = 0;
    for (int i = own.size() - 1; i >= 0; i--) {
      JudgedEntry before = own.get(Math.max(0, i - 1));
      JudgedEntry after = own.get(i);
      boolean hasRoom = versions.size() < MOST_VERSIONS && bytes < MOST_BYTES;
      if (hasRoom || ranked.equals(Optional.of(after.entry()))) {
        bytes += before.card().bytes() + after.card().bytes();
        versions.add(
            new Version(
                after,
                after.card().bytes() - before.card().bytes(),
                frame.showsSourceOf(golfer) ? edits(before, after) : Optional.empty()));
      }
    }
    return new History(view, versions, own.size() - versions.size());
  }

  private static Optional<List<Difference.Piece>> edits(JudgedEntry before, JudgedEntry after) {
    return text(after).map(source -> SourceDiff.of(text(before).orElse(source), source));
  }

  /** An entry's source as it is shown, unless its files cannot be read. */
  public static Optional<String> text(JudgedEntry judged) {
    try {
      return Optional.of(Visible.block(Entry.of(judged.entry()).text().text()));
    } catch (BadInputException deletedOrNotText) {
      return Optional.empty();
    }
  }
}
