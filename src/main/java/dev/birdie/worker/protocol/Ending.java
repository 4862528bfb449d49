package dev.birdie.worker.protocol;

/** Why a run stopped: by itself, or at a limit. */
public enum Ending {
  /** It returned, exited or threw, and has an exit status. */
  EXITED,
  CPU_TIME,
  SLEEP_TIME,
  TOTAL_TIME,
  HEAP,
  NATIVE_MEMORY,
  THREADS,
  OUTPUT,
  SCRATCH
}
