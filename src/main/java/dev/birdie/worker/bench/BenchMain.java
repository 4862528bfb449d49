package dev.birdie.worker.bench;

import com.google.common.base.Throwables;
import dev.birdie.sandbox.Lockdown;
import dev.birdie.worker.AdmittedProgram;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.worker.protocol.Schedule;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.protocol.WireOut;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** A worker that times one program on one set of inputs after another, until it is killed. */
public final class BenchMain {
  /** A batch grows by steps, lest one lucky pass make the next run for long. */
  private static final int MAX_GROWTH = 8;

  private BenchMain() {}

  public static void main(String[] arguments) throws IOException, RunnerException {
    Lockdown.engage();
    // The JDK warns on the real stderr, a pipe that nobody reads while this worker lives.
    PrintStream lastWords = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      serve();
    } catch (RunnerException | OutOfMemoryError e) {
      if (isOutOfHeap(Throwables.getRootCause(e))) {
        Runtime.getRuntime().halt(Reply.OUT_OF_HEAP_STATUS);
      }
      throw e;
    } finally {
      System.setErr(lastWords);
    }
  }

  private static void serve() throws IOException, RunnerException {
    WireIn in = new WireIn(new FileInputStream(FileDescriptor.in));
    WireOut out = new WireOut(new FileOutputStream(FileDescriptor.out));
    out.constant(Reply.IDLE);
    out.flush();
    // The allowlist keeps the program from JMH, the clock and the engine.
    AdmittedProgram subject = null;
    while (true) {
      Request.Run request = (Request.Run) Request.read(in);
      Schedule schedule = Schedule.read(in);
      if (subject == null) {
        subject = new AdmittedProgram(request.program(), Lane.WARM);
      }
      Samples samples = measure(new Rotation(subject, request, out), schedule);
      out.constant(Reply.IDLE);
      samples.write(out);
      out.flush();
    }
  }

  private static Samples measure(Rotation rotation, Schedule schedule) throws RunnerException {
    long passNanos = warmUp(rotation, schedule);
    long turns = rotation.turns();
    long allocated = rotation.allocatedBytes();
    List<Double> nanos =
        CaseBenchmark.sample(rotation, schedule.samples(passNanos), schedule.passes(passNanos))
            .stream()
            .map(CaseBenchmark.Sample::caseNanos)
            .toList();
    return new Samples(
        nanos,
        (rotation.allocatedBytes() - allocated) / (double) (rotation.turns() - turns),
        rotation.reloadsClasses());
  }

  /** Warms up through JMH, so that its loop is compiled too; returns how long a pass then takes. */
  private static long warmUp(Rotation rotation, Schedule schedule) throws RunnerException {
    long passes = 1;
    long passNanos;
    long left = schedule.warmUp().toNanos();
    do {
      passNanos = CaseBenchmark.sample(rotation, 1, passes).get(0).passNanos();
      left -= passes * passNanos;
      passes = Math.min(MAX_GROWTH * passes, schedule.passes(passNanos));
    } while (left > 0);
    return passNanos;
  }

  /** JMH hands on what a benchmark threw as a suppressed exception. */
  private static boolean isOutOfHeap(Throwable failure) {
    return failure instanceof OutOfMemoryError
        || Arrays.stream(failure.getSuppressed()).anyMatch(BenchMain::isOutOfHeap);
  }
}
