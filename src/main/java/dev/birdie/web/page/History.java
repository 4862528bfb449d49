package dev.birdie.web.page;

import dev.birdie.course.Golfer;
import dev.birdie.rank.Assessed;
import dev.birdie.report.Visible;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A golfer's entries to one puzzle, the newest first. No other page holds an entry's source.
 *
 * @param older how many earlier ones are left out
 */
public record History(PuzzleView view, List<Version> versions, int older) {
  private static final int MOST_VERSIONS = 50;

  /** An entry, the bytes that it gained, and its edits if the visitor may see them. */
  public record Version(Assessed assessed, int change, Optional<List<SourceDiff.Piece>> source) {}

  static History of(PuzzleView view, Golfer golfer, Frame frame) {
    List<Assessed> own =
        view.inOrder().stream().filter(each -> each.entry().golfer().equals(golfer)).toList();
    int older = Math.max(0, own.size() - MOST_VERSIONS);
    List<Version> versions = new ArrayList<>();
    for (int i = own.size() - 1; i >= older; i--) {
      Assessed before = own.get(Math.max(0, i - 1));
      Assessed after = own.get(i);
      versions.add(
          new Version(
              after,
              after.assessment().bytes() - before.assessment().bytes(),
              frame.showsSourceOf(golfer) ? edits(before, after) : Optional.empty()));
    }
    return new History(view, versions, older);
  }

  private static Optional<List<SourceDiff.Piece>> edits(Assessed before, Assessed after) {
    return text(after).map(source -> SourceDiff.of(text(before).orElse(source), source));
  }

  private static Optional<String> text(Assessed assessed) {
    try {
      return Optional.of(Visible.block(assessed.entry().text().text()));
    } catch (BadInputException deletedOrNotText) {
      return Optional.empty();
    }
  }
}
