package dev.birdie.hunt;

/** The time that one source of inputs has had, and how many of its inputs make a good batch. */
final class Pace {
  /** Long enough to hide the cost of a request, and short enough to take turns often. */
  private static final long BATCH_NANOS = 80_000_000;

  private static final int LARGEST_BATCH = 1024;

  private final Search.Source source;
  private int size = 2;
  private int underWay;
  private long nanosSpent;
  private double nanosEach;

  Pace(Search.Source source) {
    this.source = source;
  }

  Search.Source source() {
    return source;
  }

  /** Starts a batch, and returns its size. */
  synchronized int begin() {
    underWay++;
    return size;
  }

  synchronized void record(int count, long nanos) {
    underWay--;
    nanosSpent += nanos;
    nanosEach = (double) nanos / count;
    size = (int) Math.max(1, Math.min(Math.min(LARGEST_BATCH, 4 * count), BATCH_NANOS / nanosEach));
  }

  /** Counts the batches under way too, so that the threads do not all choose one source. */
  synchronized long nanosSpent() {
    return nanosSpent + underWay * BATCH_NANOS;
  }

  synchronized double nanosFor(long count) {
    return nanosEach * count;
  }
}
