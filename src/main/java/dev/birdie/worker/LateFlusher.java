package dev.birdie.worker;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends what has been written a moment later. A write for each case would cost more than most cases
 * do, and yet the engine must have every outcome before the one that hangs.
 */
final class LateFlusher extends Thread {
  private static final long DELAY_NANOS = 1_000_000;

  private final OutputStream out;
  private volatile boolean isDue;

  /** The stream must take a flush from this thread while another writes to it. */
  LateFlusher(OutputStream out) {
    super("flusher");
    this.out = out;
    setDaemon(true);
  }

  void flushSoon() {
    if (!isDue) {
      isDue = true;
      LockSupport.unpark(this);
    }
  }

  @Override
  public void run() {
    try {
      while (true) {
        while (!isDue) {
          LockSupport.park();
        }
        LockSupport.parkNanos(DELAY_NANOS);
        isDue = false;
        out.flush();
      }
    } catch (IOException engineIsDone) {
      // The main thread meets the same end.
    }
  }
}
