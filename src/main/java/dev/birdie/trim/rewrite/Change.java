package dev.birdie.trim.rewrite;

import dev.birdie.trim.syntax.Edit;
import java.util.List;

/**
 * Edits that stand or fall together.
 *
 * @param key the same for the same change after edits elsewhere
 */
public record Change(String rewrite, Odds odds, List<Edit> edits, int saved, String key) {
  /** What to expect of a change. */
  public enum Odds {
    /** It keeps the meaning of ordinary code. */
    SAFE,
    /** It changes the meaning, perhaps only for inputs that the puzzle does not have. */
    GAMBLE,
    /** It saves nothing, but may open the way for another. */
    SIDEWAYS
  }

  /** Whether the two cannot be made together. */
  public boolean clashesWith(Change other) {
    for (Edit own : edits) {
      for (Edit theirs : other.edits) {
        boolean insertion = own.start() == own.end() || theirs.start() == theirs.end();
        int overlap = Math.min(own.end(), theirs.end()) - Math.max(own.start(), theirs.start());
        if (overlap > 0 || (overlap == 0 && insertion)) {
          return true;
        }
      }
    }
    return false;
  }
}
