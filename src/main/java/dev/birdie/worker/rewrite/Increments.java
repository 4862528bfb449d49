package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Folds a statement such as {@code i++} or {@code i=x} into a nearby use of its variable. */
final class Increments implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (!node.is(Kind.EXPRESSION_STATEMENT)
        || !Purity.writes(node.child(0))
        || !node.child(0).child(0).is(Kind.IDENTIFIER)) {
      return;
    }
    Node write = node.child(0);
    List<Node> reads =
        node.code().declaration(write.child(0)).map(node.code()::uses).orElse(List.of()).stream()
            .filter(use -> !node.contains(use) && !Purity.isAssigned(use))
            .sorted(Comparator.comparingInt(Node::start))
            .toList();
    Optional<ForLoop> loop = ForLoop.of(node.parent()).filter(l -> l.updates().contains(node));
    Optional<Node> earlier = loop.map(ForLoop::node).or(node::previous);
    Phrase early = write.phrase();
    if (write.tree() instanceof UnaryTree) {
      String name = write.child(0).text();
      String operator = write.text().contains("++") ? "++" : "--";
      early = new Phrase(operator + name, Precedence.PREFIX);
      List<Node> before = within(reads, earlier);
      if (!before.isEmpty()) {
        Phrase late = new Phrase(name + operator, Precedence.POSTFIX);
        offers.gamble(Deletions.removal(node), before.get(before.size() - 1).becomes(late));
        offers.gamble(Deletions.removal(node), before.get(0).becomes(late));
      }
    }
    List<Node> after = within(reads, node.next());
    if (!after.isEmpty()) {
      offers.gamble(Deletions.removal(node), after.get(0).becomes(early));
    }
  }

  private static List<Node> within(List<Node> uses, Optional<Node> scope) {
    return uses.stream().filter(use -> scope.filter(s -> s.contains(use)).isPresent()).toList();
  }
}
