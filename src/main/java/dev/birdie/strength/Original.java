package dev.birdie.strength;

import dev.birdie.judge.binding.BoundEntry;

/** A right solution, of which mutants are made. */
record Original(String name, BoundEntry entry, boolean isReference) {
  String text() {
    return entry.text().text();
  }
}
