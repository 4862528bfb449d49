package dev.birdie.worker;

import static java.util.Objects.requireNonNull;

import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireOut;
import dev.birdie.worker.shim.SystemCalls;
import dev.birdie.worker.shim.Unwinding;
import dev.birdie.worker.shim.World;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.regex.PatternSyntaxException;

/** Runs batches of cases inside this JVM, each in a world of its own. */
final class WarmLane {
  /** A batch pauses at these marks, so that the engine sees a failure early and holds little. */
  private static final long BATCH_NANOS = 200_000_000;

  private static final long BATCH_OUTPUT_BYTES = 4 << 20;

  /** Enough for a course's reference and helpers to take turns without losing their JIT code. */
  private static final int PROGRAMS_KEPT = 8;

  /**
   * Plain Java stops filling in stack traces where exceptions are frequent, which a shared worker
   * may not. A run that catches this many is given up there, to be done alone.
   */
  private static final int MANY_CATCHES = 50_000;

  private final int catchesAllowed =
      Boolean.getBoolean(Request.Run.ALONE) ? Integer.MAX_VALUE : MANY_CATCHES;
  private final WireOut out;
  private final LateFlusher flusher;
  private final Deque<AdmittedProgram> recent = new ArrayDeque<>();
  private boolean spoiled;

  WarmLane(WireOut out) {
    this.out = out;
    flusher = new LateFlusher(out);
    flusher.start();
  }

  /** Writes outcomes, and returns the reply that goes after the last. */
  Reply run(Request.Run request) throws IOException {
    // The JDK warns on the real stderr, a pipe that nobody reads while this worker lives.
    PrintStream lastWords = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      return runBatch(request);
    } catch (OutOfMemoryError e) {
      out.flush();
      throw e;
    } finally {
      System.setErr(lastWords);
    }
  }

  private Reply runBatch(Request.Run request) throws IOException {
    AdmittedProgram admitted = admit(request.program());
    Invoker invoker = null;
    long start = System.nanoTime();
    long written = 0;
    for (Iterator<Feed> feeds = request.feeds().iterator(); ; ) {
      if (invoker == null || admitted.inspection().hasStaticState()) {
        invoker = new Invoker(admitted.loader(), request.call());
      }
      Outcome outcome = runOne(invoker, feeds.next(), request);
      admitted.withTrace(outcome).write(out);
      written += outcome.outputBytes();
      if (spoiled) {
        return Reply.SPOILED;
      }
      if (!feeds.hasNext()
          || written > BATCH_OUTPUT_BYTES
          || System.nanoTime() - start > BATCH_NANOS) {
        return Reply.IDLE;
      }
      out.constant(Reply.MORE);
      flusher.flushSoon();
    }
  }

  private Outcome runOne(Invoker invoker, Feed feed, Request.Run request) {
    try (World world = World.enter(feed, request.outputLimit(), request.scratchLimit())) {
      Unwinding.catchesLeft = catchesAllowed;
      int status = 0;
      Meter meter = new Meter();
      Cost cost;
      try {
        invoker.invoke(feed.arguments(), World::addReturn);
        cost = meter.read();
      } catch (OutOfMemoryError e) {
        throw e;
      } catch (Throwable thrown) {
        cost = meter.read();
        status = 1;
        report(thrown);
      }
      spoiled |= world.sawError() || catchesAllowed - Unwinding.catchesLeft >= MANY_CATCHES;
      return world.outcome(status, cost);
    }
  }

  /** Does what the JVM does with an uncaught exception, which can run more of the entry's code. */
  private void report(Throwable thrown) {
    if (thrown instanceof Unwinding) {
      return;
    }
    spoiled |= thrown instanceof Error || thrown instanceof PatternSyntaxException;
    try {
      requireNonNull(SystemCalls.err()).print("Exception in thread \"main\" ");
      SystemCalls.printStackTrace(Invoker.withoutHarnessFrames(thrown));
    } catch (Throwable again) {
      spoiled |= again instanceof Error && !(again instanceof Unwinding);
    }
  }

  private AdmittedProgram admit(Program program) {
    AdmittedProgram admitted =
        recent.stream()
            .filter(each -> each.isSameAs(program))
            .findFirst()
            .orElseGet(() -> new AdmittedProgram(program));
    recent.remove(admitted);
    recent.addFirst(admitted);
    if (recent.size() > PROGRAMS_KEPT) {
      recent.removeLast();
    }
    return admitted;
  }
}
