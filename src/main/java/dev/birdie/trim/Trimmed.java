package dev.birdie.trim;

import dev.birdie.judge.Scorecard;
import dev.birdie.source.EntryText;
import java.util.Optional;

/** How a trim ended. */
public sealed interface Trimmed {
  /**
   * The shortest text that survived, which is the original if no other did.
   *
   * @param covered what its hunt tried; empty if there was no hunt
   * @param ranOut whether the time ended the search
   */
  record Offer(
      EntryText before,
      Scorecard thorough,
      Optional<String> covered,
      Yardstick yardstick,
      boolean ranOut)
      implements Trimmed {
    /** Whether it is right, by the yardstick, on every input that there is. */
    public boolean isProved() {
      return thorough.isProved();
    }

    public EntryText after() {
      return thorough.text();
    }
  }

  /** The original does not pass the check. */
  record Failing(Scorecard scorecard) implements Trimmed {}

  /** The original passes the check, but is wrong on a case that came up on the way. */
  record Refuted(Scorecard scorecard) implements Trimmed {}
}
