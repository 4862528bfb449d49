package dev.birdie.worker.rewrite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.List;

/** Drops the variables, helpers and classes that nothing names. */
final class Unused implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    boolean declares = node.is(Kind.VARIABLE, Kind.METHOD) || node.tree() instanceof ClassTree;
    if (!declares || !node.code().uses(node).isEmpty()) {
      return;
    }
    Variable variable = Variable.of(node).orElse(null);
    if (variable == null) {
      // The entry point is never named either, and only the judge knows which it is.
      if (!Shell.isMain(node) && !node.parent().is(Kind.NEW_CLASS)) {
        offers.gamble(node.becomes(""));
      }
    } else if (variable.isFreestanding()) {
      boolean pure = variable.initializer().stream().allMatch(Purity::isPure);
      offers.offer(pure ? Odds.SAFE : Odds.GAMBLE, List.of(variable.removal()));
    }
  }
}
