package dev.birdie.strength;

import dev.birdie.judge.binding.BoundEntry;
import java.util.OptionalInt;

/** A mutant that passes the stored cases, during the search for a case that rejects it. */
final class LiveMutant {
  final Original original;
  final BoundEntry entry;
  private final Mutation mutation;
  private MutantFate fate = MutantFate.SURVIVED;
  private OptionalInt killer = OptionalInt.empty();
  private long tried;

  LiveMutant(Original original, Mutation mutation, BoundEntry entry) {
    this.original = original;
    this.mutation = mutation;
    this.entry = entry;
  }

  boolean isOpen() {
    return fate == MutantFate.SURVIVED;
  }

  void countTries(long more) {
    tried += more;
  }

  void killBy(int find) {
    fate = MutantFate.MISSED;
    killer = OptionalInt.of(find);
  }

  /** Ends its search with no find. */
  void settle(MutantFate other) {
    fate = other;
  }

  Mutant result() {
    return new Mutant(mutation, fate, tried, killer);
  }
}
