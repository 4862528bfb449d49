package dev.birdie.worker.bench;

import static com.google.common.truth.Truth.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The spans are said to last an hour, so that nothing depends on the real clock. */
class PreemptionTest {
  private static final long HOUR = Duration.ofHours(1).toNanos();

  private final Preemption preemption = new Preemption();

  @Test
  void timeOffTheCpuIsLost() {
    preemption.begin();

    assertThat(preemption.end(HOUR)).isGreaterThan(HOUR / 2);
  }

  @Test
  void sleepIsTheThreadsOwnTime() throws InterruptedException {
    preemption.begin();
    Thread.sleep(1);

    assertThat(preemption.end(HOUR)).isEqualTo(0);
  }
}
