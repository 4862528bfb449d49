package dev.birdie.worker.screen;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import java.util.Optional;

/** Works out expressions that depend on one variable at most. */
public final class Fragments {
  private static final int MOST_STEPS = 1000;

  private Fragments() {}

  /** Empty if the tree is no such expression, or throws. */
  public static Optional<Object> valueOf(Tree tree, String name, Object value) {
    Machine machine = new Machine();
    machine.start(new byte[0], MOST_STEPS);
    Scope scope = new Scope();
    Scope.Local local = scope.declare(name, Library.typeOf(value), false);
    try {
      Computation term =
          new Expressions(
                  Script.Eavesdropper.NONE,
                  (method, arguments) -> {
                    throw Halt.UNKNOWN;
                  },
                  scope,
                  machine)
              .of((ExpressionTree) tree);
      Object[] frame = new Object[scope.frameSize()];
      frame[local.slot] = value;
      return Optional.of(term.on(frame));
    } catch (RuntimeException e) {
      return Optional.empty();
    }
  }
}
