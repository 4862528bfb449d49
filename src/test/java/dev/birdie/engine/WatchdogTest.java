package dev.birdie.engine;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.engine.Watchdog.Allowance;
import dev.birdie.engine.Watchdog.Lap;
import dev.birdie.engine.Watchdog.Watch;
import dev.birdie.engine.Watchdog.Work;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.Ending;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The child may use 1 s of CPU, 100 bytes of memory, 2 threads and 10 bytes of files. */
class WatchdogTest {
  private static final Duration TICK = Duration.ofNanos(Watchdog.TICK_NANOS);

  private final ManualClock clock = new ManualClock();
  private final Watchdog watchdog = new Watchdog(clock);
  private final Fake child = new Fake();
  private final Watch watch = watch(Work.WARM_RUN);

  private static final class Fake implements Watchdog.Watched {
    Duration own = Duration.ofHours(1);
    Duration jit = Duration.ZERO;
    Usage usage = new Usage(Duration.ZERO, 100, 2, true, 10);
    int kills;
    boolean showsItsState = true;
    long marks;

    @Override
    public long questionMarks() {
      return marks;
    }

    @Override
    public boolean showsItsState() {
      return showsItsState;
    }

    @Override
    public Duration cpu(boolean withJit) {
      return withJit ? own.plus(jit) : own;
    }

    @Override
    public Usage usage() {
      return usage;
    }

    @Override
    public void kill() {
      kills++;
    }
  }

  private Watch watch(Work work) {
    return watchdog.watch(child, new Allowance(Duration.ofSeconds(1), 100, 2, 10), work);
  }

  private void pass(double seconds, Runnable eachTick) {
    for (int i = 0; i < seconds * 40; i++) {
      clock.advance(TICK);
      eachTick.run();
      watchdog.tick();
    }
  }

  private void compute(double seconds) {
    pass(seconds, () -> child.own = child.own.plus(TICK));
  }

  @Test
  void aChildThatComputesIsKilledOnceJustPastItsAllowance() {
    compute(1.6);
    assertThat(child.kills).isEqualTo(0);

    compute(1);

    assertThat(child.kills).isEqualTo(1);
    assertThat(watch.lap().breach()).hasValue(Ending.CPU_TIME);
  }

  @Test
  void eachLapHasTheWholeAllowance() {
    for (int lap = 0; lap < 5; lap++) {
      compute(1.5);
      assertThat(watch.lap().breach()).isEmpty();
    }
  }

  @Test
  void waitingForACpuCostsNothingButSleepDoes() {
    pass(60, () -> {});
    assertThat(watch.lap()).isEqualTo(new Lap(Optional.empty(), 0, 0));

    child.usage = new Usage(Duration.ZERO, 100, 2, false, 10);
    pass(2, () -> {});
    assertThat(child.kills).isEqualTo(0);
    pass(0.2, () -> {});
    assertThat(watch.lap().breach()).hasValue(Ending.SLEEP_TIME);
  }

  @Test
  void theTimeThatBirdieItselfStoodStillIsNotSleep() {
    child.usage = new Usage(Duration.ZERO, 100, 2, false, 10);
    pass(0.1, () -> clock.advance(Duration.ofMinutes(1)));

    assertThat(watch.lap().breach()).isEmpty();
  }

  @Test
  void theJitCountsOnlyInAFreshWorker() {
    Watch fresh = watch(Work.FRESH_RUN);

    pass(2, () -> child.jit = child.jit.plus(TICK));

    assertThat(watch.lap().breach()).isEmpty();
    assertThat(fresh.lap().breach()).hasValue(Ending.CPU_TIME);
  }

  @ParameterizedTest
  @CsvSource({"101, 2, 10, NATIVE_MEMORY", "100, 3, 10, THREADS", "100, 2, 11, SCRATCH"})
  void oneMoreOfAnythingIsABreach(long memory, int threads, long scratch, Ending ending) {
    child.usage = new Usage(Duration.ZERO, memory, threads, true, scratch);

    compute(0.1);

    assertThat(watch.lap().breach()).hasValue(ending);
  }

  @Test
  void anInterruptedOwnerLosesItsChildAndGetsNoVerdict() {
    Thread.currentThread().interrupt();
    try {
      watchdog.tick();
      assertThrows(CancellationException.class, watch::lap);
    } finally {
      Thread.interrupted();
    }
    assertThat(child.kills).isEqualTo(1);
  }

  @Test
  void aChildThatCannotBeMeasuredIsAFaultAndTheOthersKeepTheirLimits() {
    Fake broken = new Fake();
    broken.usage = null;
    Watch failing =
        watchdog.watch(broken, new Allowance(Duration.ofSeconds(1), 100, 2, 10), Work.WARM_RUN);
    compute(3);
    assertThrows(EngineException.class, failing::lap);
    assertThat(broken.kills).isEqualTo(1);
    assertThat(watch.lap().breach()).hasValue(Ending.CPU_TIME);
  }

  @Test
  void whereTheSystemShowsNothingRunningIsNotSleepButStillEnds() {
    child.showsItsState = false;
    child.usage = new Usage(Duration.ZERO, 0, 0, false, 0);
    pass(6.5, () -> {});
    assertThat(watch.lap()).isEqualTo(new Lap(Optional.empty(), 0, 0));
    pass(7.5, () -> {});
    assertThat(watch.lap().breach()).hasValue(Ending.ELAPSED_TIME);
  }

  @Test
  void waitingForBirdiesAnswersIsNotSleepButStillEnds() {
    child.usage = new Usage(Duration.ZERO, 100, 2, false, 10);
    pass(6.5, () -> child.marks += 2);
    assertThat(watch.lap()).isEqualTo(new Lap(Optional.empty(), 0, 0));
    pass(7.5, () -> child.marks += 2);
    assertThat(watch.lap().breach()).hasValue(Ending.ELAPSED_TIME);
  }

  @Test
  void aChildIsLeftAloneOnceItsWatchIsOver() {
    watch.close();

    compute(10);

    assertThat(child.kills).isEqualTo(0);
  }
}
