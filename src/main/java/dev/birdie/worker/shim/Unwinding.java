package dev.birdie.worker.shim;

import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.regex.PatternSyntaxException;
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

  /**
   * What may be due to the worker, or may have hurt it. The last three are what the JDK makes of an
   * overflow in initialising a class, in loading a service and in compiling a regex.
   */
  public static final List<Class<? extends Throwable>> GRAVE =
      List.of(
          VirtualMachineError.class,
          NoClassDefFoundError.class,
          ServiceConfigurationError.class,
          PatternSyntaxException.class);

  /** What every handler must throw on, once the run has ended. */
  public static volatile @Nullable Unwinding pending;

  /** Whether this run has met something {@link #GRAVE}, or has done what its lane cannot do. */
  public static volatile boolean isInDoubt;

  /** What becomes {@link #pending} on a doubt: a run that will be done again could only hang. */
  public static @Nullable Unwinding onDoubt;

  /** How many more exceptions its handlers may meet before the run is ended. */
  public static int catchesLeft;

  private Unwinding() {
    super("the run has ended", null, false, false);
  }
}
