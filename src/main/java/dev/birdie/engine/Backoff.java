package dev.birdie.engine;

/**
 * Keeps a private-lane program in the fresh lane for ever longer while its runs end in doubt, since
 * each of those wastes a JVM.
 */
final class Backoff {
  /** So many runs without doubt have paid for their JVM. */
  private static final int ENOUGH_RUNS = 8;

  private static final int MOST_DOUBLINGS = 10;

  private int doublings;
  private int cleanRuns;
  private int freshRunsLeft;

  /** Whether the next run is one for the fresh lane. */
  synchronized boolean takeFreshRun() {
    freshRunsLeft = Math.max(-1, freshRunsLeft - 1);
    return freshRunsLeft >= 0;
  }

  synchronized void note(Worker.Runs runs) {
    cleanRuns = Math.min(ENOUGH_RUNS, cleanRuns + runs.outcomes().size());
    if (runs.lastIsInDoubt()) {
      doublings = cleanRuns == ENOUGH_RUNS ? 0 : Math.min(MOST_DOUBLINGS, doublings + 1);
      freshRunsLeft = (1 << doublings) - 1;
      cleanRuns = 0;
    }
  }
}
