package dev.birdie.engine;

import dev.birdie.course.settings.Limits;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Request;
import java.time.Duration;
import java.util.List;

/**
 * A program, how to call it, and what it may use.
 *
 * @param time the limit for one run, which need not be the puzzle's limit for a case
 */
public record Invocation(Side side, Program program, Call call, Limits limits, Duration time) {
  /** Whose code it is; the two sides never share a process. */
  public enum Side {
    ENTRY,
    COURSE
  }

  /** Whether each run takes a JVM of its own. */
  public boolean needsFreshLane() {
    return program.inspection().forbidden().isPresent();
  }

  Request.Run request(List<Feed> feeds) {
    return new Request.Run(program, call, limits.outputBytes(), limits.scratchBytes(), feeds);
  }
}
