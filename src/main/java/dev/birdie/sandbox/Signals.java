package dev.birdie.sandbox;

import java.util.List;

/** Tells a child that was killed from one that exited or crashed. */
public final class Signals {
  /** SIGHUP, SIGINT, SIGQUIT, SIGKILL and SIGTERM, as exit statuses. */
  private static final List<Integer> KILLED = List.of(129, 130, 131, 137, 143);

  private static final int SIGNAL_BASE = 128;
  private static final int SIGXFSZ = 25;

  private Signals() {}

  public static boolean wasKilled(Process ended) {
    return KILLED.contains(ended.exitValue()) && wasSignalled(ended);
  }

  /** A JVM ignores the signal for that, and fails the write. */
  public static boolean passedFileLimit(Process ended) {
    return ended.exitValue() == SIGNAL_BASE + SIGXFSZ && wasSignalled(ended);
  }

  /** Of a child that is not confined, only the exit status can be seen. */
  public static boolean wasSignalled(Process ended) {
    return ended instanceof ChildProcess child
        ? child.wasSignalled()
        : ended.exitValue() > SIGNAL_BASE;
  }
}
