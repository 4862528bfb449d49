package dev.birdie.worker.protocol;

import java.io.IOException;

/**
 * What a run used, without compiling or the harness.
 *
 * @param asleepNanos how long the watchdog saw it asleep, which a worker has no say in
 */
public record Cost(long cpuNanos, long wallNanos, long allocatedBytes, long asleepNanos) {
  public static final Cost NONE = new Cost(0, 0, 0);

  public Cost(long cpuNanos, long wallNanos, long allocatedBytes) {
    this(cpuNanos, wallNanos, allocatedBytes, 0);
  }

  public Cost asleepFor(long nanos) {
    return new Cost(cpuNanos, wallNanos, allocatedBytes, nanos);
  }

  public Cost plus(Cost other) {
    return new Cost(
        cpuNanos + other.cpuNanos,
        wallNanos + other.wallNanos,
        allocatedBytes + other.allocatedBytes,
        asleepNanos + other.asleepNanos);
  }

  public Cost dividedBy(int count) {
    return new Cost(
        cpuNanos / count, wallNanos / count, allocatedBytes / count, asleepNanos / count);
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
