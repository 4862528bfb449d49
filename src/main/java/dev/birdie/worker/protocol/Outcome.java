package dev.birdie.worker.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * What one run did, before anything is made of it.
 *
 * @param status as {@code java} would exit: 1 after an uncaught exception
 * @param returns one for each call of a function that came back to its caller
 * @param trace the branches taken, if the program was traced
 * @param files what it left in the folder that its feed collects
 */
public record Outcome(
    Ending ending,
    int status,
    byte[] stdout,
    byte[] stderr,
    List<Return> returns,
    Cost cost,
    byte[] trace,
    Map<String, byte[]> files) {
  private static final byte[] NOTHING = {};

  /** A function's value as text, and how many bytes the run had printed by then. */
  public record Return(int printed, byte[] value) {}

  public Outcome(
      Ending ending, int status, byte[] stdout, byte[] stderr, List<Return> returns, Cost cost) {
    this(ending, status, stdout, stderr, returns, cost, NOTHING, Map.of());
  }

  public static Outcome stopped(Ending ending, Cost cost) {
    return new Outcome(ending, 0, NOTHING, NOTHING, List.of(), cost);
  }

  public Outcome endedBy(Ending limit) {
    return new Outcome(limit, status, stdout, stderr, returns, cost, trace, files);
  }

  public Outcome withCost(Cost other) {
    return new Outcome(ending, status, stdout, stderr, returns, other, trace, files);
  }

  public Outcome withTrace(byte[] branches) {
    return new Outcome(ending, status, stdout, stderr, returns, cost, branches, files);
  }

  public Outcome withFiles(Map<String, byte[]> left) {
    return new Outcome(ending, status, stdout, stderr, returns, cost, trace, left);
  }

  /** The same, had it ended well. */
  public Outcome excused() {
    return new Outcome(Ending.EXITED, 0, stdout, stderr, returns, cost, trace, files);
  }

  public boolean endsWell() {
    return ending == Ending.EXITED && status == 0;
  }

  /** The part of this run that printed a stretch of its stdout. */
  public Outcome part(int start, int end, List<Return> own) {
    return new Outcome(ending, status, Arrays.copyOfRange(stdout, start, end), stderr, own, cost);
  }

  /** The outcome of each of so many calls in one run, up to the first that did not return. */
  public List<Outcome> ofEachCall(int count) {
    Outcome wentOn = new Outcome(Ending.EXITED, 0, stdout, stderr, returns, cost);
    List<Outcome> calls = new ArrayList<>();
    int start = 0;
    for (Return each : returns.subList(0, Math.min(count, returns.size()))) {
      int end = Math.max(start, Math.min(each.printed(), stdout.length));
      Outcome whole = calls.size() == count - 1 ? this : wentOn;
      calls.add(whole.part(start, end, List.of(new Return(end - start, each.value()))));
      start = end;
    }
    if (calls.size() < count) {
      calls.add(part(start, stdout.length, List.of()));
    }
    return calls;
  }

  /** What counts towards the output limit. */
  public long outputBytes() {
    long bytes = stdout.length;
    for (Return each : returns) {
      bytes += each.value().length;
    }
    return bytes;
  }

  public String stderrText() {
    return new String(stderr, UTF_8);
  }

  public void write(WireOut out) throws IOException {
    out.constant(ending);
    out.writeInt(status);
    out.blob(stdout);
    out.blob(stderr);
    out.list(
        returns,
        (each, to) -> {
          to.writeInt(each.printed());
          to.blob(each.value());
        });
    cost.write(out);
    out.blob(trace);
    out.blobs(files);
  }

  public static Outcome read(WireIn in) throws IOException {
    return new Outcome(
        in.constant(Ending.values()),
        in.readInt(),
        in.blob(),
        in.blob(),
        in.list(from -> new Return(from.readInt(), from.blob())),
        Cost.read(in),
        in.blob(),
        in.blobs());
  }
}
