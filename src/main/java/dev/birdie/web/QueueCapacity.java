package dev.birdie.web;

import java.time.Duration;

/**
 * How much a {@link FairQueue} takes on.
 *
 * @param slots for each errand but searching
 * @param slowSlots for each errand, for golfers whose jobs keep running long
 * @param moment how long a quick job holds its slot
 * @param longJob how long a job runs before it counts against its golfer
 */
record QueueCapacity(
    int slots,
    int slowSlots,
    int searches,
    int running,
    int queued,
    int queuedByOneGolfer,
    Duration moment,
    Duration longJob) {
  private static final int MOMENTS_IN_A_VERDICT = 4;

  static QueueCapacity forCores(int cores) {
    return new QueueCapacity(
        Math.max(2, cores),
        Math.max(1, cores / 2),
        Math.max(2, cores / 4),
        4 * cores + 6,
        128,
        8,
        Duration.ofMillis(500),
        Duration.ofSeconds(5));
  }

  Duration momentOf(Errand errand) {
    return errand == Errand.QUICK ? moment : moment.multipliedBy(MOMENTS_IN_A_VERDICT);
  }

  /** A job starts only while fewer than this run, which leaves room for the quick ones. */
  int runningBefore(Errand errand) {
    return errand == Errand.QUICK ? running : running - slots;
  }
}
