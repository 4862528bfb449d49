package dev.birdie.hunt;

import dev.birdie.job.Deadline;
import java.time.Duration;

/** What a search may spend: {@code time}, which ends at the deadline, and a number of runs. */
record Budget(Duration time, Deadline deadline, long tries) {
  long nanosLeft() {
    return deadline.left().toNanos();
  }

  long nanosSpent() {
    return time.toNanos() - nanosLeft();
  }
}
