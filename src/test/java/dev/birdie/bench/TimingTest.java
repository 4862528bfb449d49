package dev.birdie.bench;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.bench.Measurement.Sized;
import dev.birdie.source.BadInputException;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.worker.protocol.Schedule;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TimingTest {
  @Test
  void theErrorIsStudentsOverTheSamplesOfAllSittings() {
    Timing timing =
        Timing.of(
            Technique.HOT,
            List.of(
                new Samples(List.of(1.0, 2.0, 3.0), 10, false),
                new Samples(List.of(4.0, 5.0, 6.0), 30, false)));

    assertThat(timing.nanos()).isEqualTo(3.5);
    // The tables give t = 6.869 for 99.9% and 5 degrees of freedom; the variance is 3.5.
    assertThat(timing.errorNanos()).isWithin(0.001).of(6.869 * Math.sqrt(3.5 / 6));
    assertThat(timing.allocatedBytes()).hasValue(20L);
  }

  @Test
  void theExponentComesFromTheTwoLargestSizes() {
    List<Sized> growth = List.of(sized(5, 900), sized(10, 1000), sized(30, 9000));

    assertThat(new Measurement(Optional.empty(), growth, Optional.empty()).exponent().get())
        .isWithin(1e-9)
        .of(2);
  }

  @Test
  void aSlowProgramStillGivesEnoughSamplesForAnError() {
    Schedule schedule = new Schedule(Duration.ZERO, Duration.ofSeconds(1));

    assertThat(schedule.samples(5_000_000_000L)).isEqualTo(3);
    assertThat(schedule.passes(5_000_000_000L)).isEqualTo(1);
    assertThat(schedule.samples(1_000_000)).isEqualTo(10);
    assertThat(schedule.passes(1_000_000)).isEqualTo(100);
  }

  @Test
  void anEffortOutOfRangeIsRefused() {
    for (double seconds : new double[] {0, -1, Double.NaN, 1e9}) {
      assertThrows(BadInputException.class, () -> new Effort(seconds));
    }
  }

  private static Sized sized(int size, double nanos) {
    return new Sized(size, new Timing(Technique.HOT, nanos, 0, Optional.empty()));
  }
}
