package dev.birdie.formula;

/**
 * Deals a goal's allowance out to the holes of one kind, in the order in which they open. The n-th
 * gets about 1/n of what the first did, so where few operands suit, each is followed far.
 *
 * <p>All threads walk the top of the search alike. Where the shares have become small they take the
 * operands in turn, and each goes on alone.
 */
final class Share {
  private final SearchPass pass;
  private final long allowance;
  private final int dilution;
  private final long leastShared;
  private final boolean isGoalShared;
  private long seen;
  private long opened;

  /** The first hole gets one part in {@code dilution}. */
  Share(SearchPass pass, long allowance, int dilution, boolean isGoalShared, long leastShared) {
    this.pass = pass;
    this.allowance = allowance;
    this.dilution = dilution;
    this.isGoalShared = isGoalShared;
    this.leastShared = leastShared;
  }

  /** Whether no more operands may be looked at, which leaves the pass partial. */
  boolean isSpent() {
    if (seen < allowance) {
      return false;
    }
    pass.isPartial = true;
    return true;
  }

  /** Moves to the next operand, and returns whether it is this thread's. */
  boolean takesNext() {
    seen++;
    boolean takes = !isGoalShared || isShared() || seen % pass.parts == pass.part;
    pass.work += takes ? 1 : 0;
    return takes;
  }

  /** Whether all threads will enter the next hole. */
  boolean isShared() {
    return isGoalShared && peek() >= leastShared;
  }

  /** The allowance of the next hole. */
  long peek() {
    return allowance / (dilution * (opened + 1));
  }

  /** Hands that allowance out. */
  long next() {
    long share = peek();
    opened += isGoalShared && !isShared() ? pass.parts : 1;
    return share;
  }
}
