package dev.birdie.worker.rewrite;

import com.sun.source.tree.LambdaExpressionTree;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.List;

/** Drops the parentheses that precedence makes needless, and a lambda's parameter types. */
final class Parentheses implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (node.isGrouping() && !node.becomes(node.phrase()).text().startsWith("(")) {
      offers.safe(
          Edit.delete(node.start(), node.start() + 1), Edit.delete(node.end() - 1, node.end()));
    } else if (node.tree() instanceof LambdaExpressionTree lambda) {
      List<String> names =
          node.code().all(lambda.getParameters()).stream()
              .map(parameter -> new Variable(parameter).name().text())
              .toList();
      String list = names.size() == 1 ? names.get(0) : "(" + String.join(",", names) + ")";
      offers.safe(new Edit(node.start(), node.lastChild().start(), list + "->"));
    }
  }
}
