package dev.birdie.course.settings;

import java.time.Duration;

/** What one entry may use; the times of a compile and of a case are CPU time. */
public record Limits(
    int sourceBytes,
    Duration compileTime,
    int compileMemoryMib,
    Duration caseTime,
    Duration totalTime,
    int memoryMib,
    int nativeMemoryMib,
    int threads,
    int stackMib,
    int outputBytes,
    long scratchBytes) {
  public static final Limits DEFAULT =
      new Limits(
          128 << 10,
          Duration.ofSeconds(5),
          512,
          Duration.ofSeconds(5),
          Duration.ofSeconds(120),
          512,
          256,
          128,
          64,
          8 << 20,
          64L << 20);

  public Limits withTotalTime(Duration time) {
    return new Limits(
        sourceBytes,
        compileTime,
        compileMemoryMib,
        caseTime,
        time,
        memoryMib,
        nativeMemoryMib,
        threads,
        stackMib,
        outputBytes,
        scratchBytes);
  }

  public Limits withOutputBytes(int bytes) {
    return new Limits(
        sourceBytes,
        compileTime,
        compileMemoryMib,
        caseTime,
        totalTime,
        memoryMib,
        nativeMemoryMib,
        threads,
        stackMib,
        bytes,
        scratchBytes);
  }
}
