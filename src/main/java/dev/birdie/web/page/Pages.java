package dev.birdie.web.page;

import dev.birdie.course.entries.Golfer;
import dev.birdie.judge.Scorecard;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Map;

/** Renders the templates in {@code src/main/jte}, which the build has compiled. */
public record Pages(Frame frame) {
  private static final TemplateEngine TEMPLATES =
      TemplateEngine.createPrecompiled(
          null, ContentType.Html, Pages.class.getClassLoader(), "dev.birdie.web.templates");

  public String home(List<PuzzleView> views) {
    return render("home", Map.of("frame", frame, "views", views));
  }

  public String overall(List<PuzzleView> views) {
    return render("overall", Map.of("frame", frame, "views", views));
  }

  public String puzzle(PuzzleView view) {
    return render("puzzle", Map.of("frame", frame, "view", view));
  }

  public String board(PuzzleView view) {
    return render("board", Map.of("frame", frame, "view", view));
  }

  public String golfer(Golfer golfer, List<PuzzleView> views) {
    List<History> histories =
        views.stream()
            .map(view -> History.of(view, golfer, frame))
            .filter(history -> !history.versions().isEmpty())
            .toList();
    return render("golfer", Map.of("frame", frame, "golfer", golfer, "histories", histories));
  }

  /** The form, with the name that was typed and the reason that it was refused, if it was. */
  public String account(AccountForm form, String name, String refusal) {
    return render(
        "account", Map.of("frame", frame, "form", form, "name", name, "refusal", refusal));
  }

  public String token(String token, String url) {
    return render("token", Map.of("frame", frame, "token", token, "url", url));
  }

  public String error(String title, String message) {
    return render("error", Map.of("frame", frame, "title", title, "message", message));
  }

  /** A verdict, to be put into the puzzle's page. */
  public static String result(Scorecard card, String outcome) {
    return render("part/result", Map.of("card", card, "outcome", outcome));
  }

  /** What came of a challenge, to be put into the leaderboard's page. */
  public static String challenge(boolean hit, String message) {
    return render("part/challenge", Map.of("hit", hit, "message", message));
  }

  private static String render(String template, Map<String, Object> parameters) {
    StringOutput html = new StringOutput();
    TEMPLATES.render(template + ".jte", parameters, html);
    return html.toString();
  }
}
