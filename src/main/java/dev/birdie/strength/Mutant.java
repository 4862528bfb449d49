package dev.birdie.strength;

import java.util.Comparator;
import java.util.OptionalInt;

/**
 * A solution with one fault put in, and what came of it.
 *
 * @param tried how many runs on new inputs it passed
 * @param killer for one that the stored cases miss, the index of the find that rejects it
 */
public record Mutant(Mutation mutation, MutantFate fate, long tried, OptionalInt killer) {
  static final Comparator<Mutant> IN_TEXT_ORDER =
      Comparator.comparing(
          Mutant::mutation, Comparator.comparingInt(Mutation::start).thenComparing(Mutation::to));

  Mutant(Mutation mutation, MutantFate fate) {
    this(mutation, fate, 0, OptionalInt.empty());
  }
}
