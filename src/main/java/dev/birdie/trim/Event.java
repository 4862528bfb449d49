package dev.birdie.trim;

import java.util.Optional;

/** What a trim has just done. Sizes are in bytes, or in chars if it counts those. */
public sealed interface Event {
  /** That of the text that the search now holds. */
  int size();

  /** A rewrite was made in some places, and the result passed. */
  record Step(String rewrite, int places, int saved, int size) implements Event {}

  /** A longer test refuted the text, so the search went back to one of this size. */
  record Retreat(String reason, int size) implements Event {}

  /** A text passed the check, and a hunt if the puzzle has one. */
  record Confirmed(int size, Optional<String> covered) implements Event {}
}
