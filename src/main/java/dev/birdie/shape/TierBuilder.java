package dev.birdie.shape;

import com.google.common.math.LongMath;
import java.util.Arrays;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Gathers products of choices into a tier whose inputs can be reached by number. */
final class TierBuilder {
  /** No search gets through more inputs than this. */
  static final long MOST = 1L << 36;

  private final TreeMap<Long, LongFunction<String>> blocks = new TreeMap<>();
  private long count;

  /** Adds each tuple whose digits are all below {@code outer} but not all below {@code inner}. */
  void addShell(long[] inner, long[] outer, Function<long[], String> render) {
    // The blocks are disjoint: each has a different first digit that lies outside the inner box.
    for (int first = 0; first < outer.length && (first == 0 || inner[first - 1] > 0); first++) {
      long[] choices = outer.clone();
      System.arraycopy(inner, 0, choices, 0, first);
      choices[first] -= inner[first];
      addBlock(choices, first, inner[first], render);
    }
  }

  /**
   * Adds each tuple of a length whose digits are below {@code outer}, less those of {@code inner}.
   */
  void addShell(int length, long inner, long outer, Function<long[], String> render) {
    long[] inners = new long[length];
    long[] outers = new long[length];
    Arrays.fill(inners, inner);
    Arrays.fill(outers, outer);
    addShell(inners, outers, render);
  }

  void add(String input) {
    blocks.put(count++, unused -> input);
  }

  private void addBlock(long[] choices, int shifted, long shift, Function<long[], String> render) {
    long size = Arrays.stream(choices).reduce(1, LongMath::saturatedMultiply);
    if (size > 0) {
      blocks.put(
          count,
          number -> {
            long[] digits = new long[choices.length];
            long rest = number;
            for (int i = digits.length - 1; i >= 0; rest /= choices[i--]) {
              digits[i] = rest % choices[i];
            }
            digits[shifted] += shift;
            return render.apply(digits);
          });
      count = LongMath.saturatedAdd(count, size);
    }
  }

  /** Whether the tier has inputs, and few enough to be worth a search. */
  boolean isSearchable() {
    return count > 0 && count <= MOST;
  }

  Tier build(String covers) {
    return new Tier(
        covers,
        count,
        number -> {
          var block = Objects.requireNonNull(blocks.floorEntry(Objects.checkIndex(number, count)));
          return block.getValue().apply(number - block.getKey());
        });
  }
}
