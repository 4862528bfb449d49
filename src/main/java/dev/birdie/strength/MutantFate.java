package dev.birdie.strength;

/** What came of a mutant. */
public enum MutantFate {
  /** A stored case rejects it. */
  CAUGHT,
  /** On a stored case it ran far longer than its original, and was not waited for. */
  STALLED,
  /** It passes the stored cases, and fails a new one. */
  MISSED,
  /** It passes the stored cases and all others that were tried, so it may be right. */
  SURVIVED,
  /** It passes every input that the puzzle has. */
  EQUIVALENT,
  /** The checker or the interactor fails on what it prints, which is a fault of theirs. */
  UNJUDGED,
  /** The time ran out before it had been through the stored cases. */
  UNTRIED
}
