package dev.birdie.convention;

/** What becomes of the input's final newline. */
public enum Newline {
  KEPT,
  DROPPED,
  /** The entry could not tell. */
  IRRELEVANT
}
