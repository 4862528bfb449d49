package dev.birdie.hunt;

/** The time that one source of inputs has had, and its size of batch; guarded by its search. */
final class Pace {
  /** Long enough to hide the cost of a request, and short enough to take turns often. */
  private static final long BATCH_NANOS = 80_000_000;

  private static final int LARGEST_BATCH = 1024;

  private final InputSearch.Source source;
  private int size = 2;
  private int underWay;
  private double charged;
  private double nanosEach;

  Pace(InputSearch.Source source) {
    this.source = source;
  }

  InputSearch.Source source() {
    return source;
  }

  /** Starts a batch, and returns its size. */
  int begin() {
    underWay++;
    return size;
  }

  void record(int count, long nanos, double share) {
    underWay--;
    charged += nanos / share;
    nanosEach = (double) nanos / count;
    size = (int) Math.max(1, Math.min(Math.min(LARGEST_BATCH, 4 * count), BATCH_NANOS / nanosEach));
  }

  /**
   * The time of each batch, over the share that the source had then. Batches under way count too,
   * so that the threads do not all choose one source.
   */
  double charged() {
    return charged + underWay * BATCH_NANOS;
  }

  double nanosFor(long count) {
    return nanosEach * count;
  }
}
