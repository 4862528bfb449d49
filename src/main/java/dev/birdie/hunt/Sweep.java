package dev.birdie.hunt;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.birdie.shape.Tier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Deals out the small inputs in order. Threads finish out of order, and some never do, so it claims
 * a tier only when every input of it and of those before it has passed.
 */
final class Sweep {
  private final List<Tier> tiers;
  private final long total;
  private final boolean isWholeSpace;
  private final RangeSet<Long> passed = TreeRangeSet.create();
  private long next;

  /** The inputs numbered {@code from} up to but excluding {@code to}, across all tiers. */
  record Stretch(long from, long to) {}

  /** The tiers that have passed in full. */
  record Claim(String covers, long count) {}

  Sweep(List<Tier> tiers, long inputCount) {
    this.tiers = tiers;
    total = tiers.stream().mapToLong(Tier::count).sum();
    isWholeSpace = total == inputCount;
  }

  /** Whether the tiers hold every input that the puzzle allows. */
  boolean isWholeSpace() {
    return isWholeSpace;
  }

  /** Where the tiers are the whole space, starts again after the last. */
  synchronized Stretch take(int count) {
    long from = next == total && isWholeSpace ? 0 : next;
    next = Math.min(total, from + count);
    return new Stretch(from, next);
  }

  /** How many inputs are still to be dealt before the next tier is complete. */
  synchronized long leftInTier() {
    long end = 0;
    for (int i = 0; i < tiers.size() && end <= next; i++) {
      end += tiers.get(i).count();
    }
    return end - next;
  }

  List<String> inputs(Stretch stretch) {
    List<String> inputs = new ArrayList<>();
    long start = 0;
    for (Tier tier : tiers) {
      long end = start + tier.count();
      for (long n = Math.max(start, stretch.from()); n < Math.min(end, stretch.to()); n++) {
        inputs.add(tier.input().apply(n - start));
      }
      start = end;
    }
    return inputs;
  }

  synchronized void pass(Stretch stretch) {
    passed.add(Range.closedOpen(stretch.from(), stretch.to()));
  }

  boolean isExhausted() {
    return isWholeSpace && hasPassed(total);
  }

  Optional<Claim> claim() {
    Optional<Claim> claim = Optional.empty();
    long end = 0;
    for (Tier tier : tiers) {
      end += tier.count();
      if (hasPassed(end)) {
        claim = Optional.of(new Claim(tier.covers(), end));
      }
    }
    return claim;
  }

  private synchronized boolean hasPassed(long end) {
    return passed.encloses(Range.closedOpen(0L, end));
  }
}
