package dev.birdie.rank;

/** Why an entry is not ranked, however it fares on the cases. */
public enum Exclusion {
  BANNED("banned", "The host has banned this golfer"),
  REMOVED("removed", "The host has removed it"),
  LATE("late", "The round has ended"),
  EXPOSED("made in the open", "Everyone's source could be read when it was made"),
  AFTER_RESULT("after the result", "It reached the course after the result was recorded");

  private final String tag;
  private final String reason;

  Exclusion(String tag, String reason) {
    this.tag = tag;
    this.reason = reason;
  }

  public String tag() {
    return tag;
  }

  public String sentence() {
    return reason + ", so this entry is not ranked.";
  }

  /** Whether other golfers are not to see the entry at all. */
  public boolean hides() {
    return this == BANNED || this == REMOVED;
  }
}
