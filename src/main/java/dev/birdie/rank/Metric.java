package dev.birdie.rank;

import java.util.Locale;

/** What is counted for a rank; less is better. */
public enum Metric {
  BYTES,
  CHARS,
  TIME;

  double of(JudgedEntry entry) {
    return switch (this) {
      case BYTES -> entry.card().bytes();
      case CHARS -> entry.card().chars();
      case TIME -> entry.timing().orElseThrow().nanos();
    };
  }

  /** A count is exact, and the older entry wins a tie; times that may be equal share a rank. */
  boolean sharesRanks() {
    return this == TIME;
  }

  double errorOf(JudgedEntry entry) {
    return this == TIME ? entry.timing().orElseThrow().errorNanos() : 0;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
