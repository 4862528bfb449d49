package dev.birdie.worker.rewrite;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Token;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Node;
import java.util.List;
import java.util.Set;

/** Drops modifiers, annotations, {@code throws} and the package, which only a reader needs. */
final class Modifiers implements Rewrite {
  private static final Set<String> NEEDLESS = Set.of("final", "private", "protected", "strictfp");

  @Override
  public void visit(Node node, Offers offers) {
    if (node.is(Kind.PACKAGE, Kind.ANNOTATION)) {
      offers.safe(node.becomes(""));
    } else if (node.is(Kind.MODIFIERS)) {
      for (Token token : node.tokens()) {
        Edit removal = Edit.delete(token.start(), token.end());
        if (NEEDLESS.contains(token.text())
            || (token.is("public") && !mustBePublic(node.parent(), offers.target()))) {
          offers.safe(removal);
        } else if (token.is("static") || token.is("public")) {
          offers.gamble(removal);
        }
      }
    } else if (node.tree() instanceof MethodTree method && !method.getThrows().isEmpty()) {
      List<Node> thrown = node.code().all(method.getThrows());
      int end = thrown.get(thrown.size() - 1).end();
      offers.gamble(Edit.delete(node.code().tokenBefore(thrown.get(0).start()).start(), end));
      offers.safe(new Edit(thrown.get(0).start(), end, "Exception"));
    }
  }

  private static boolean mustBePublic(Node member, Target target) {
    if (Shell.isMain(member)) {
      return !target.hasCompactSource() && !member.parent().is(Kind.INTERFACE);
    }
    return member.is(Kind.METHOD) && Names.mayOverride(member);
  }
}
