package dev.birdie.trim;

import dev.birdie.convention.Convention;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Invocation;
import dev.birdie.engine.Invocation.Side;
import dev.birdie.judge.Contender;
import dev.birdie.shape.ParameterType;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.Unit;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Request;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** Compiles a rewritten entry so that it is called just as the original is, or not at all. */
record Builder(Contender original, int release) {
  List<String> parameterTypes() {
    return original.convention().call().signature().types().stream()
        .map(ParameterType::javaName)
        .toList();
  }

  /** One contender for each method that could be the entry point. */
  List<Contender> build(String text) {
    Invocation job = original.job();
    Request.Compile request =
        new Request.Compile(
            text, List.of(), release, List.of(parameterTypes()), Request.Typings.ALL);
    Compilation compilation = original.engine().compile(Side.ENTRY, request, apart(job.limits()));
    List<Contender> contenders = new ArrayList<>();
    for (Build build : compilation.builds()) {
      for (EntryPoint point : build.entryPoints()) {
        Call call =
            new Call(point, job.call().signature(), job.call().answerAt(), job.call().layout());
        Invocation built =
            new Invocation(job.side(), build.program(), call, job.limits(), job.time());
        if (isLikeOriginal(point)
            && (needsWrapper(job) || !needsWrapper(built))
            && (job.needsFreshLane() || !built.needsFreshLane())) {
          Convention old = original.convention();
          Convention same = new Convention(call, old.delivery(), old.newline(), old.alphabet());
          contenders.add(new Contender(original.engine(), EntryText.of(text), built, same));
        }
      }
    }
    return contenders;
  }

  private boolean isLikeOriginal(EntryPoint point) {
    EntryPoint old = original.job().call().entryPoint();
    return point.form() == old.form()
        && point.parameterTypes().equals(old.parameterTypes())
        && point.returnsValue() == old.returnsValue()
        && (old.form() != Form.PROGRAM || point.member().equals(old.member()));
  }

  /**
   * Whether a program compiles only inside the class that Birdie puts around bare members, as one
   * that starts {@code int t,u;} does. The class that javac makes of compact source is final.
   */
  private static boolean needsWrapper(Invocation job) {
    EntryPoint point = job.call().entryPoint();
    byte[] wrapper = job.program().classes().get(Unit.WRAPPER);
    return point.form() == Form.PROGRAM
        && wrapper != null
        && (new ClassReader(wrapper).getAccess() & Opcodes.ACC_FINAL) == 0;
  }

  /** Workers are pooled by heap size, so a runaway entry cannot take a warm javac with it. */
  private static Limits apart(Limits limits) {
    return new Limits(
        limits.sourceBytes(),
        limits.compileTime(),
        limits.compileMemoryMib() + (limits.compileMemoryMib() == limits.memoryMib() ? 1 : 0),
        limits.caseTime(),
        limits.totalTime(),
        limits.memoryMib(),
        limits.nativeMemoryMib(),
        limits.threads(),
        limits.stackMib(),
        limits.outputBytes(),
        limits.scratchBytes());
  }
}
