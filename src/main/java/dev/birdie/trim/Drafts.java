package dev.birdie.trim;

import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Target;
import java.util.ArrayList;
import java.util.List;

/** Has workers list the changes to a text, and compile the texts that come of them. */
record Drafts(Engine engine, BoundEntry original) {
  List<Change> changes(String text, Target target, int stage) {
    return engine.listChanges(
        new Request.ListChanges(text, parameterTypes(), target, stage), original.limits());
  }

  /** A text's methods that can be called just as the original is; none if it does not compile. */
  List<BoundEntry> compile(String text) {
    Request.Compile request =
        new Request.Compile(
            text, List.of(), original.release(), List.of(parameterTypes()), Request.Typings.ALL);
    List<BoundEntry> drafts = new ArrayList<>();
    for (Build build : engine.compile(Side.ENTRY, request, original.limits()).builds()) {
      for (EntryPoint point : build.entryPoints()) {
        if (isLikeOriginal(point)
            && build.program().lane().compareTo(original.program().lane()) <= 0) {
          drafts.add(original.rewritten(EntryText.of(text), build.program(), point));
        }
      }
    }
    return drafts;
  }

  private List<String> parameterTypes() {
    return original.convention().call().signature().javaNames();
  }

  private boolean isLikeOriginal(EntryPoint point) {
    EntryPoint old = original.entryPoint();
    return point.form() == old.form()
        && point.parameterTypes().equals(old.parameterTypes())
        && point.returnsValue() == old.returnsValue()
        && (old.form() != Form.PROGRAM || point.member().equals(old.member()));
  }
}
