package dev.birdie.course.settings;

import com.google.common.collect.Comparators;
import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.files.TextFile;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** The {@code [limits]} table of {@code puzzle.toml}. */
record LimitsTable(
    @Bounds(min = 1, max = 16 << 10) OptionalInt sourceKib,
    @Bounds(min = 0.001, max = DAY_SECONDS) OptionalDouble compileTime,
    @Bounds(min = 64, max = 1 << 16) OptionalInt compileMemoryMib,
    @Bounds(min = 0.001, max = DAY_SECONDS) OptionalDouble totalTime,
    @Bounds(min = 16, max = 1 << 16) OptionalInt memoryMib,
    @Bounds(min = 16, max = 1 << 16) OptionalInt nativeMemoryMib,
    @Bounds(min = 1, max = 10_000) OptionalInt threads,
    @Bounds(min = 1, max = 1024) OptionalInt stackMib,
    @Bounds(min = 1, max = TextFile.MAX_MIB) OptionalInt outputMib,
    @Bounds(min = 1, max = 1 << 16) OptionalInt scratchMib,
    @Bounds(min = 0.001, max = DAY_SECONDS) OptionalDouble helperTime,
    @Bounds(min = 16, max = 1 << 16) OptionalInt helperMemoryMib) {
  static final int DAY_SECONDS = 86_400;
  private static final int CASES_IN_TOTAL_TIME = 20;

  Limits toLimits(Document toml, OptionalDouble timeLimit) {
    Limits usual = Limits.DEFAULT;
    Duration caseTime = seconds(timeLimit, usual.caseTime());
    Duration manyCases = Duration.ofMillis(caseTime.toMillis() * CASES_IN_TOTAL_TIME);
    Duration total = seconds(totalTime, Collections.max(List.of(usual.totalTime(), manyCases)));
    if (total.compareTo(caseTime) < 0) {
      throw toml.error("limits.total-time", "is less than the time-limit of one case. Raise it.");
    }
    return new Limits(
        sourceKib.orElse(usual.sourceBytes() >> 10) << 10,
        seconds(compileTime, usual.compileTime()),
        compileMemoryMib.orElse(usual.compileMemoryMib()),
        caseTime,
        total,
        memoryMib.orElse(usual.memoryMib()),
        nativeMemoryMib.orElse(usual.nativeMemoryMib()),
        threads.orElse(usual.threads()),
        stackMib.orElse(usual.stackMib()),
        outputMib.orElse(usual.outputBytes() >> 20) << 20,
        (long) scratchMib.orElse((int) (usual.scratchBytes() >> 20)) << 20);
  }

  /** A puzzle's tight limits are meant for its entries. */
  Limits toHelperLimits(Limits own) {
    Limits usual = Limits.DEFAULT;
    Duration time = seconds(helperTime, Comparators.max(own.caseTime(), usual.caseTime()));
    return new Limits(
        usual.sourceBytes(),
        Comparators.max(own.compileTime(), usual.compileTime()),
        Math.max(own.compileMemoryMib(), usual.compileMemoryMib()),
        time,
        Collections.max(List.of(own.totalTime(), usual.totalTime(), time)),
        helperMemoryMib.orElse(Math.max(own.memoryMib(), usual.memoryMib())),
        Math.max(own.nativeMemoryMib(), usual.nativeMemoryMib()),
        Math.max(own.threads(), usual.threads()),
        Math.max(own.stackMib(), usual.stackMib()),
        Math.max(own.outputBytes(), usual.outputBytes()),
        Math.max(own.scratchBytes(), usual.scratchBytes()));
  }

  static Duration seconds(OptionalDouble stated, Duration usual) {
    return stated.isPresent() ? Duration.ofMillis(Math.round(stated.getAsDouble() * 1000)) : usual;
  }
}
