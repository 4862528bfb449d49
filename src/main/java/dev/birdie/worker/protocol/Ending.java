package dev.birdie.worker.protocol;

import org.jspecify.annotations.Nullable;

/** Why a run stopped: by itself, or at a limit. */
public enum Ending {
  /** It returned, exited or threw, and has an exit status. */
  EXITED,
  CPU_TIME,
  SLEEP_TIME,
  /** For time that is neither its CPU time nor known to be its own sleep. */
  ELAPSED_TIME,
  TOTAL_TIME,
  HEAP,
  NATIVE_MEMORY,
  THREADS,
  OUTPUT,
  SCRATCH;

  /** The limit that the message of an {@link OutOfMemoryError} tells of. */
  public static Ending ofMemory(@Nullable String message) {
    if (message != null && message.contains("irect buffer memory")) {
      return NATIVE_MEMORY;
    }
    return message != null && message.contains("native thread") ? THREADS : HEAP;
  }
}
