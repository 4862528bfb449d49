package dev.birdie.worker.bench;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.birdie.source.Form;
import dev.birdie.worker.AdmittedProgram;
import dev.birdie.worker.Invoker;
import dev.birdie.worker.guard.ResettableClasses;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireOut;
import dev.birdie.worker.shim.SystemCalls;
import dev.birdie.worker.shim.Unwinding;
import dev.birdie.worker.shim.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;

/**
 * Gives a subject its inputs in turn, in three steps of which only {@link #call} is timed.
 *
 * <p>It shows the engine every outcome of the first pass, and then one now and again. The engine
 * judges those, and takes each as a sign of life.
 */
final class Rotation {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final long SHOW_EVERY_NANOS = 100_000_000;

  private final AdmittedProgram subject;
  private final Request.Run request;
  private final WireOut engine;
  private @Nullable ResettableClasses resettable;
  private Preemption preemption = new Preemption();
  private @Nullable Invoker untouched;
  private @Nullable TimedCall turn;
  private long turns;
  private long allocatedBytes;
  private long lostNanos;
  private long lastShown;

  Rotation(AdmittedProgram subject, Request.Run request, WireOut engine) {
    this.subject = subject;
    this.request = request;
    this.engine = engine;
    resettable = subject.resettable(request.call().entryPoint().className()).orElse(null);
  }

  int size() {
    return request.feeds().size();
  }

  long turns() {
    return turns;
  }

  /** What all calls so far have allocated. */
  long allocatedBytes() {
    return allocatedBytes;
  }

  /** Starts counting {@link #lostNanos} anew, on the thread that will make the calls. */
  void resume() {
    preemption = new Preemption();
    lostNanos = 0;
  }

  /** How long the calls have waited for a CPU. */
  long lostNanos() {
    return lostNanos;
  }

  boolean reloadsClasses() {
    return subject.inspection().hasStaticState() && resettable == null;
  }

  void prepare() {
    if (untouched == null || reloadsClasses()) {
      untouched =
          new Invoker(
              resettable == null ? subject.linkedLoader() : resettable.loader(), request.call());
    }
    turn = new TimedCall(untouched, request.feeds().get(index()));
    preemption.begin();
    allocatedBytes -= THREADS.getCurrentThreadAllocatedBytes();
  }

  void call() {
    requireNonNull(turn).call();
  }

  void finish() throws IOException {
    allocatedBytes += THREADS.getCurrentThreadAllocatedBytes();
    TimedCall done = requireNonNull(turn);
    lostNanos += preemption.end(done.wallNanos);
    if (done.thrown instanceof OutOfMemoryError outOfHeap) {
      throw outOfHeap;
    }
    if (done.world.needsNewClasses()) {
      // This turn is taken again.
      resettable = null;
      return;
    }
    if (turns < size()
        || System.nanoTime() - lastShown > SHOW_EVERY_NANOS
        || done.world.ending() != Ending.EXITED) {
      Outcome outcome = done.outcome();
      engine.constant(Reply.MORE);
      engine.writeInt(index());
      outcome.write(engine);
      engine.flush();
      lastShown = System.nanoTime();
    }
    done.world.close();
    if (resettable != null) {
      resettable.clear();
    }
    turn = null;
    turns++;
  }

  private int index() {
    return (int) (turns % size());
  }

  /** One call, with all that the harness would otherwise make on first use. */
  private final class TimedCall {
    private final Invoker invoker;
    private final @Nullable Object[] parameters;
    private final World world;

    private @Nullable Object returned;
    private @Nullable Throwable thrown;
    private long wallNanos;

    TimedCall(Invoker invoker, Feed feed) {
      this.invoker = invoker;
      parameters = invoker.parameters(feed.arguments());
      world =
          World.enter(
              feed, request.outputLimit(), request.scratchLimit(), request.program().isContest());
      SystemCalls.out();
      if (subject.inspection().readsStdin()) {
        SystemCalls.in();
      }
      if (subject.inspection().opensFiles()) {
        world.mountDisk();
      }
    }

    /** Reads the clock inside JMH's readings, so that no wait is taken off that JMH did not see. */
    void call() {
      long start = System.nanoTime();
      try {
        if (resettable != null) {
          resettable.initialise();
        }
        returned = invoker.callOnce(parameters);
      } catch (InvocationTargetException e) {
        thrown = e.getTargetException();
      } catch (Throwable e) {
        thrown = e;
      }
      wallNanos = System.nanoTime() - start;
    }

    Outcome outcome() {
      if (thrown == null && request.call().entryPoint().form() != Form.PROGRAM) {
        try {
          World.addReturn(invoker.valueOf(returned, parameters));
        } catch (RuntimeException | Unwinding e) {
          thrown = e;
        }
      }
      return world.outcome(thrown == null ? 0 : 1, Cost.NONE);
    }
  }
}
