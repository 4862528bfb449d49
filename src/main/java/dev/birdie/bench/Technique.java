package dev.birdie.bench;

import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.StaticState;
import java.util.Locale;

/** How a subject is timed, which its bytecode decides. */
public enum Technique {
  /** By JMH, once the JIT has compiled it. */
  HOT,
  /** By JMH, on newly loaded classes for each case, since its static state cannot be reset. */
  COLD,
  /** From outside, in a JVM for each case, since it could tamper with a clock in its own. */
  PROCESS;

  static Technique of(Program program) {
    if (program.lane() != Lane.WARM) {
      return PROCESS;
    }
    return program.inspection().staticState() == StaticState.LASTING ? COLD : HOT;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
