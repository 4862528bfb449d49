package dev.birdie.worker.protocol;

import java.io.IOException;

/** What a run used, without compiling or the harness. */
public record Cost(long cpuNanos, long wallNanos, long allocatedBytes) {
  public static final Cost NONE = new Cost(0, 0, 0);

  public Cost plus(Cost other) {
    return new Cost(
        cpuNanos + other.cpuNanos,
        wallNanos + other.wallNanos,
        allocatedBytes + other.allocatedBytes);
  }

  void write(WireOut out) throws IOException {
    out.writeLong(cpuNanos);
    out.writeLong(wallNanos);
    out.writeLong(allocatedBytes);
  }

  static Cost read(WireIn in) throws IOException {
    return new Cost(
        Math.max(0, in.readLong()), Math.max(0, in.readLong()), Math.max(0, in.readLong()));
  }
}
