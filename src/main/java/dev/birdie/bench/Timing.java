package dev.birdie.bench;

import dev.birdie.worker.protocol.Samples;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.util.ListStatistics;

/**
 * What one case costs on average.
 *
 * @param errorNanos half the width of the mean's 99.9% confidence interval, as JMH reports it
 * @param allocatedBytes empty where only the entry itself could tell
 */
public record Timing(
    Technique technique, double nanos, double errorNanos, Optional<Long> allocatedBytes) {
  private static final double CONFIDENCE = 0.999;

  /** Pools the samples of several sittings, as JMH does those of its forks. */
  static Timing of(Technique technique, List<Samples> sittings) {
    ListStatistics time = new ListStatistics();
    ListStatistics allocation = new ListStatistics();
    for (Samples sitting : sittings) {
      sitting.nanos().forEach(time::addValue);
      allocation.addValue(sitting.allocatedBytes());
    }
    boolean wasCold = technique == Technique.HOT && sittings.stream().anyMatch(Samples::isCold);
    return new Timing(
        wasCold ? Technique.COLD : technique,
        time.getMean(),
        time.getMeanErrorAt(CONFIDENCE),
        technique == Technique.PROCESS
            ? Optional.empty()
            : Optional.of(Math.round(allocation.getMean())));
  }
}
