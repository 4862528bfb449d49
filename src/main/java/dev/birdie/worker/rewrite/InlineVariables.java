package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;

/** Writes a variable's value where it is used, if it is never assigned again. */
final class InlineVariables implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Variable variable = Variable.of(node).filter(Variable::isFreestanding).orElse(null);
    Node value = variable == null ? null : variable.initializer().orElse(null);
    if (variable == null || value == null) {
      return;
    }
    List<Node> uses = variable.uses();
    boolean pure = Purity.isPure(value);
    if (uses.isEmpty()
        || uses.stream().anyMatch(Purity::isAssigned)
        || (!pure && (uses.size() > 1 || Purity.repeats(uses.get(0), node)))) {
      return;
    }
    boolean sameType = value.type().equals(node.type()) || !node.isNumeric();
    Phrase phrase = value.phrase();
    if (value.text().startsWith("{")) {
      phrase = new Phrase("new " + node.type() + value.text(), Precedence.POSTFIX);
    } else if (value.is(Kind.INT_LITERAL) && node.type().equals("long")) {
      phrase = new Phrase(value.text() + "L", phrase.precedence());
      sameType = true;
    }
    List<Edit> edits = new ArrayList<>(List.of(variable.removal()));
    int reach = node.end();
    for (Node use : uses) {
      edits.add(use.becomes(phrase));
      Node loop =
          use.ancestors()
              .filter(a -> a.isLoop() && !a.contains(node))
              .reduce(use, (in, out) -> out);
      reach = Math.max(reach, Purity.repeats(use, node) ? loop.end() : use.start());
    }
    boolean adjacent = node.next().filter(next -> next.contains(uses.get(0))).isPresent();
    boolean safe = sameType && (pure || adjacent) && !Purity.isDisturbed(value, node.end(), reach);
    offers.offer(safe ? Odds.SAFE : Odds.GAMBLE, edits);
  }
}
