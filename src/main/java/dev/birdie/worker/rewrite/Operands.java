package dev.birdie.worker.rewrite;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import dev.birdie.worker.syntax.Node;
import java.util.List;

/** Tries an expression's operand in place of the whole. */
final class Operands implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (node.parent().is(Kind.EXPRESSION_STATEMENT)) {
      return;
    }
    for (Node operand : operands(node)) {
      // Any other type would not compile.
      if (operand.type().equals(node.type()) || (operand.isNumeric() && node.isNumeric())) {
        offers.gamble(node.becomes(operand.phrase()));
      }
    }
  }

  private static List<Node> operands(Node node) {
    if (node.is(Kind.METHOD_INVOCATION)) {
      return node.child(0).children();
    }
    if (node.is(Kind.TYPE_CAST, Kind.CONDITIONAL_EXPRESSION)) {
      return node.children().subList(1, node.children().size());
    }
    boolean operates =
        node.tree() instanceof BinaryTree
            || node.tree() instanceof UnaryTree
            || Purity.writes(node);
    return operates ? node.children() : List.of();
  }
}
