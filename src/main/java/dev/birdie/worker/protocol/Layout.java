package dev.birdie.worker.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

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
  BRACKETS,
  /** As a literal, whose strings are in quotes if they are in a list. */
  LITERAL,
  /** As {@link #LITERAL}, with an array or list of characters as a string. */
  LITERAL_STRINGS;

  /** The text that a program would have printed for this value. */
  public byte[] write(@Nullable Object value) {
    return ValueWriter.write(value, this).getBytes(UTF_8);
  }
}
