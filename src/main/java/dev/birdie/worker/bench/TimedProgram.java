package dev.birdie.worker.bench;

import dev.birdie.worker.Invoker;
import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.guard.Inspector;
import dev.birdie.worker.guard.Rewriter;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Inspection;
import dev.birdie.worker.protocol.Program;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The program that is timed, which the allowlist keeps from JMH, the clock and the engine. */
final class TimedProgram {
  private final Call call;
  private final Inspection inspection;
  private final Map<String, byte[]> classes;
  private @Nullable Invoker invoker;

  TimedProgram(Program program, Call call) {
    this.call = call;
    inspection = Inspector.inspect(program.classes());
    if (inspection.forbidden().isPresent()) {
      throw new IllegalStateException("not for the warm lane: " + inspection.forbidden().get());
    }
    classes = Rewriter.forWarmLane(program.classes());
  }

  Inspection inspection() {
    return inspection;
  }

  /** An invoker of classes that remember nothing: linked and verified, but not initialised. */
  Invoker untouched() throws ClassNotFoundException {
    if (invoker == null || inspection.hasStaticState()) {
      ClassLoader loader = new EntryLoader(classes);
      for (String name : classes.keySet()) {
        // Reflection makes the JVM link the class.
        Class.forName(name, false, loader).getDeclaredConstructors();
      }
      invoker = new Invoker(loader, call);
    }
    return invoker;
  }
}
