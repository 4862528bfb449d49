package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.List;
import java.util.stream.Collectors;

/** Moves statements into a {@code for} header, where they need no semicolon or braces. */
final class LoopHeaders implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (node.is(Kind.FOR_LOOP)) {
      ForLoop loop = new ForLoop(node);
      if (node.parent().is(Kind.BLOCK)) {
        node.previous().ifPresent(before -> takeStart(loop, before, offers));
      }
      takeUpdates(loop, offers);
    }
  }

  private static void takeStart(ForLoop loop, Node before, Offers offers) {
    String comma = loop.starts().isEmpty() ? "" : ",";
    if (before.is(Kind.EXPRESSION_STATEMENT) && !loop.declares()) {
      Edit moved = Edit.insert(loop.headerStart(), before.child(0).text() + comma);
      offers.enabling(List.of(before.becomes(""), moved));
    } else if (before.is(Kind.VARIABLE) && loop.starts().isEmpty()) {
      Variable last = new Variable(before);
      if (last.group().stream()
          .flatMap(v -> v.uses().stream())
          .allMatch(use -> use.end() <= loop.node().end())) {
        String declaration = before.code().text().substring(before.start(), last.end());
        offers.safe(before.becomes(""), Edit.insert(loop.headerStart(), declaration));
      }
    }
  }

  /** Moves the expressions that end the body, but for one statement that must stay. */
  private static void takeUpdates(ForLoop loop, Offers offers) {
    Node body = loop.body();
    if (!body.is(Kind.BLOCK) || body.subtree().anyMatch(node -> node.is(Kind.CONTINUE))) {
      return;
    }
    List<Node> statements = body.children();
    int kept = statements.size();
    while (kept > 1 && isMovable(statements.get(kept - 1), body)) {
      kept--;
    }
    if (kept == statements.size()) {
      return;
    }
    List<Node> updates = loop.updates();
    String moved =
        statements.subList(kept, statements.size()).stream()
            .map(statement -> statement.child(0).text())
            .collect(Collectors.joining(",", "", updates.isEmpty() ? "" : ","));
    offers.enabling(
        List.of(
            Edit.insert(updates.isEmpty() ? loop.headerEnd() : updates.get(0).start(), moved),
            Edit.delete(statements.get(kept).start(), body.lastChild().end())));
  }

  private static boolean isMovable(Node statement, Node body) {
    return statement.is(Kind.EXPRESSION_STATEMENT)
        && statement
            .subtree()
            .flatMap(name -> name.code().declaration(name).stream())
            .noneMatch(
                declaration -> body.contains(declaration) && !statement.contains(declaration));
  }
}
