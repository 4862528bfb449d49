package dev.birdie.web;

/** A kind of job in the {@link FairQueue}, the most urgent first. */
enum Errand {
  /** What a golfer waits for between two edits: a check, a run, a count, ungolfing. */
  QUICK,
  /** A thorough verdict, for a submission or a challenge. */
  THOROUGH,
  /** A hunt or a trim, which uses all the time that it is given. */
  SEARCH
}
