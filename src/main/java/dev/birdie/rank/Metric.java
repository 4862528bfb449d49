package dev.birdie.rank;

/** What is counted for a rank; fewer is better. */
public enum Metric {
  BYTES,
  CHARS;

  public int of(Assessment assessment) {
    return this == BYTES ? assessment.bytes() : assessment.chars();
  }
}
