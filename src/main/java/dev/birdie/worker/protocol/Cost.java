package dev.birdie.worker.protocol;

import java.io.IOException;
import java.time.Duration;

/**
 * What a run used, without compiling or the harness.
 *
 * @param asleepNanos how long the watchdog saw it asleep, which a worker has no say in
 * @param jvmNanos a fixed price for the JVM that it used up, if it did
 */
public record Cost(
    long cpuNanos, long wallNanos, long allocatedBytes, long asleepNanos, long jvmNanos) {
  public static final Cost NONE = new Cost(0, 0, 0);

  public Cost(long cpuNanos, long wallNanos, long allocatedBytes) {
    this(cpuNanos, wallNanos, allocatedBytes, 0, 0);
  }

  public Cost asleepFor(long nanos) {
    return new Cost(cpuNanos, wallNanos, allocatedBytes, nanos, jvmNanos);
  }

  public Cost withCpuOfAtLeast(long nanos) {
    return new Cost(Math.max(cpuNanos, nanos), wallNanos, allocatedBytes, asleepNanos, jvmNanos);
  }

  public Cost withJvm(Duration price) {
    return new Cost(cpuNanos, wallNanos, allocatedBytes, asleepNanos, price.toNanos());
  }

  /** What counts against a budget. Unlike the wall time, it is the same on a busy machine. */
  public long effortNanos() {
    return cpuNanos + asleepNanos + jvmNanos;
  }

  public Cost plus(Cost other) {
    return new Cost(
        cpuNanos + other.cpuNanos,
        wallNanos + other.wallNanos,
        allocatedBytes + other.allocatedBytes,
        asleepNanos + other.asleepNanos,
        jvmNanos + other.jvmNanos);
  }

  public Cost dividedBy(int count) {
    return new Cost(
        cpuNanos / count,
        wallNanos / count,
        allocatedBytes / count,
        asleepNanos / count,
        jvmNanos / count);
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
