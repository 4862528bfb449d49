package dev.birdie.rank;

import dev.birdie.course.entries.StoredEntry;

/** A stored entry, how it fares today, and whether it came after the end of the round. */
public record Assessed(StoredEntry entry, Assessment assessment, boolean late) {
  public Assessed(StoredEntry entry, Assessment assessment) {
    this(entry, assessment, false);
  }

  public boolean canRank() {
    return assessment.passes() && !late;
  }
}
