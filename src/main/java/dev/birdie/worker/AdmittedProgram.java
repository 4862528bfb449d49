package dev.birdie.worker;

import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.guard.Inspector;
import dev.birdie.worker.guard.ResettableClasses;
import dev.birdie.worker.guard.Rewriter;
import dev.birdie.worker.instrument.LoopLimit;
import dev.birdie.worker.instrument.Probes;
import dev.birdie.worker.protocol.Inspection;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.StaticState;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A program that this worker has inspected itself, whatever the one that compiled it said. */
public final class AdmittedProgram {
  private final Program program;
  private final Inspection inspection;
  private final Map<String, byte[]> rewritten;
  private final @Nullable Probes probes;
  private final boolean seesItsThread;
  private final Map<String, Optional<ResettableClasses>> resettable = new HashMap<>();
  private @Nullable EntryLoader loader;

  /** Throws unless this lane, or a cheaper one, admits the program. */
  public AdmittedProgram(Program program, Lane lane) {
    inspection = Inspector.inspect(program.classes());
    if (inspection.lane().compareTo(lane) > 0) {
      throw new IllegalStateException("not for this lane: " + inspection.forbidden());
    }
    this.program = program;
    Map<String, byte[]> limited = LoopLimit.classesOf(program);
    Map<String, byte[]> guarded =
        lane == Lane.WARM ? Rewriter.forWarmLane(limited) : Rewriter.forPrivateLane(limited);
    seesItsThread = lane != Lane.WARM && PrivateJvm.seesItsThread(program);
    probes = program.traces() ? new Probes(guarded) : null;
    rewritten = probes == null ? guarded : probes.classes();
  }

  public Inspection inspection() {
    return inspection;
  }

  boolean seesItsThread() {
    return seesItsThread;
  }

  boolean isSameAs(Program other) {
    return program.traces() == other.traces()
        && program.loopLimit() == other.loopLimit()
        && program.hasSameClasses(other);
  }

  /** Classes with no static state can remember nothing, so they keep their loader and JIT code. */
  EntryLoader loader() {
    if (inspection.hasStaticState()) {
      return new EntryLoader(rewritten);
    }
    if (loader == null) {
      loader = new EntryLoader(rewritten);
    }
    return loader;
  }

  /** The classes for runs that start in this one, if resetting them is as good as loading them. */
  public Optional<ResettableClasses> resettable(String first) {
    return resettable.computeIfAbsent(
        first,
        name ->
            inspection.staticState() == StaticState.RESETTABLE
                ? ResettableClasses.of(rewritten, name, inspection.lane() != Lane.WARM)
                : Optional.empty());
  }

  void stopResetting(String first) {
    resettable.put(first, Optional.empty());
  }

  /** As {@link #loader}, with every class linked and verified but none newly initialised. */
  public EntryLoader linkedLoader() {
    EntryLoader linked = loader();
    for (String name : rewritten.keySet()) {
      // Reflection makes the JVM link the class.
      linked.uninitialised(name).getDeclaredConstructors();
    }
    return linked;
  }

  /** Adds the branches taken since the last call, if the program is traced. */
  Outcome withTrace(Outcome outcome) {
    return probes == null ? outcome : outcome.withTrace(probes.drain());
  }
}
