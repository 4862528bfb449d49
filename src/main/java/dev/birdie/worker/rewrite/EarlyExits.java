package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;

/** Turns an {@code if} that returns or continues into a {@code ?:} or a plain condition. */
final class EarlyExits implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Node next = node.next().orElse(null);
    if (!node.is(Kind.IF) || next == null || !node.parent().is(Kind.BLOCK)) {
      return;
    }
    Node exit = node.child(1);
    if (node.children().size() > 2) {
      if (exit.is(Kind.RETURN, Kind.CONTINUE, Kind.BREAK, Kind.THROW)) {
        offers.safe(Edit.delete(exit.end(), node.child(2).start()));
      }
      return;
    }
    Phrase condition = node.child(0).phrase();
    Node block = node.parent();
    if (exit.is(Kind.RETURN) && next.is(Kind.RETURN) && !exit.children().isEmpty()) {
      String choice =
          condition.within(Precedence.OR)
              + "?"
              + exit.child(0).text()
              + ":"
              + next.child(0).phrase().within(Precedence.CONDITIONAL);
      offers.safe(new Edit(node.start(), next.end(), "return " + choice + ";"));
    } else if ((exit.text().equals("continue;") && block.parent().isLoop())
        || (exit.text().equals("return;") && block.parent().is(Kind.METHOD))) {
      offers.safe(
          node.becomes("if(!" + condition.within(Precedence.PREFIX) + "){"),
          Edit.insert(block.end() - 1, "}"));
    }
  }
}
