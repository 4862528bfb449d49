package dev.birdie.worker.instrument;

/** What instrumented code counts in. A worker runs one case at a time, so one set serves all. */
public final class Counters {
  /** A larger program's branches share counters. */
  public static final int SIZE = 4096;

  public static final int[] HITS = new int[SIZE];

  private Counters() {}

  /**
   * Clears the first counters, and returns a byte for each in which one bit tells roughly how high
   * it was. Golfed code has few branches, so how often it takes them says more than whether.
   */
  static byte[] drain(int used) {
    byte[] trace = new byte[Math.min(used, SIZE)];
    for (int i = 0; i < trace.length; i++) {
      trace[i] = HITS[i] == 0 ? 0 : (byte) (1 << band(HITS[i]));
      HITS[i] = 0;
    }
    return trace;
  }

  /** The bands start at 1, 2, 3, 4, 8, 16, 64 and 1024. */
  private static int band(int hits) {
    if (hits < 0 || hits >= 64) {
      return hits < 0 || hits >= 1024 ? 7 : 6;
    }
    return hits < 4 ? hits - 1 : Math.min(5, 32 - Integer.numberOfLeadingZeros(hits));
  }
}
