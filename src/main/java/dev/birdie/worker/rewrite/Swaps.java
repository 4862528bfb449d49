package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.List;

/** Exchanges neighbouring statements or declarators, so that another rewrite may fit. */
final class Swaps implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Node next = node.next().orElse(null);
    if (next == null) {
      return;
    }
    if (node.is(Kind.VARIABLE) && !new Variable(node).isLast()) {
      Variable first = new Variable(node);
      Variable second = new Variable(next);
      String swapped = second.declarator() + "," + first.declarator();
      offers.offer(Odds.SIDEWAYS, List.of(new Edit(first.name().start(), second.end(), swapped)));
    } else if (node.parent().is(Kind.BLOCK)
        && !node.is(Kind.VARIABLE)
        && !next.is(Kind.VARIABLE, Kind.RETURN)) {
      offers.offer(Odds.SIDEWAYS, List.of(node.becomes(next.text()), next.becomes(node.text())));
    }
  }
}
