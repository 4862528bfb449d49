package dev.birdie.report;

import dev.birdie.judge.Scorecard;
import java.util.Optional;

/** What {@code watch} says after a save. */
public final class WatchText {
  private WatchText() {}

  public static String of(Scorecard card, int change, Optional<Integer> bestBytes, Style style) {
    return ScorecardText.headline(card, style)
        + (change == 0 ? "" : "  " + (change > 0 ? "+" : "") + Amounts.count(change, "byte"))
        + bestBytes.map(bytes -> style.faint("  best so far " + bytes)).orElse("")
        + "\n"
        + card.failure().map(why -> FailureText.of(why, card.text(), style) + "\n").orElse("");
  }
}
