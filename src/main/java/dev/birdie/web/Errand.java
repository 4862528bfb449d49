package dev.birdie.web;

/** A kind of job in the {@link FairQueue}. Each has slots of its own. */
enum Errand {
  /** What a golfer waits for between two edits: a check, a run, a count, ungolfing. */
  QUICK,
  /** A thorough verdict, for a submission or a challenge. */
  THOROUGH,
  /** A submission that may reach secret cases. */
  SECRET,
  /** A hunt or a trim, which uses all the time that it is given. */
  SEARCH;

  /** Whether one golfer may have both running. An entry could signal a secret case by its load. */
  boolean runsBeside(Errand other) {
    return (this == SEARCH) != (other == SEARCH) && this != SECRET && other != SECRET;
  }
}
