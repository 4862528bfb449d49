package dev.birdie.report;

import dev.birdie.course.entries.StoredEntry;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import java.nio.file.Path;
import java.util.Optional;

/** What became of a submitted entry, in words. */
public final class SubmissionText {
  private SubmissionText() {}

  /** The lines that follow the scorecard on a terminal. */
  public static String of(Path course, Submission submission, Optional<Leaderboard> board) {
    if (submission.stored().isEmpty()) {
      return "\nNothing was stored.\n";
    }
    Path file = course.relativize(submission.stored().get().file());
    String place = place(submission, board);
    return Visible.block("\nStored as " + file + ".\n" + (place.isEmpty() ? "" : place + "\n"));
  }

  /** A sentence on the golfer's rank, or nothing if there is none to tell. */
  public static String place(Submission submission, Optional<Leaderboard> board) {
    if (submission.late()) {
      return "The round has ended, so this entry is not ranked.";
    }
    Optional<StoredEntry> stored = submission.stored();
    Optional<Standing> standing =
        stored.flatMap(entry -> board.flatMap(found -> found.standingOf(entry.golfer())));
    if (standing.isEmpty()) {
      return "";
    }
    return standing.get().golfer().name()
        + " has rank "
        + standing.get().rank()
        + " of "
        + board.orElseThrow().standings().size()
        + (standing.get().entry().equals(stored.get()) ? ", with " : ", with an earlier entry of ")
        + Amounts.count(standing.get().card().bytes(), "byte")
        + ".";
  }
}
