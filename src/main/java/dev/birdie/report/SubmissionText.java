package dev.birdie.report;

import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.Leaderboard.Standing;
import java.nio.file.Path;

/** What became of a submitted entry, in words. */
public final class SubmissionText {
  private SubmissionText() {}

  /** The lines that follow the scorecard on a terminal. */
  public static String of(Path course, Submission submission) {
    if (submission.stored().isEmpty()) {
      return "\nNothing was stored.\n";
    }
    Path file = course.relativize(submission.stored().get().file());
    String place = place(submission);
    return Visible.block(
        (submission.isRepeat() ? "\nAlready stored as " : "\nStored as ")
            + file
            + ".\n"
            + (place.isEmpty() ? "" : place + "\n"));
  }

  /** A sentence on the golfer's rank, or nothing if there is none to tell. */
  public static String place(Submission submission) {
    if (submission.exclusion().isPresent()) {
      return submission.exclusion().get().sentence();
    }
    Standing standing = submission.standing().orElse(null);
    if (standing == null) {
      return "";
    }
    int golfers = submission.board().orElseThrow().standings().size();
    boolean isThisOne = standing.entry().equals(submission.stored().orElseThrow());
    return "%s has rank %s of %s".formatted(standing.golfer().name(), standing.rank(), golfers)
        + (isThisOne ? ", with " : ", with an earlier entry of ")
        + Amounts.count(standing.card().bytes(), "byte")
        + ".";
  }
}
