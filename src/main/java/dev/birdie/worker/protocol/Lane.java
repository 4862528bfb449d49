package dev.birdie.worker.protocol;

/** Where code runs, from the cheapest to the dearest. */
public enum Lane {
  /** Case after case, in a worker that other entries share. */
  WARM,
  /** Case after case, in a worker of the entry's own. */
  PRIVATE,
  /** In a new JVM for each case. */
  FRESH,

  /** As a process for each case: a course's program that is not Java. */
  NATIVE
}
