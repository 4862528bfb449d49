package dev.birdie.worker.shim;

import org.jspecify.annotations.Nullable;

/**
 * Thrown through the entry's frames to end its run.
 *
 * <p>Rewritten exception handlers use the fields directly: a handler that has just caught a {@link
 * StackOverflowError} may have no stack left for a call.
 */
public final class Unwinding extends Error {
  private static final long serialVersionUID = 1;
  public static final Unwinding INSTANCE = new Unwinding();

  /** What every handler must throw on, once the run has ended. */
  public static @Nullable Unwinding pending;

  /** Whether a handler has met any other {@link Error} in this run. */
  public static boolean sawError;

  /** How many more exceptions its handlers may meet before the run is ended. */
  public static int catchesLeft;

  private Unwinding() {
    super("the run has ended", null, false, false);
  }

  static Unwinding start() {
    pending = INSTANCE;
    return INSTANCE;
  }
}
