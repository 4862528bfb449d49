package dev.birdie.judge;

/**
 * How far a thorough verdict got in the puzzle's proving set.
 *
 * @param passed how many of its inputs were run and right; a slow entry gets only to the first
 * @param isWhole whether the puzzle has no other input
 * @param seesChance whether another run on one of them could go otherwise
 * @param runs how often an entry that sees chance was right in all; else 0
 */
public record Proof(int passed, int size, boolean isWhole, boolean seesChance, int runs) {
  /** For an entry that failed before it got to the set. */
  static final Proof UNREACHED = new Proof(0, 0, false, false, 0);

  /** Whether an entry that passes is right on every input that the puzzle has. */
  public boolean proves() {
    return isWhole && passed == size && !seesChance;
  }
}
