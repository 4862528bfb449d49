package dev.birdie.worker.rewrite;

import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;

/** Lets a variable that is no longer needed stand in for a new one of the same type. */
final class Reuse implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Variable later = Variable.of(node).filter(Variable::isFreestanding).orElse(null);
    if (later == null || later.initializer().isPresent() || later.uses().isEmpty()) {
      return;
    }
    int firstUse = later.uses().stream().mapToInt(Node::start).min().orElseThrow();
    later.group().stream()
        .filter(other -> !other.equals(later) && other.node().type().equals(node.type()))
        .filter(other -> other.uses().stream().allMatch(use -> use.end() <= firstUse))
        .limit(2)
        .forEach(
            spent -> {
              List<Edit> edits = new ArrayList<>(List.of(later.removal()));
              later.uses().forEach(use -> edits.add(use.becomes(spent.name().text())));
              offers.offer(Odds.GAMBLE, edits);
            });
  }
}
