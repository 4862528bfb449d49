package dev.birdie.formula;

/** One part of one pass of the search: what it may still find, and what it has done. */
final class SearchPass {
  /** Beyond this the search could cover next to nothing. */
  static final int MOST_BYTES = 48;

  private static final int WORK_BETWEEN_CHECKS = 1 << 14;

  final TermBank bank;
  final int part;
  final int parts;

  /** Roughly the number of operands and groups that have been looked at. */
  long work;

  /** Whether something was left out, so that the pass proves nothing. */
  boolean isPartial;

  /** Whether it had to stop before its end. */
  boolean isStopped;

  private final Findings findings;
  private long nextCheck;

  SearchPass(TermBank bank, Findings findings, int part, int parts) {
    this.bank = bank;
    this.findings = findings;
    this.part = part;
    this.parts = parts;
  }

  /** The most bytes that a hole may take; none once the pass has to stop. */
  int room(Goal goal) {
    if (work >= nextCheck) {
      nextCheck = work + WORK_BETWEEN_CHECKS;
      isStopped = isStopped || findings.endsPass();
    }
    return isStopped ? 0 : Math.min(MOST_BYTES, findings.bytesToBeat() - 1) - goal.spent;
  }

  /** Offers a filling that is right on the sample. */
  void offer(Goal goal, JavaTerm filling) {
    findings.offer(goal.filledWith(filling));
    nextCheck = work;
  }
}
