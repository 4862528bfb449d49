package dev.birdie.web.page;

import dev.birdie.course.entries.Golfer;
import dev.birdie.judge.Entry;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.web.account.SavedDrafts;
import java.util.List;
import java.util.Map;

/** The pages about puzzles and golfers, for a server or a static site. */
public record Pages(Frame frame) {
  public String home(List<PuzzleView> views) {
    return Templates.render("home", Map.of("frame", frame, "views", views));
  }

  public String overall(List<PuzzleView> views) {
    return Templates.render("overall", Map.of("frame", frame, "views", views));
  }

  /** With the visitor's drafts; only a host is shown a puzzle that {@code isDraft}. */
  public String puzzle(PuzzleView view, List<SavedDrafts.DraftListing> drafts, boolean isDraft) {
    return Templates.render(
        "puzzle", Map.of("frame", frame, "view", view, "drafts", drafts, "isDraft", isDraft));
  }

  public String board(PuzzleView view) {
    return Templates.render("board", Map.of("frame", frame, "view", view));
  }

  public String golfer(Golfer golfer, List<PuzzleView> views) {
    return golferWith(golfer, histories(golfer, views));
  }

  String golferWith(Golfer golfer, List<History> histories) {
    return Templates.render(
        "golfer", Map.of("frame", frame, "golfer", golfer, "histories", histories));
  }

  List<History> histories(Golfer golfer, List<PuzzleView> views) {
    return views.stream()
        .map(view -> History.of(view, golfer, frame))
        .filter(history -> !history.versions().isEmpty())
        .toList();
  }

  /** One entry, whose source the visitor may read. */
  public String version(PuzzleView view, JudgedEntry judged) {
    Entry entry = Entry.of(judged.entry());
    return Templates.render(
        "version", Map.of("frame", frame, "view", view, "judged", judged, "entry", entry));
  }

  /** Stands in for a puzzle until the round starts. */
  public String waiting() {
    return Templates.render("waiting", Map.of("frame", frame));
  }

  public String error(int status, String message) {
    return Templates.render("error", Map.of("frame", frame, "status", status, "message", message));
  }

  /** What came of a challenge, to be put into the leaderboard's page. */
  public static String challenge(boolean hit, String message) {
    return Templates.render("part/challenge", Map.of("hit", hit, "message", message));
  }
}
