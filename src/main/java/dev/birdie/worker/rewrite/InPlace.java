package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import java.util.List;

/** Changes the characters of an argument, where a function builds a new text from them. */
final class InPlace implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Fold fold = Fold.at(node).filter(each -> each.loop().is(Kind.ENHANCED_FOR_LOOP)).orElse(null);
    List<Node> steps = fold == null ? List.of() : LoopTurn.stepsOf(fold.loop());
    if (fold == null || steps.size() != 1 || !steps.get(0).is(Kind.EXPRESSION_STATEMENT)) {
      return;
    }
    Node added = steps.get(0).child(0).lastChild().bare();
    Phrase value = (added.is(Kind.TYPE_CAST) ? added.lastChild() : added).phrase();
    Phrase old = Phrase.primary(fold.element());
    String index = Routine.freshName(node.code());
    String array = fold.source().text();
    String start = "{int %s=0;for(var %s:%s)%3$s[%1$s++]".formatted(index, old.text(), array);
    // A compound assignment needs no cast, and a formula may find that its right side is short.
    for (String store :
        List.of(
            "=" + added.text(),
            "+=" + value.then("-", old).text(),
            "^=" + value.then("^", old).text())) {
      fold.offerTaking("char[]", "void", start + store + ";}", offers);
    }
  }
}
