package dev.birdie.worker;

import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.LiveFrames;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.protocol.WireOut;
import dev.birdie.worker.shim.Unwinding;
import dev.birdie.worker.shim.World;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

  private final boolean isAlone = Boolean.getBoolean(Request.Run.ALONE);
  private final int catchesAllowed = isAlone ? Integer.MAX_VALUE : MANY_CATCHES;
  private final WireIn in;
  private final WireOut out;
  private final LateFlusher flusher;
  private final Deque<AdmittedProgram> recent = new ArrayDeque<>();
  private final @Nullable PrivateJvm privateJvm;
  private boolean spoiled;

  WarmLane(WireIn in, WireOut out) {
    this.in = in;
    this.out = out;
    flusher = new LateFlusher(out);
    flusher.start();
    privateJvm = Long.getLong(Request.Run.PRIVATE) != null ? new PrivateJvm() : null;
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
    Caller caller = new Caller(admitted, request.call());
    if (request.feeds().get(0).isLive()) {
      return converse(admitted, caller, request);
    }
    long start = System.nanoTime();
    long written = 0;
    for (Iterator<Feed> feeds = request.feeds().iterator(); ; ) {
      Outcome outcome = runOne(admitted, caller, feeds.next(), request, world -> {});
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

  /** A batch of one, whose classes are never reset ones, so it is never run twice. */
  private Reply converse(AdmittedProgram admitted, Caller caller, Request.Run request)
      throws IOException {
    LiveFrames.Receiver heard = new LiveFrames.Receiver(in);
    LiveFrames.Sender said = new LiveFrames.Sender(out);
    Outcome outcome =
        runOne(
            admitted, caller, request.feeds().get(0), request, world -> world.connect(heard, said));
    said.close();
    admitted.withTrace(outcome).write(out);
    if (spoiled) {
      return Reply.SPOILED;
    }
    out.flush();
    heard.close();
    return Reply.IDLE;
  }

  private Outcome runOne(
      AdmittedProgram admitted,
      Caller caller,
      Feed feed,
      Request.Run request,
      Consumer<World> setUp) {
    EntryLoader loader = caller.prepare(feed);
    try (World world =
        World.enter(
            feed, request.outputLimit(), request.scratchLimit(), request.program().isContest())) {
      world.keepStderr(request.stderrBytes());
      setUp.accept(world);
      Unwinding.catchesLeft = catchesAllowed;
      Unwinding.onDoubt = isAlone ? null : Unwinding.INSTANCE;
      Outcome outcome;
      if (privateJvm == null) {
        Caller.MainRun main = caller.runMain(feed);
        outcome = world.outcome(main.status(), main.cost());
      } else {
        outcome =
            privateJvm.run(world, loader, admitted.seesItsThread(), () -> caller.runMain(feed));
      }
      spoiled |= world.isInDoubt() || catchesAllowed - Unwinding.catchesLeft >= MANY_CATCHES;
      if (caller.finish(world, outcome) || spoiled) {
        return outcome;
      }
    }
    return runOne(admitted, caller, feed, request, setUp);
  }

  private AdmittedProgram admit(Program program) {
    AdmittedProgram admitted =
        recent.stream()
            .filter(each -> each.isSameAs(program))
            .findFirst()
            .orElseGet(
                () -> new AdmittedProgram(program, privateJvm == null ? Lane.WARM : Lane.PRIVATE));
    recent.remove(admitted);
    recent.addFirst(admitted);
    if (recent.size() > PROGRAMS_KEPT) {
      recent.removeLast();
    }
    return admitted;
  }
}
