package dev.birdie.trim;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.hunt.Hunt;
import dev.birdie.judge.binding.BoundEntry;

/** What says whether a rewritten text is right on an input that is not stored. */
public enum Yardstick {
  /** The puzzle's reference, or its one case if it has no input. */
  PUZZLE,
  /** The entry itself, on inputs that the puzzle describes. */
  ENTRY,
  /** The entry itself, on inputs that are only made like some examples. */
  ENTRY_ON_GUESSES,
  /** Nothing, so only rewrites that keep the meaning are made. */
  NONE;

  static Yardstick of(Puzzle puzzle, BoundEntry entry) {
    if (Hunt.obstacle(puzzle).isEmpty()
        || puzzle.settings().shape().isNone() && !puzzle.makesInputs()) {
      return PUZZLE;
    }
    boolean hasInputs = puzzle.makesInputs() || puzzle.canVaryInputs();
    if (puzzle.has(Role.SOLVER) || puzzle.isRefereed() || entry.seesChance() || !hasInputs) {
      return NONE;
    }
    return puzzle.isLoose() ? ENTRY_ON_GUESSES : ENTRY;
  }

  public boolean isEntry() {
    return this == ENTRY || this == ENTRY_ON_GUESSES;
  }
}
