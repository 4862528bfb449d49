package dev.birdie.shape;

/** How a format's values are written; each but the first is named on the format's first line. */
enum Notation {
  /** As in a contest's input. */
  LINES,
  /** The same, with one field to a line and a function's parameter for each. */
  ARGUMENTS,
  /** Each field is a literal on a line. */
  LITERALS,
  /** Any text at all, which only the puzzle's own programs can generate or validate. */
  ANYTHING,
  NOTHING
}
