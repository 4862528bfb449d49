package dev.birdie.hunt;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import dev.birdie.course.TestCase;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the runs, and the different inputs that passed, of which it may miss a few. */
final class Tally {
  private static final int EXPECTED_INPUTS = 2_000_000;
  private static final MathContext ROUNDED_DOWN = new MathContext(3, RoundingMode.DOWN);

  /** Holds little memory however long the hunt is, and errs only towards "seen before". */
  private final BloomFilter<byte[]> seen =
      BloomFilter.create(Funnels.byteArrayFunnel(), EXPECTED_INPUTS);

  private final AtomicLong tried = new AtomicLong();
  private long different;

  void countFailure() {
    tried.incrementAndGet();
  }

  synchronized void countPass(TestCase testCase) {
    tried.incrementAndGet();
    different += seen.put(testCase.input()) ? 1 : 0;
  }

  long tried() {
    return tried.get();
  }

  synchronized long different() {
    return different;
  }

  /** Such as "1 other" or "212,000 others". */
  static String atLeast(long count, String noun) {
    long rounded = BigDecimal.valueOf(count).round(ROUNDED_DOWN).longValue();
    return String.format(Locale.ROOT, "%,d %s%s", rounded, noun, rounded == 1 ? "" : "s");
  }
}
