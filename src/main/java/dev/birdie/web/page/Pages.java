package dev.birdie.web.page;

import dev.birdie.course.entries.Golfer;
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

  public String puzzle(PuzzleView view) {
    return Templates.render("puzzle", Map.of("frame", frame, "view", view));
  }

  public String board(PuzzleView view) {
    return Templates.render("board", Map.of("frame", frame, "view", view));
  }

  public String golfer(Golfer golfer, List<PuzzleView> views) {
    List<History> histories =
        views.stream()
            .map(view -> History.of(view, golfer, frame))
            .filter(history -> !history.versions().isEmpty())
            .toList();
    return Templates.render(
        "golfer", Map.of("frame", frame, "golfer", golfer, "histories", histories));
  }

  public String error(String title, String message) {
    return Templates.render("error", Map.of("frame", frame, "title", title, "message", message));
  }

  /** What came of a challenge, to be put into the leaderboard's page. */
  public static String challenge(boolean hit, String message) {
    return Templates.render("part/challenge", Map.of("hit", hit, "message", message));
  }
}
