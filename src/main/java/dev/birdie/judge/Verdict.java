package dev.birdie.judge;

import dev.birdie.worker.protocol.Ending;
import java.util.Locale;

/** What the judge says of an entry, or of one case. */
public enum Verdict {
  PASS,
  WRONG_ANSWER,
  COMPILE_ERROR,
  RUNTIME_ERROR,
  TIME_LIMIT,
  MEMORY_LIMIT,
  OUTPUT_LIMIT,
  NOT_REUSABLE,
  REFUSED,
  /** No case is wrong, but it earns less than the most that can be scored. */
  PARTIAL;

  static Verdict at(Ending limit) {
    return switch (limit) {
      case CPU_TIME, SLEEP_TIME, ELAPSED_TIME, TOTAL_TIME -> TIME_LIMIT;
      case HEAP, NATIVE_MEMORY, THREADS -> MEMORY_LIMIT;
      case OUTPUT, SCRATCH -> OUTPUT_LIMIT;
      case EXITED -> throw new IllegalArgumentException("not a limit");
    };
  }

  /** Whether a run was stopped at a limit, which is costly to repeat. */
  public boolean isLimit() {
    return this == TIME_LIMIT || this == MEMORY_LIMIT || this == OUTPUT_LIMIT;
  }

  /** The name on a page. */
  public String inWords() {
    return toString().replace('-', ' ');
  }

  /** The name in JSON and reports. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
