package dev.birdie.engine;

import dev.birdie.course.settings.Limits;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Request;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/**
 * A program, how to call it, and what it may use.
 *
 * @param time the limit for one run, which need not be the puzzle's limit for a case
 * @param stderrBytes how much of the start of a run's stderr is kept
 */
public record Invocation(
    Side side, Program program, Call call, Limits limits, Duration time, int stderrBytes) {
  private static final int OTHER_BYTES = 56 << 10;

  public Invocation(Side side, Program program, Call call, Limits limits, Duration time) {
    this(side, program, call, limits, time, Request.Run.USUAL_STDERR_BYTES);
  }

  public Invocation(Side side, Program program, Call call, Limits limits) {
    this(side, program, call, limits, limits.caseTime());
  }

  /** The same, keeping as much of stderr as it may print on stdout. */
  public Invocation keepingStderr() {
    return new Invocation(side, program, call, limits, time, limits.outputBytes());
  }

  /** The most that a worker may send of one run. */
  long outcomeBytes(Feed feed) {
    long files = feed.collected().isEmpty() ? 0 : limits.scratchBytes();
    return files + limits.outputBytes() + stderrBytes + OTHER_BYTES;
  }

  /** A sentence on the limit that ended a run; empty if none did. */
  public String describe(Ending ending) {
    return switch (ending) {
      case EXITED -> "";
      case CPU_TIME -> "It used more than " + seconds(limits.caseTime()) + " of CPU time.";
      case SLEEP_TIME ->
          "It slept or waited for more than " + seconds(limits.caseTime().multipliedBy(2)) + ".";
      case ELAPSED_TIME ->
          "It ran or waited for more than "
              + seconds(Watchdog.Allowance.elapsed(limits.caseTime()))
              + ".";
      case TOTAL_TIME -> "Its cases together took more than " + seconds(limits.totalTime()) + ".";
      case HEAP -> "It ran out of memory; the heap is " + limits.memoryMib() + " MiB.";
      case NATIVE_MEMORY ->
          program.lane() == Lane.NATIVE
              ? "It took more than " + limits.memoryMib() + " MiB of memory."
              : "It took more than "
                  + limits.nativeMemoryMib()
                  + " MiB of memory outside the heap.";
      case THREADS -> "It ran more than " + limits.threads() + " threads at once.";
      case OUTPUT -> "It printed more than " + limits.outputBytes() + " bytes.";
      case SCRATCH -> "It wrote more than " + limits.scratchBytes() + " bytes of files.";
    };
  }

  Request.Run request(List<Feed> feeds) {
    return new Request.Run(
        program, call, limits.outputBytes(), stderrBytes, limits.scratchBytes(), feeds);
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
