package dev.birdie.cli.golf;

import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.source.UsageException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose other generated cases than the ones an entry is ranked by. */
final class SamplingOptions {
  private static final int MAX_CASES = 100_000;

  @Option(
      names = "--random",
      paramLabel = "N",
      description = "How many cases to generate. Default: the puzzle's, usually 200.")
  private @Nullable Integer count;

  @Option(names = "--seed", paramLabel = "S", description = "Default: the hash of the entry.")
  private @Nullable Long seed;

  Sampling of(Judge judge, Entry entry) {
    if (count != null && (count < 0 || count > MAX_CASES)) {
      throw new UsageException(
          "--random takes a number from 0 to " + MAX_CASES + ". To try more, use `birdie hunt`.");
    }
    if (count != null && count == 0 && judge.puzzle().cases().isEmpty()) {
      throw new UsageException(
          "With --random 0 there is no case to run. Raise it, or add --tests.");
    }
    Sampling usual = judge.sampling(entry);
    return new Sampling(count == null ? usual.count() : count, seed == null ? usual.seed() : seed);
  }
}
