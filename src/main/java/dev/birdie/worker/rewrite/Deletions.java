package dev.birdie.worker.rewrite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Token;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;

/** Tries the entry without a statement, or with only the inside of one. */
final class Deletions implements Rewrite {
  /** Takes a statement out of its block, header or branch. */
  static Edit removal(Node statement) {
    if (Braces.isBody(statement)) {
      return statement.becomes(";");
    }
    if (!statement.parent().is(Kind.FOR_LOOP)) {
      return statement.becomes("");
    }
    Node expression = statement.child(0);
    Token before = statement.code().tokenBefore(expression.start());
    Token after = statement.code().tokenAfter(expression.end());
    return before.is(",")
        ? Edit.delete(before.start(), expression.end())
        : Edit.delete(expression.start(), after.is(",") ? after.end() : expression.end());
  }

  @Override
  public void visit(Node node, Offers offers) {
    if (node.is(Kind.IMPORT) && node.text().startsWith("import static")) {
      offers.gamble(node.becomes(""));
    }
    if (!(node.tree() instanceof StatementTree)
        || node.tree() instanceof ClassTree
        || node.is(Kind.VARIABLE)
        || (node.is(Kind.BLOCK) && !Braces.isBody(node))) {
      return;
    }
    if (!node.is(Kind.RETURN) || node.children().isEmpty() || Braces.isBody(node)) {
      offers.gamble(removal(node));
    }
    if (node.is(Kind.IF)) {
      node.children().stream()
          .skip(1)
          .forEach(branch -> offers.gamble(node.becomes(branch.text())));
      if (node.children().size() > 2) {
        offers.gamble(Edit.delete(node.child(1).end(), node.child(2).start()));
      }
    } else if (node.is(Kind.TRY)) {
      StringBuilder inside = new StringBuilder("{");
      for (Node part : node.children()) {
        if (part.is(Kind.VARIABLE)) {
          inside.append(node.code().text(), part.start(), new Variable(part).end()).append(';');
        } else if (part.is(Kind.BLOCK)) {
          inside.append(part.text());
        }
      }
      offers.gamble(node.becomes(inside + "}"));
    }
  }
}
