package dev.birdie.shape;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/**
 * What a puzzle's input looks like: a validator, a generator, a shrinker, and the Java types that a
 * function may take. Inputs are normalised text: LF, with a final newline unless empty.
 */
public sealed interface Shape permits Grid, Ints, Arguments, NoInput, Text {
  /** Why the input is not valid, if it is not. */
  Optional<String> problem(String input);

  /** Whether {@link #generate} and {@link #ofSize} may be called. */
  default boolean generates() {
    return true;
  }

  /** A valid input, the same on every JDK; the first indexes are the corners of the space. */
  String generate(SplittableRandom random, int index);

  /** A valid input near the given valid one. */
  String mutate(String input, SplittableRandom random);

  /** Valid inputs that are simpler in a well-founded order, lazily, with the big steps first. */
  Iterable<String> shrink(String input);

  /** The small inputs, exhaustively, smallest first. */
  List<Tier> tiers();

  /** How many valid inputs there are; the largest long if there are more, or it is not known. */
  long inputCount();

  /** Each valid input has one number below the {@link #inputCount}, if that is known. */
  default String input(long number) {
    throw new UnsupportedOperationException("This shape's inputs cannot be counted");
  }

  /** This shape with the bounds that it generates within, where it states none. */
  default Shape asGenerated() {
    return this;
  }

  /** The largest side or count, for a shape whose inputs can grow. */
  default OptionalInt largestSize() {
    return OptionalInt.empty();
  }

  /** The size below which {@link #ofSize} makes nothing smaller. */
  default int smallestSize() {
    return 0;
  }

  /** A typical input whose side or count is as near to the size as the bounds allow. */
  default String ofSize(int size, SplittableRandom random) {
    return generate(random, 0);
  }

  /** What an untyped lambda may take, likeliest first. */
  List<Signature> signatures();

  /** The ways to fill parameters whose types are named as {@code Type.getTypeName()} does. */
  List<Signature> signaturesFor(List<String> javaTypes);

  /** The {@link #signatures} as a golfer would write them. */
  default List<String> signatureNames() {
    return signatures().stream().map(Signature::toString).distinct().toList();
  }
}
