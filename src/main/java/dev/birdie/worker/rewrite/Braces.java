package dev.birdie.worker.rewrite;

import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import java.util.List;

/** Drops braces that hold one statement, or that hold statements already in a block. */
final class Braces implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Node parent = node.parent();
    if (node.is(Kind.EMPTY_STATEMENT) && !isBody(node)) {
      offers.safe(node.becomes(""));
    }
    if (!node.is(Kind.BLOCK)) {
      return;
    }
    Edit open = Edit.delete(node.start(), node.start() + 1);
    Edit close = Edit.delete(node.end() - 1, node.end());
    List<Node> inside = node.children();
    if (parent.is(Kind.BLOCK)) {
      offers.safe(open, close);
    } else if (isBody(node) && inside.isEmpty()) {
      offers.safe(node.becomes(";"));
    } else if (inside.size() == 1) {
      Node only = inside.get(0);
      if (isBody(node) && !only.is(Kind.VARIABLE) && !wouldTakeElse(node, only)) {
        offers.safe(open, close);
      } else if (parent.is(Kind.LAMBDA_EXPRESSION)
          && only.is(Kind.RETURN, Kind.EXPRESSION_STATEMENT)
          && !only.children().isEmpty()) {
        offers.safe(
            Edit.delete(node.start(), only.child(0).start()),
            Edit.delete(only.child(0).end(), node.end()));
      }
    }
  }

  /** Whether a statement is a branch of an {@code if} or the body of a loop. */
  static boolean isBody(Node statement) {
    Node parent = statement.parent();
    return parent.is(Kind.IF, Kind.DO_WHILE_LOOP, Kind.LABELED_STATEMENT)
        || (parent.isLoop() && parent.lastChild() == statement);
  }

  private static boolean wouldTakeElse(Node block, Node only) {
    return block.code().tokenAfter(block.end()).is("else") && endsInOpenIf(only);
  }

  private static boolean endsInOpenIf(Node statement) {
    return (statement.tree() instanceof IfTree choice && choice.getElseStatement() == null)
        || ((statement.is(Kind.IF) || statement.isLoop()) && endsInOpenIf(statement.lastChild()));
  }
}
