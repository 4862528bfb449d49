package dev.birdie.worker.shim;

import static java.util.Objects.requireNonNull;

import java.util.regex.PatternSyntaxException;

/** Does what the JVM does with an uncaught exception, which can run more of the entry's code. */
public final class Uncaught {
  private static final int MOST_CAUSES = 16;

  private Uncaught() {}

  public static void report(Thread thread, Throwable thrown) {

    try {
      note(thrown);
      World world = World.running();

      Thread.UncaughtExceptionHandler own =
          thread instanceof EntryThread entrys ? entrys.handler() : null;
      Thread.UncaughtExceptionHandler handler = own != null ? own : world.defaultHandler();
      if (handler != null) {
        handler.uncaughtException(PrivateCalls.ifEntrys(thread), thrown);
      } else {
        requireNonNull(SystemCalls.err())
            .print("Exception in thread \"" + thread.getName() + "\" ");
        SystemCalls.printStackTrace(thrown);
      }
    } catch (Throwable again) {
      noteOne(again);
    }
  }

  private static void note(Throwable thrown) {
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++) {
      noteOne(cause);
      cause = cause.getCause();
    }
  }

  private static void noteOne(Throwable thrown) {
    // Golfers build patterns from the input, and a wrong convention often gives a bad one.
    if (thrown.getClass() == PatternSyntaxException.class
        && !String.valueOf(thrown.getMessage()).startsWith("Stack overflow")) {
      return;
    }
    for (Class<?> grave : Unwinding.GRAVE) {
      if (grave.isInstance(thrown)) {
        Unwinding.isInDoubt = true;
        Unwinding.pending = Unwinding.onDoubt == null ? Unwinding.pending : Unwinding.onDoubt;
      }
    }
  }
}
