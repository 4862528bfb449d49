package dev.birdie.trim;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.hunt.Hunt;
import dev.birdie.judge.binding.BoundEntry;

/** What says whether a rewritten text is right on an input that is not stored. */
public enum Yardstick {
  /** The puzzle's reference, or its one case if it has no input. */
  PUZZLE,
  /** A reference on inputs that are only made like some examples, and the entry beyond them. */
  REFERENCE_ON_GUESSES,
  /** The entry itself, on inputs that the puzzle describes. */
  ENTRY,
  /** The entry itself, on inputs that are only made like some examples. */
  ENTRY_ON_GUESSES,
  /** Nothing, so only rewrites that keep the meaning are made. */
  NONE;

  static Yardstick of(Puzzle puzzle, BoundEntry entry) {
    if (Hunt.obstacle(puzzle).isEmpty()) {
      return puzzle.guessesInputs() ? REFERENCE_ON_GUESSES : PUZZLE;
    }
    if (puzzle.settings().shape().isNone() && !puzzle.makesInputs() && !puzzle.isRefereed()) {
      return PUZZLE;
    }
    boolean hasInputs = puzzle.makesInputs() || puzzle.canVaryInputs();
    if (puzzle.has(Role.SOLVER) || puzzle.isRefereed() || entry.seesChance() || !hasInputs) {
      return NONE;
    }
    return puzzle.isLoose() ? ENTRY_ON_GUESSES : ENTRY;
  }

  /** Whether the inputs that are made may leave out some that are valid. */
  boolean needsOutskirts() {
    return isEntry() || this == REFERENCE_ON_GUESSES;
  }

  public boolean isEntry() {
    return this == ENTRY || this == ENTRY_ON_GUESSES;
  }
}
