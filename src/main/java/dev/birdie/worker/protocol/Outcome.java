package dev.birdie.worker.protocol;

import java.io.IOException;

/**
 * What one run did.
 *
 * @param status as {@code java} would exit: 1 after an uncaught exception
 * @param trace the branches taken, if the program was traced
 */
public record Outcome(
    Ending ending, int status, byte[] stdout, byte[] stderr, Cost cost, byte[] trace) {
  public Outcome(Ending ending, int status, byte[] stdout, byte[] stderr, Cost cost) {
    this(ending, status, stdout, stderr, cost, new byte[0]);
  }

  public static Outcome stopped(Ending ending, Cost cost) {
    return new Outcome(ending, 0, new byte[0], new byte[0], cost);
  }

  public Outcome endedBy(Ending limit) {
    return new Outcome(limit, status, stdout, stderr, cost);
  }

  public Outcome withTrace(byte[] branches) {
    return new Outcome(ending, status, stdout, stderr, cost, branches);
  }

  public void write(WireOut out) throws IOException {
    out.constant(ending);
    out.writeInt(status);
    out.blob(stdout);
    out.blob(stderr);
    cost.write(out);
    out.blob(trace);
  }

  public static Outcome read(WireIn in) throws IOException {
    return new Outcome(
        in.constant(Ending.values()), in.readInt(), in.blob(), in.blob(), Cost.read(in), in.blob());
  }
}
