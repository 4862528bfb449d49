package dev.birdie.cli.golf;

import dev.birdie.bench.Effort;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long to time each entry. */
final class EffortOption {
  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to time each entry; longer narrows the error. Default: 3.")
  private @Nullable Double seconds;

  boolean isGiven() {
    return seconds != null;
  }

  Effort effort() {
    return seconds == null ? Effort.DEFAULT : new Effort(seconds);
  }
}
