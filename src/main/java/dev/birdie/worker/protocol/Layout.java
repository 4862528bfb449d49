package dev.birdie.worker.protocol;

/** How a function's value is written out to be compared with the answer. */
public enum Layout {
  /** Elements between spaces, and rows on lines. */
  WORDS,
  /** Each element on a line. */
  LINES,
  /** As {@link #WORDS}, with characters, booleans and whole doubles as integers. */
  NUMBERS,
  /** Elements with nothing between them, and rows on lines. */
  JOINED,
  /** As Java prints a list. */
  BRACKETS
}
