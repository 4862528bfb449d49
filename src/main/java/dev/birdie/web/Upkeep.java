package dev.birdie.web;

import dev.birdie.job.Job;
import java.time.Duration;

/** Something that a server does again and again, on a thread of its own. */
final class Upkeep implements AutoCloseable {
  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final Job<Boolean> job;

  Upkeep(Runnable step, HostLog log) {
    job = Job.start(silent -> repeat(step, log));
  }

  private static boolean repeat(Runnable step, HostLog log) {
    while (true) {
      try {
        Thread.sleep(PAUSE.toMillis());
        step.run();
      } catch (InterruptedException closed) {
        return true;
      } catch (RuntimeException fault) {
        log.fault(fault);
      }
    }
  }

  @Override
  public void close() {
    job.close();
  }
}
