package dev.birdie.web.page;

import dev.birdie.judge.Scorecard;
import java.util.Map;

/** What the editor's script puts into the puzzle's page. */
public final class EditorParts {
  private EditorParts() {}

  public static String result(Scorecard card, String outcome) {
    return Templates.render("part/result", Map.of("card", card, "outcome", outcome));
  }
}
