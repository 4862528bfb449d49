package dev.birdie.worker.rewrite;

import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Variable;
import java.util.List;

/** Makes one statement of two that add to a variable, print, or declare with {@code var}. */
final class Joins implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Node next = node.next().filter(any -> node.parent().is(Kind.BLOCK)).orElse(null);
    if (next == null) {
      return;
    }
    if (next.is(Kind.VARIABLE)) {
      Variable.of(node)
          .filter(Variable::isLast)
          .ifPresent(first -> declare(first, new Variable(next), offers));
    } else if (next.is(Kind.EXPRESSION_STATEMENT) && next.child(0).children().size() == 2) {
      join(node, next, offers);
    }
    if (node.is(Kind.EXPRESSION_STATEMENT, Kind.VARIABLE)
        && next.is(Kind.RETURN)
        && !next.children().isEmpty()) {
      LoopTurn.of(List.of(node))
          .filter(any -> !node.is(Kind.VARIABLE))
          .ifPresent(
              turn ->
                  offers.gamble(
                      node.becomes(""),
                      next.child(0)
                          .becomes(LoopTurn.substitute(next.child(0), turn.values()).text())));
    }
  }

  private static void declare(Variable first, Variable second, Offers offers) {
    String type = Routine.simple(first.node().type());
    boolean isVar = first.prefix().equals("var") || second.prefix().equals("var");
    if (isVar && first.node().type().equals(second.node().type()) && !type.endsWith("]")) {
      offers.safe(
          new Edit(first.node().start(), first.group().get(0).name().start(), type),
          new Edit(first.end(), second.name().start(), ","));
    }
  }

  private static void join(Node first, Node second, Offers offers) {
    Node later = second.child(0);
    Phrase added = later.lastChild().phrase();
    Node value = Variable.of(first).flatMap(Variable::initializer).orElse(null);
    String name = first.is(Kind.VARIABLE) ? new Variable(first).name().text() : "";
    if (first.is(Kind.EXPRESSION_STATEMENT) && first.child(0).children().size() == 2) {
      Node earlier = first.child(0);
      if (AnswerWays.isPrint(earlier) && AnswerWays.isPrint(later)) {
        Phrase start = earlier.lastChild().phrase();
        start =
            earlier.name().equals("println") ? start.then("+", Phrase.primary("\"\\n\"")) : start;
        offers.gamble(first.becomes(""), later.lastChild().becomes(start.then("+", added).text()));
      } else if (earlier.is(Kind.ASSIGNMENT, Kind.PLUS_ASSIGNMENT)) {
        value = earlier.lastChild();
        name = earlier.child(0).text();
      }
    }
    if (value != null
        && later.tree() instanceof CompoundAssignmentTree
        && later.child(0).text().equals(name)) {
      String joined = value.phrase().then(LoopTurn.operatorOf(later), added).text();
      offers.gamble(value.becomes(joined), second.becomes(""));
    }
  }
}
