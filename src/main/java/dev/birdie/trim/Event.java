package dev.birdie.trim;

import java.util.Optional;

/** What a trim has just done. */
public sealed interface Event {
  /** A rewrite was made in some places, and the result passed. */
  record Step(String rewrite, int places, int saved, int bytes) implements Event {}

  /** A longer test refuted the text, so the search went back to one of this size. */
  record Retreat(String reason, int bytes) implements Event {}

  /** A text passed the check, and a hunt if the puzzle has one. */
  record Confirmed(int bytes, Optional<String> covered) implements Event {}
}
