package dev.birdie.bench;

import java.util.List;
import java.util.Optional;

/**
 * All that was measured of one subject.
 *
 * @param score empty if it failed before it had one
 * @param growth by rising size, up to the first that it failed at
 * @param problem why something is missing, to follow the subject's name
 */
public record Measurement(Optional<Timing> score, List<Sized> growth, Optional<String> problem) {
  /** The timing on inputs of one size. */
  public record Sized(int size, Timing timing) {}

  static Measurement failed(String problem) {
    return new Measurement(Optional.empty(), List.of(), Optional.of(problem));
  }

  /** The k of time ∝ size^k between the two largest sizes, where fixed costs matter least. */
  public Optional<Double> exponent() {
    if (growth.size() < 2) {
      return Optional.empty();
    }
    Sized small = growth.get(growth.size() - 2);
    Sized large = growth.get(growth.size() - 1);
    return Optional.of(
        Math.log(large.timing().nanos() / small.timing().nanos())
            / Math.log((double) large.size() / small.size()));
  }
}
