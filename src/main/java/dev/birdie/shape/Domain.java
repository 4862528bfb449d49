package dev.birdie.shape;

import java.util.Optional;

/** The values that a field may have, once the earlier values are known. */
interface Domain {
  /** Why the value is not one of them, if it is not. */
  Optional<String> problem(Value value);

  /** The first indexes are the corners, from 0 for the least and 1 for the most. */
  Value generate(Dice dice, int index);

  /** A typical value whose lengths are as near to the size as they can be. */
  Value ofSize(int size, Dice dice);

  /** One much like a value that the field had under other bounds; itself, if it still fits. */
  Value fit(Value value, Dice dice);

  Value mutate(Value value, Dice dice);

  /** Values that are simpler in a well-founded order, with the big steps first. */
  Iterable<Value> shrink(Value value);

  /** The simplest values, each once. */
  Space space(Budget budget);

  /** What the space holds, if that can be put in words. */
  default Optional<String> covers(Budget budget) {
    return Optional.empty();
  }
}
